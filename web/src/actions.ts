// The small menu of what can be done with a thing, or without one.

import { button, capital, find, html } from "./dom.ts";

export interface Action {
  label: string;
  act(): void;
}

const dialog = find<HTMLDialogElement>("actions");
const MARGIN = 8;

dialog.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const buttons = [...dialog.querySelectorAll("button")];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
};

/** `likely` are the main choices. `others` follow in smaller type, under their own heading. */
export function offer(title: string, likely: Action[], heading: string, others: Action[], anchor: HTMLElement): void {
  find("actions-title").textContent = capital(title);
  find("actions-list").replaceChildren(
    html(
      "div",
      { class: "likely" },
      likely.map(({ label, act }) => button(capital(label), act)),
    ),
    others.length > 0 ? html("h3", {}, [heading]) : "",
    html(
      "div",
      { class: "chips" },
      others.map(({ label, act }) => button(label, act)),
    ),
  );
  dialog.showModal();
  dialog.scrollTop = 0;
  placeBeside(anchor.getBoundingClientRect());
}

/** On a narrow screen the style sheet ignores this, and shows it along the bottom. */
function placeBeside({ left, top, bottom }: DOMRect): void {
  const [width, height] = [dialog.offsetWidth, dialog.offsetHeight];
  const fitsBelow = bottom + height + 2 * MARGIN < innerHeight;
  dialog.style.setProperty("--left", `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`);
  dialog.style.setProperty("--top", `${fitsBelow ? bottom + MARGIN : Math.max(MARGIN, top - height - MARGIN)}px`);
}
