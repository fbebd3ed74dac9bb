// The one line above the story that says when something is amiss.

import { find } from "./dom.ts";

const text = find("notice-text");

export function notify(message: string): void {
  text.textContent = message;
}

/** Takes a notice down, unless another has replaced it. */
export function withdraw(message: string): void {
  if (text.textContent === message) notify("");
}

find("dismiss").onclick = () => {
  notify("");
  find("story").focus();
};
