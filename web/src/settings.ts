// The theme and the text size. They are the reader's and not the game's, so all games on one site share them.

import { find } from "./dom.ts";

const USUAL = { theme: "auto", size: "100" };
type Name = keyof typeof USUAL;

function recall(name: Name): string {
  try {
    return localStorage.getItem(`questline:${name}`) ?? USUAL[name];
  } catch {
    return USUAL[name];
  }
}

function apply(name: Name, value: string): void {
  const root = document.documentElement;
  if (name === "theme") root.dataset["theme"] = value;
  else root.style.setProperty("--text-size", String(Number(value) / 100));
}

function choose(name: Name, value: string): void {
  apply(name, value);
  try {
    localStorage.setItem(`questline:${name}`, value);
  } catch {
    // The choice lasts until the tab is closed. `Storage` tells the player when nothing can be kept.
  }
}

export function setUpSettings(): void {
  const size = find<HTMLInputElement>("size");
  size.value = recall("size");
  size.oninput = () => choose("size", size.value);
  for (const radio of find("themes").querySelectorAll("input")) {
    radio.checked = radio.value === recall("theme");
    radio.onchange = () => choose("theme", radio.value);
  }
  apply("size", size.value);
  apply("theme", recall("theme"));
}
