// The story so far. It only ever grows, so that a screen reader announces each turn once.

import { find, html } from "./dom.ts";
import type { Thing, Turn, View } from "./protocol.ts";
import { type Link, typeset } from "./typeset.ts";

/** Turns are grouped in leaves, so that a new one is laid out without the thousands before it. */
const TURNS_PER_LEAF = 50;
/** No more links than these are kept alive, however long the player stays in one room. */
const MOST_LINKS = 200;

/** Pixels within which two scroll positions count as one. */
const NEAR = 8;

export interface Picks {
  play(line: string): void;
  inspect(thing: Thing, anchor: HTMLElement): void;
}

export class Story {
  readonly #log = find("story");
  readonly #picks: Picks;
  /** The links since the last heading, of which the last `#fresh` are the latest turn's. */
  #links: Link[] = [];
  #fresh = 0;
  /** The player has not scrolled away from the latest turn. */
  #isFollowing = true;

  constructor(picks: Picks) {
    this.#picks = picks;
    this.#log.onkeydown = (event) => {
      if (!["Enter", " "].includes(event.key) || (event.target as Element).role !== "button") return;
      event.preventDefault();
      (event.target as HTMLElement).click();
    };
    this.#log.onscroll = () => this.#noteScrolling();
    find("more").onclick = () => this.#readOn();
    // A picture that loads, or a phone's keyboard, would push the latest words out of sight.
    const follow = () => this.#isFollowing && this.scrollToLatest();
    this.#log.addEventListener("load", follow, { capture: true });
    new ResizeObserver(follow).observe(this.#log);
    document.fonts.addEventListener("loadingdone", follow);
  }

  /** Replaces the whole story, without having it all read aloud. */
  replace(turns: Turn[]): void {
    if (turns.length > 0) {
      this.#log.ariaLive = "off";
      requestAnimationFrame(() => setTimeout(() => (this.#log.ariaLive = null)));
    }
    this.#log.replaceChildren();
    this.#links = [];
    for (const turn of turns) this.add(turn);
  }

  add(turn: Turn): void {
    const { element, links, hasHeading } = typeset(turn);
    const last = this.#log.lastElementChild;
    const hasRoom = last && last.childElementCount < TURNS_PER_LEAF;
    (hasRoom ? last : this.#log.appendChild(html("div", { class: "leaf" }))).append(element);

    // In a new list of choices, an old number may mean another.
    const hasChoices = links.some((link) => link.style === "question");
    const firstKept = hasHeading ? Infinity : this.#links.length + links.length - MOST_LINKS;
    const { spent = [], kept = [] } = Object.groupBy(this.#links, (link, at) =>
      at < firstKept || (hasChoices && link.style === "question") ? "spent" : "kept",
    );
    for (const link of spent) enable(link.element, undefined);
    this.#links = kept.concat(links);
    this.#fresh = links.length;
  }

  /** Makes just those links work that fit the game as it now stands. */
  refreshLinks(view: View): void {
    const things = new Map([...view.things, ...view.inventory].map((thing) => [thing.id, thing]));
    const actionOf = ({ element, span: { command, entity }, style }: Link, isFresh: boolean) => {
      if (command !== undefined)
        return stillApplies(command, style, isFresh, view) ? () => this.#picks.play(command) : undefined;
      const thing = things.get(entity ?? "");
      return thing?.commands.length ? () => this.#picks.inspect(thing, element) : undefined;
    };
    const firstFresh = this.#links.length - this.#fresh;
    for (const [at, link] of this.#links.entries()) enable(link.element, actionOf(link, at >= firstFresh));
  }

  scrollToLatest(): void {
    this.#log.scrollTop = this.#restingPlace();
    this.#noteScrolling();
  }

  turnPage(pages: number): void {
    this.#log.scrollBy({ top: pages * this.#log.clientHeight * 0.85 });
  }

  /** Characters of a drawing that fit across the page. */
  columns(): number {
    return Math.min(80, Math.floor(innerWidth / 8.5));
  }

  /** From further back, to the latest turn. Within that, a page on. */
  #readOn(): void {
    if (this.#log.scrollTop < this.#restingPlace() - NEAR) this.scrollToLatest();
    else this.turnPage(1);
  }

  #noteScrolling(): void {
    this.#isFollowing = Math.abs(this.#log.scrollTop - this.#restingPlace()) < NEAR;
    find("more").hidden = this.#below() < 3 * NEAR;
  }

  /** Pixels of the story that are out of sight below. */
  #below(): number {
    return this.#log.scrollHeight - this.#log.clientHeight - this.#log.scrollTop;
  }

  /** The end of the story or, if the latest turn is taller than the page, the start of that. */
  #restingPlace(): number {
    const latest = this.#log.lastElementChild?.lastElementChild;
    const start = (latest?.getBoundingClientRect().top ?? 0) - this.#log.getBoundingClientRect().top;
    return Math.max(0, Math.min(this.#log.scrollHeight - this.#log.clientHeight, this.#log.scrollTop + start - 12));
  }
}

function stillApplies(command: string, style: Link["style"], isFresh: boolean, view: View): boolean {
  if (style === "exits") return view.exits.some((exit) => exit.command === command);
  if (style === "question") return isFresh || view.menu !== null;
  return isFresh || (view.question === null && view.ending === null);
}

/** A span and not a button, as only that can break across lines like the words around it. */
function enable(element: HTMLElement, action: (() => void) | undefined): void {
  element.onclick = action ?? null;
  element.role = action ? "button" : null;
  if (action) element.tabIndex = 0;
  else element.removeAttribute("tabindex");
}
