// A scratch folder in which to run the real `questline`. `QUESTLINE=PATH` picks another build than the debug one.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { ROOT } from "../build/stamp.ts";

const QUESTLINE = process.env["QUESTLINE"] ?? resolve(ROOT, "target/debug/questline");
const scratch = mkdtempDisposableSync(resolve(tmpdir(), "questline-"));
process.on("exit", () => scratch.remove());

/** Where the terminal keeps its saves. */
export const DATA_FOLDER = resolve(scratch.path, "data");

let made = 0;

/** A path that no other test has. */
function scratchPath(name: string): string {
  const path = resolve(scratch.path, String(made++), name);
  mkdirSync(dirname(path));
  return path;
}

/** Writes files to a new folder, and returns that. */
export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = dirname(scratchPath("any"));
  for (const [name, contents] of Object.entries(files)) writeFileSync(resolve(folder, name), contents);
  return folder;
}

/** Returns standard output, and throws unless the exit status is as expected. */
export function questline(args: string[], { input = "", status = 0 } = {}): string {
  const env = { ...process.env, HOME: scratch.path, XDG_DATA_HOME: DATA_FOLDER };
  const run = spawnSync(QUESTLINE, args, { input, env, cwd: scratch.path, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (run.status !== status) throw run.error ?? new Error(`questline ${args.join(" ")}:\n${run.stderr}`);
  return run.stdout;
}

/** Publishes a world, and returns the page's path. */
export function publish(world: string, ...options: string[]): string {
  const page = scratchPath("index.html");
  questline(["publish", world, "-o", page, ...options]);
  return page;
}
