// Keeps playthroughs and named saves in IndexedDB. If that fails, the player is told and play goes on in memory.
//
// A turn is only ever added, under its game's id and its number. So when two tabs go on with one game, the second to
// write finds that number taken, and carries on under a new id. Neither loses anything.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { notify, withdraw } from "./notice.ts";
import { type Playthrough, type Summary, randomId } from "./playthrough.ts";
import type { NamedSave, Turn } from "./protocol.ts";

export interface DatedSave extends NamedSave {
  time: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: Summary };
  turns: { key: [string, number]; value: Turn };
  saves: { key: string; value: DatedSave };
}

/** What a tab tells the others, which then read the saves again. */
interface News {
  deletedGame?: string;
}

const WAY_OUT = "You can play on, and export a save from the menu before you leave.";
const FORBIDDEN = `This browser’s storage is not available, so your progress is not being saved. ${WAY_OUT}`;
const FULL = `This browser’s storage is full, so your progress is not being saved. ${WAY_OUT}`;

function turnsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}

export class Storage {
  /** The named saves, stored or not. */
  readonly saves = new Map<string, DatedSave>();
  /** Called when `saves` has changed. */
  onSaves = () => {};

  #database?: IDBPDatabase<Schema>;
  #tabs?: BroadcastChannel;
  /** Those that this tab has played, any of which may be ahead of the database. */
  readonly #played = new Set<Playthrough>();
  readonly #unstoredSaves = new Set<DatedSave>();
  #lastWrite: Promise<unknown> = Promise.resolve();
  /** The notice that the player has been given, so that one who dismisses it is not told on every turn. */
  #complaint = "";

  async open(name: string): Promise<void> {
    await this.#survive(async () => {
      this.#database = await openDB<Schema>(name, 1, {
        upgrade(database) {
          database.createObjectStore("games", { keyPath: "id" });
          database.createObjectStore("turns");
          database.createObjectStore("saves", { keyPath: "name" });
        },
      });
      this.#tabs = new BroadcastChannel(name);
      this.#tabs.onmessage = ({ data }: MessageEvent<News>) => {
        for (const game of this.#played) if (game.id === data.deletedGame) game.stored = 0;
        void this.#survive(() => this.#readSaves());
      };
      await this.#readSaves();
    });
  }

  /** The latest first. */
  async games(): Promise<Summary[]> {
    const stored = (await this.#survive(async () => this.#database?.getAll("games"))) ?? [];
    const games = new Map([...stored, ...this.#unstoredGames()].map((game) => [game.id, game]));
    return [...games.values()].toSorted((a, b) => b.time - a.time);
  }

  async load(id: string): Promise<Playthrough | undefined> {
    const unstored = this.#unstoredGames().find((game) => game.id === id);
    if (unstored) return unstored;
    return this.#survive(async () => {
      const reading = this.#database?.transaction(["games", "turns"]);
      const summary = await reading?.objectStore("games").get(id);
      const turns = await reading?.objectStore("turns").getAll(turnsOf(id));
      return summary && turns && { ...summary, turns, stored: turns.length };
    });
  }

  /** Stores whatever is new in a playthrough, and the saves that its last turn wrote. */
  async keep(game: Playthrough, written: NamedSave[]): Promise<void> {
    this.#played.add(game);
    for (const save of written.map((named) => ({ ...named, time: Date.now() }))) {
      this.saves.set(save.name, save);
      this.#unstoredSaves.add(save);
    }
    if (written.length > 0) this.onSaves();
    await this.#inTurn(async (database) => {
      await this.#write(database, game).catch((error: unknown) => {
        if (!isNamed(error, "ConstraintError")) throw error;
        Object.assign(game, { id: randomId(), stored: 0 });
        return this.#write(database, game);
      });
      withdraw(this.#complaint);
      this.#complaint = "";
    });
  }

  async deleteSave(save: DatedSave): Promise<void> {
    this.saves.delete(save.name);
    this.#unstoredSaves.delete(save);
    this.onSaves();
    await this.#inTurn(async (database) => {
      await database.delete("saves", save.name);
      this.#tell({});
    });
  }

  async deleteGame(id: string): Promise<void> {
    for (const game of this.#played) if (game.id === id) this.#played.delete(game);
    await this.#inTurn(async (database) => {
      await database.delete("games", id);
      await database.delete("turns", turnsOf(id));
      this.#tell({ deletedGame: id });
    });
  }

  #unstoredGames(): Playthrough[] {
    return [...this.#played].filter((game) => game.stored < game.turns.length);
  }

  /** One transaction, which is committed at once so that closing the tab cannot cut it short. */
  async #write(database: IDBPDatabase<Schema>, game: Playthrough): Promise<void> {
    const { turns, stored, ...summary } = game;
    const [count, saves] = [turns.length, [...this.#unstoredSaves]];
    const writing = database.transaction(["games", "turns", "saves"], "readwrite");
    const requests = [
      ...turns.slice(stored).map((turn, at) => writing.objectStore("turns").add(turn, [game.id, stored + at])),
      ...saves.map((save) => writing.objectStore("saves").put(save)),
      writing.objectStore("games").put(summary),
    ];
    writing.commit();
    await Promise.all([...requests, writing.done]);
    game.stored = count;
    for (const save of saves) this.#unstoredSaves.delete(save);
    if (saves.length > 0) this.#tell({});
  }

  async #readSaves(): Promise<void> {
    const stored = (await this.#database?.getAll("saves")) ?? [];
    this.saves.clear();
    for (const save of [...stored, ...this.#unstoredSaves]) this.saves.set(save.name, save);
    this.onSaves();
  }

  #tell(news: News): void {
    this.#tabs?.postMessage(news);
  }

  /** Runs a write once those before it are over, as it must know whether they succeeded. */
  async #inTurn(write: (database: IDBPDatabase<Schema>) => Promise<void>): Promise<void> {
    const database = this.#database;
    if (database) this.#lastWrite = this.#lastWrite.then(() => this.#survive(() => write(database)));
    await this.#lastWrite;
  }

  async #survive<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      const complaint = isNamed(error, "QuotaExceededError") ? FULL : FORBIDDEN;
      if (complaint !== this.#complaint) notify(complaint);
      this.#complaint = complaint;
      return undefined;
    }
  }
}
