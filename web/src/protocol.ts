// What the engine can be asked, and the JSON that it answers with.
// The Rust side is `src/page/engine.rs`, and `docs/embedding.md` explains the spans and the view.

export interface Span {
  text: string;
  emphasis?: true;
  strong?: true;
  entity?: string;
  command?: string;
}

export interface Block {
  style: "prose" | "heading" | "exits" | "things" | "danger" | "aside" | "question" | "ending" | "figure";
  spans: Span[];
  picture?: [position: number, name: string];
  is_floor_plan?: true;
}

export interface Turn {
  line: string;
  blocks: Block[];
  record: string;
  begins_record: boolean;
  is_void: boolean;
}

export interface Thing {
  id: string;
  name: string;
  holder: string | null;
  is_worn: boolean;
  commands: { verb: string; command: string; is_apt: boolean }[];
}

export interface Choice {
  text: string;
  command: string;
}

export interface Quest {
  name: string;
  status: "active" | "done" | "failed";
  details: string[];
}

export interface View {
  place: { id: string; name: string };
  turns: number;
  status_line: string[];
  keys: Record<string, string>;
  ending: string | null;
  exits: { direction: string; command: string | null; to: string | null }[];
  things: Thing[];
  inventory: Thing[];
  commands: string[];
  quests: Quest[];
  question: { prompt: string; choices: Choice[] } | null;
  menu: { choices: Choice[] } | null;
}

export interface Standing {
  id: string;
  kind: "player" | "monster" | "person" | "item";
  symbol: string | null;
  x: number;
  y: number;
}

export interface TileRoom {
  left: number;
  top: number;
  rows: string[];
  standing: Standing[];
}

export interface MapRoom {
  id: string;
  name: string;
  x: number;
  y: number;
  command: string | null;
  exits: { direction: string; to: string | null; door: string | null }[];
}

export interface NamedSave {
  name: string;
  text: string;
  place: string;
  turns: number;
}

export interface Reply {
  turn: Turn | null;
  view: View;
  tiles: TileRoom | null;
  save: string;
  written: NamedSave[];
  wants_transcript: boolean;
}

export type Completions = [kept: string, options: string[]];

/** The engine's methods. `columns` is how many characters wide a drawing may be. */
export interface Methods {
  begin(seed: string): Reply;
  resume(record: string, save: string): Reply;
  play(line: string, columns: number): Reply;
  command(line: string, columns: number): Reply;
  abandon(line: string, cause: string): Reply;
  import_save(file: string, text: string, columns: number): Reply;
  set_saves(saves: [name: string, text: string, date: string][]): null;
  prepare(): null;
  complete(line: string): Completions;
  map(): { rooms: MapRoom[] };
  way_to_tile(x: number, y: number): string | null;
  transcript(playFile: string): string;
}

/** The worker is sent a `Load`, and then calls. It answers each message, in order. */
export interface Load {
  /** Both are gzip in base64. */
  wasm: string;
  bundle: string;
}

/** JSON with one key, the name of a method, which holds its argument or a list of several. */
export type Call = string;

/** After a crash the engine's memory cannot be trusted, and the worker is of no more use. */
export type Outcome = { json: string } | { error: string; isCrash: boolean };
