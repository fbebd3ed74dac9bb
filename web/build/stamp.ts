// A stamp lists the files that went into a part of `dist`, and those that came out, each with its hash.
// Comparing those is quicker than building again, and does not need two machines to build the same bytes.

import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";

export type Part = "engine" | "page";

export const WEB = resolve(import.meta.dirname, "..");
export const ROOT = resolve(WEB, "..");
export const DIST = resolve(WEB, "dist");

function stampOf(part: Part): string {
  return resolve(DIST, `${part}.stamp.json`);
}

function hashOf(file: string): string {
  const path = resolve(ROOT, file);
  return existsSync(path) ? hash("sha256", readFileSync(path)).slice(0, 16) : "missing";
}

export function writeStamp(part: Part, paths: string[]): void {
  const files = paths.map((path) => relative(ROOT, path).replaceAll("\\", "/")).toSorted();
  const hashes = Object.fromEntries(files.map((file) => [file, hashOf(file)]));
  writeFileSync(stampOf(part), `${JSON.stringify(hashes, null, 2)}\n`);
}

/** The files that are no longer as they were when a part was built. */
export function changedFiles(part: Part): string[] {
  if (!existsSync(stampOf(part))) return [relative(ROOT, stampOf(part))];
  const hashes = JSON.parse(readFileSync(stampOf(part), "utf8")) as Record<string, string>;
  return Object.keys(hashes).filter((file) => hashOf(file) !== hashes[file]);
}
