// The command field, with its history and completion.

import { button, find } from "./dom.ts";
import type { Completions } from "./protocol.ts";

export interface PromptHooks {
  play(line: string): void;
  complete(line: string): Promise<Completions | undefined>;
  /** Is offered each key that is pressed in the empty field, and says whether it took it. */
  takesKey(event: KeyboardEvent): boolean;
  turnPage(pages: number): void;
}

const MOST_COMPLETIONS = 24;

/** Focusing the field there would cover the story with a keyboard. */
const isTouchScreen = matchMedia("(pointer: coarse)");

function sharedStart(options: string[]): string {
  let shared = options[0] ?? "";
  while (!options.every((option) => option.startsWith(shared))) shared = shared.slice(0, -1);
  return shared;
}

export class Prompt {
  readonly #field = find<HTMLInputElement>("command");
  readonly #chips = find("completions");
  readonly #hooks: PromptHooks;
  #history: string[] = [];
  /** How many lines back the field is showing, and what it held before the first step back. */
  #recalled = 0;
  #draft = "";
  /** What Tab would make of the field, unless the engine has yet to say. */
  #completed: string | undefined;

  constructor(hooks: PromptHooks) {
    this.#hooks = hooks;
    this.#field.oninput = () => void this.#suggest();
    // There is no form, as a sandboxed frame may forbid submitting one.
    this.#field.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.#takesKey(event)) event.preventDefault();
    });
    this.#field.addEventListener("paste", (event) => this.#paste(event));
    find("send").onclick = () => this.#submit();
    // A player who begins to type means the field, wherever the focus was left.
    document.addEventListener("keydown", (event) => {
      const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
      if (isLetter && !event.defaultPrevented && !document.querySelector("dialog[open]")) this.#field.focus();
    });
  }

  setHistory(lines: string[]): void {
    this.#history = lines.filter((line, at) => line && line !== lines[at - 1]);
  }

  setHint(hint: string): void {
    this.#field.placeholder = hint;
  }

  /** Puts the caret in the field, where that raises no keyboard. */
  focus(): void {
    if (!isTouchScreen.matches) this.#field.focus({ preventScroll: true });
  }

  /** Puts words in the field, and offers ways to go on from them. */
  write(text: string): void {
    this.#field.value = text;
    this.#field.scrollLeft = this.#field.scrollWidth;
    void this.#suggest();
  }

  /** Adds words to a command that has been begun, and says whether there was one. */
  continueWith(words: string): boolean {
    const isBegun = /\S $/.test(this.#field.value);
    if (isBegun) this.write(`${this.#field.value}${words} `);
    return isBegun;
  }

  #takesKey(event: KeyboardEvent): boolean {
    if (this.#field.value === "" && this.#hooks.takesKey(event)) return true;
    if (event.key === "Tab") return !event.shiftKey && this.#tab();
    const actions: Record<string, () => void> = {
      Enter: () => this.#submit(),
      Escape: () => this.write(""),
      ArrowUp: () => this.#recall(1),
      ArrowDown: () => this.#recall(-1),
      PageUp: () => this.#hooks.turnPage(-1),
      PageDown: () => this.#hooks.turnPage(1),
    };
    actions[event.key]?.();
    return event.key in actions;
  }

  #submit(): void {
    const line = this.#field.value.trim();
    this.#recalled = 0;
    this.write("");
    if (!line) return;
    if (line !== this.#history.at(-1)) this.#history.push(line);
    this.#hooks.play(line);
  }

  /** Plays each whole line of a paste. The field would run them together. */
  #paste(event: ClipboardEvent): void {
    const lines = event.clipboardData?.getData("text").split(/\r\n?|\n/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    for (const [at, line] of lines.entries()) {
      if (at > 0) this.#submit();
      this.#field.setRangeText(line, this.#field.selectionStart ?? 0, this.#field.selectionEnd ?? 0, "end");
    }
  }

  #recall(steps: number): void {
    if (this.#recalled === 0) this.#draft = this.#field.value;
    this.#recalled = Math.max(0, Math.min(this.#history.length, this.#recalled + steps));
    this.write(this.#history[this.#history.length - this.#recalled] ?? this.#draft);
  }

  /** Completes the word that is begun. Where it cannot, Tab moves the focus as usual. */
  #tab(): boolean {
    const line = this.#field.value;
    if (!/\S$/.test(line) || this.#completed === line) return false;
    if (this.#completed !== undefined) this.write(this.#completed);
    else void this.#suggest().then(() => this.#completed !== undefined && this.write(this.#completed));
    return true;
  }

  async #suggest(): Promise<void> {
    const line = this.#field.value;
    this.#completed = undefined;
    const [kept, options] = (line.trim() && (await this.#hooks.complete(line))) || [line, []];
    if (line !== this.#field.value) return;

    const longest = kept + sharedStart(options) + (options.length === 1 ? " " : "");
    this.#completed = longest.length > line.length ? longest : line;
    const pick = (option: string) => () => {
      this.write(`${kept}${option} `);
      this.focus();
    };
    this.#chips.replaceChildren(...options.slice(0, MOST_COMPLETIONS).map((option) => button(option, pick(option))));
    this.#chips.hidden = options.length === 0;
    this.#chips.scrollLeft = 0;
  }
}
