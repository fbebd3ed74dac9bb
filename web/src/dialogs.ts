// What all the page's dialogs share.

import { button } from "./dom.ts";

const dialogs = document.querySelectorAll("dialog");

export function closeDialogs(): void {
  for (const dialog of dialogs) dialog.close();
}

/** Gives each a button that closes it, and has a tap outside it do the same. */
export function setUpDialogs(): void {
  for (const dialog of dialogs) {
    dialog.append(button("×", () => dialog.close(), { class: "icon close", "aria-label": "Close" }));
    dialog.onclick = ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    };
  }
}
