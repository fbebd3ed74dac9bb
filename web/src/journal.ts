// The inventory and the quests, which stand in the margin with the map or, on a narrow screen, in a sheet.

import { button, capital, find, html, refill } from "./dom.ts";
import type { Quest, Thing, View } from "./protocol.ts";
import type { Picks } from "./story.ts";

const MARKS = { active: "○", done: "✓", failed: "✗" };

export function showJournal({ inventory, quests }: View, picks: Picks): void {
  const list = (holder: string | null): HTMLElement | string => {
    const held = inventory.filter((thing) => thing.holder === holder);
    return held.length > 0
      ? html(
          "ul",
          {},
          held.map((thing) => html("li", {}, [entry(thing, picks), list(thing.id)])),
        )
      : "";
  };
  refill(find("inventory"), inventory, () => [list(null) || html("p", { class: "note" }, ["Nothing."])]);

  const activeFirst = quests.toSorted((a, b) => Number(b.status === "active") - Number(a.status === "active"));
  refill(find("quests"), quests, () => activeFirst.map(quest));
  find("quests-section").hidden = quests.length === 0;
}

function entry(thing: Thing, picks: Picks): HTMLElement {
  const made = button(capital(thing.name), (pressed) => picks.inspect(thing, pressed), { "aria-haspopup": "dialog" });
  if (thing.is_worn) made.append(html("span", { class: "note" }, [" (worn)"]));
  made.disabled = thing.commands.length === 0;
  return made;
}

function quest({ name, status, details }: Quest): HTMLElement {
  const mark = html("span", { class: "mark", role: "img", "aria-label": status }, [MARKS[status]]);
  const notes = status === "active" ? details.map((text) => html("p", { class: "note" }, [text])) : [];
  return html("li", { class: status }, [mark, html("div", {}, [name, ...notes])]);
}

/** Moves the journal into its sheet, until that is closed. */
export function openJournal(): void {
  const sheet = find<HTMLDialogElement>("journal-sheet");
  sheet.append(find("journal"));
  sheet.onclose = () => sheet.open || find("margin").append(find("journal"));
  sheet.showModal();
}
