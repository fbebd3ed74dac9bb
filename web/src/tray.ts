// The buttons above the command field: the ways on, and the things at hand.

import { button, capital, find, html, refill } from "./dom.ts";
import type { Choice, Thing, View } from "./protocol.ts";
import type { Picks } from "./story.ts";

export interface TrayHooks extends Picks {
  command(line: string): void;
  openSaves(): void;
}

/** What can only be looked at comes after the rest, as a phone shows just the start of the row. */
function sceneryLast(a: Thing, b: Thing): number {
  const hasUses = (thing: Thing) => Number(thing.commands.filter((it) => it.is_apt).length > 1);
  return hasUses(b) - hasUses(a);
}

export function showTray(view: View, hooks: TrayHooks): void {
  const { ending, exits, things, inventory } = view;
  const choices = view.question?.choices ?? [];
  const choice = ({ text, command }: Choice) =>
    button(text, () => hooks.play(command), { class: "choice", title: text });
  const thing = (it: Thing, sort: string) =>
    button(it.name, (pressed) => hooks.inspect(it, pressed), { class: sort, "aria-haspopup": "dialog" });
  const exit = ({ direction, command }: View["exits"][number]) =>
    command === null ? [] : [button(capital(direction), () => hooks.play(command), { class: "exit" })];
  const afterwards = () => [
    button("Undo", () => hooks.command("undo"), { class: "choice" }),
    button("Restore", hooks.openSaves, { class: "choice" }),
    button("Restart", () => hooks.command("restart"), { class: "choice" }),
  ];
  const [ways, atHand] = [find("ways"), find("things")];
  const isUsable = (it: Thing) => it.commands.length > 0;
  const [around, carried] = [things.filter(isUsable).toSorted(sceneryLast), inventory.filter(isUsable)];

  ways.classList.toggle("question", view.question !== null);
  // A conversation's lines are in the story, just above, and would crowd the exits out.
  const first = () => (ending ? afterwards() : view.question ? choices.map(choice) : exits.flatMap(exit));
  if (refill(ways, [ending, view.question, exits], first)) ways.scrollLeft = 0;
  const second = () => [
    ...around.map((it) => thing(it, "thing")),
    ...(carried.length > 0 ? [html("span", { class: "label carried" }, ["Carrying"])] : []),
    ...carried.map((it) => thing(it, "thing carried")),
  ];
  if (refill(atHand, [around, carried], second)) atHand.scrollLeft = 0;
}
