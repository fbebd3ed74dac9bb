// The game in this tab. Everything asked of the engine waits in one line, and each reply is kept and then shown.

import { edition, packed } from "./edition.ts";
import { Crash, Engine } from "./engine.ts";
import { notify } from "./notice.ts";
import { type Playthrough, newPlaythrough, playFile } from "./playthrough.ts";
import type { Reply } from "./protocol.ts";
import { Storage } from "./storage.ts";

/** What the session needs of the rest of the page. */
export interface Display {
  /** Replaces the story with that of another playthrough. `show` comes next. */
  open(game: Playthrough): void;
  show(reply: Reply): void;
  /** Shows the lines that have been entered and not yet answered. */
  wait(lines: string[]): void;
  /** How many characters wide a drawing may be. */
  columns(): number;
}

const LARGEST_SEED = 2n ** 64n - 1n;

function seedInAddress(): string | undefined {
  const seed = new URLSearchParams(location.hash.slice(1)).get("seed");
  if (seed === null) return undefined;
  if (/^\d+$/.test(seed) && BigInt(seed) <= LARGEST_SEED) return String(BigInt(seed));
  notify(`The seed in the address was ignored: a seed is a whole number from 0 to ${LARGEST_SEED}.`);
  return undefined;
}

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function dateOf(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export class Session {
  readonly storage = new Storage();
  game = newPlaythrough();

  readonly #display: Display;
  readonly #load = packed();
  #engine = new Engine(this.#load);
  #lastTask: Promise<unknown> = Promise.resolve();
  readonly #waiting: string[] = [];

  constructor(display: Display) {
    this.#display = display;
  }

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  /** Opens this tab's game, or else the latest, or else a new one. With a seed in the address, it must have that seed. */
  start(): void {
    void this.#inLine(async () => {
      await this.storage.open(`questline:${edition.identity ?? `${location.pathname}:${edition.title}`}`);
      this.storage.onSaves = () => void this.ask(() => this.#sendSaves());
      await this.#sendSaves();
      const seed = seedInAddress();
      const games = (await this.storage.games()).filter((game) => seed === undefined || game.seed === seed);
      const left = games.find((game) => game.id === history.state) ?? games[0];
      if (!left || !(await this.#continue(left.id))) await this.#begin();
    });
  }

  /** Starts afresh. The game under way stays in storage. */
  newGame(): void {
    void this.#inLine(async () => {
      await this.#begin();
      this.#keep([]);
    });
  }

  continue(id: string): void {
    void this.#inLine(async () => (await this.#continue(id)) && this.#keep([]));
  }

  /** Plays a line that the player has typed or picked. */
  play(line: string): void {
    this.#turn(line, () => this.#engine.call("play", line, this.#display.columns()));
  }

  /** Plays a command such as `undo` for one of the page's buttons. */
  command(line: string): void {
    this.#turn(line, () => this.#engine.call("command", line, this.#display.columns()));
  }

  importSave(name: string, text: string): void {
    this.#turn("restore", () => this.#engine.call("import_save", name, text, this.#display.columns()));
  }

  /** Asks something that changes no game. There is no answer if it crashes the engine. */
  ask<T>(question: (engine: Engine) => Promise<T>): Promise<T | undefined> {
    return this.#inLine(() =>
      this.#guard(
        () => question(this.#engine),
        async () => undefined,
      ),
    );
  }

  #turn(line: string, play: () => Promise<Reply>): void {
    this.#waiting.push(line);
    this.#display.wait(this.#waiting);
    void this.#inLine(async () => {
      try {
        const reply = await this.#guard(play, (crash) => this.#engine.call("abandon", line, crash.message));
        this.#note(reply);
        this.#keep(reply.written);
        this.#display.show(reply);
      } finally {
        this.#waiting.shift();
        this.#display.wait(this.#waiting);
      }
    });
  }

  async #begin(): Promise<void> {
    const game = newPlaythrough(seedInAddress());
    this.#open(game, await this.#engine.call("begin", game.seed));
  }

  /** Says whether the stored game could be taken up. If not, it stays in storage as it is. */
  async #continue(id: string): Promise<boolean> {
    const game = await this.storage.load(id);
    try {
      if (game) this.#open(game, await this.#resume(game));
      return game !== undefined;
    } catch (error) {
      notify(`The game that was left cannot be continued: ${causeOf(error)}.`);
      return false;
    }
  }

  #open(game: Playthrough, reply: Reply): void {
    this.game = game;
    this.#display.open(game);
    this.#note(reply);
    this.#display.show(reply);
    history.replaceState(game.id, "");
    void this.ask((engine) => engine.call("prepare"));
  }

  #note({ turn, save, view }: Reply): void {
    if (turn) this.game.turns.push(turn);
    Object.assign(this.game, { save, place: view.place.name, turnCount: view.turns, time: Date.now() });
  }

  #keep(written: Reply["written"]): void {
    // Storing can give the game a new id, which a reload of this tab must find.
    void this.storage.keep(this.game, written).then(() => {
      if (history.state !== this.game.id) history.replaceState(this.game.id, "");
    });
  }

  /** Brings the engine to where a game stands. If its record crashes the engine, its save alone will do. */
  async #resume({ turns, save }: Playthrough): Promise<Reply> {
    try {
      return await this.#engine.call("resume", playFile(turns.filter((turn) => !turn.is_void)), save);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      await this.#replaceEngine();
      return this.#engine.call("resume", "", save);
    }
  }

  /** Runs `work`. If the engine crashes, another takes up the game as it was before, and `instead` runs. */
  async #guard<T>(work: () => Promise<T>, instead: (crash: Crash) => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      await this.#replaceEngine();
      this.#note(await this.#resume(this.game));
      return instead(error);
    }
  }

  async #replaceEngine(): Promise<void> {
    this.#engine.stop();
    this.#engine = new Engine(this.#load);
    await this.#sendSaves();
  }

  async #sendSaves(): Promise<void> {
    const saves = [...this.storage.saves.values()];
    await this.#engine.call(
      "set_saves",
      saves.map(({ name, text, time }) => [name, text, dateOf(time)]),
    );
  }

  #inLine<T>(task: () => Promise<T>): Promise<T | undefined> {
    const done = this.#lastTask.then(task).catch((error: unknown) => {
      notify(this.game.turns.length > 0 ? `${causeOf(error)}.` : `The game cannot start: ${causeOf(error)}.`);
      return undefined;
    });
    this.#lastTask = done;
    return done;
  }
}
