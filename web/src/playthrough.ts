// One game from its opening on: what is shown, kept and downloaded.

import type { Block, Turn } from "./protocol.ts";

/** All of a playthrough but its turns. */
export interface Summary {
  id: string;
  seed: string;
  /** The state after the last turn. */
  save: string;
  place: string;
  turnCount: number;
  /** When it was last played, in milliseconds. */
  time: number;
}

export interface Playthrough extends Summary {
  turns: Turn[];
  /** How many of the turns are in storage. */
  stored: number;
}

export function randomId(): string {
  return crypto.getRandomValues(new Uint8Array(12)).toHex();
}

/** Without a seed, it gets one short enough for a player to copy. */
export function newPlaythrough(seed = String(Math.floor(Math.random() * 1e9))): Playthrough {
  return { id: randomId(), seed, save: "", place: "", turnCount: 0, time: 0, turns: [], stored: 0 };
}

export function playFile(turns: Turn[]): string {
  const start = turns.findLastIndex((turn) => turn.begins_record);
  return turns
    .slice(Math.max(start, 0))
    .map((turn) => turn.record)
    .join("");
}

export function textOf(block: Block): string {
  return block.spans.map((span) => span.text).join("");
}

/** The story as `questline replay` prints it. */
export function transcript(turns: Turn[]): string {
  const lines = turns.flatMap(({ line, blocks }) => [...(line ? ["", `> ${line}`] : []), ...blocks.map(textOf)]);
  return `${lines.join("\n")}\n`;
}
