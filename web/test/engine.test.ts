// The engine in a page is the engine at the terminal. `PLAYS=GLOB` tries other play files than the project's.

import assert from "node:assert/strict";
import { globSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { DIST, ROOT } from "../build/stamp.ts";
import { collect, initSync, load, post, work } from "../dist/engine.js";
import { publish, questline } from "./project.ts";

const wasm = gunzipSync(readFileSync(resolve(DIST, "engine.wasm.gz")));
initSync({ module: wasm });

const builtinWorlds = questline(["worlds"]).match(/^\S+/gm) ?? [];
const bundles = new Map<string, string>();

/** The world that a play file names, as its published page carries that. */
function bundleFor(path: string, text: string): string {
  const setting = (name: string) => new RegExp(`^@${name} +(.*\\S)`, "m").exec(text)?.[1];
  const [world = "fantasy-quest", from] = [setting("world"), setting("from")];
  const isBuiltin = builtinWorlds.some((name) => [name, `builtin:${name}`].includes(world));
  const options = from === undefined ? [] : ["--from", resolve(dirname(path), from)];
  const place = isBuiltin ? world : resolve(dirname(path), world);
  return bundles.getOrInsertComputed([place, ...options].join(), () => {
    const bundle = /"bundle":"(.*?)"/.exec(readFileSync(publish(place, ...options), "utf8"))?.[1] ?? "";
    return gunzipSync(Buffer.from(bundle, "base64")).toString();
  });
}

test("every play file gives the same transcript in WebAssembly as natively", (context) => {
  const files = globSync(process.env["PLAYS"] ?? "{tests,examples}/**/*.play", { cwd: ROOT });
  assert.ok(files.length > 0);
  for (const path of files.map((file) => resolve(ROOT, file))) {
    const text = readFileSync(path, "utf8");
    load(bundleFor(path, text));
    post(JSON.stringify({ transcript: text }));
    work();
    assert.equal(JSON.parse(collect()), questline(["replay", path]), path);
  }
  context.diagnostic(`${files.length} play files of ${bundles.size} worlds`);
});

test("Fantasy Quest's page is at most 1.5 MB", () => {
  const { size } = statSync(publish("fantasy-quest"));
  assert.ok(size <= 1_500_000, `it is ${size} bytes`);
});

test("the engine holds no built-in world, and no path of the machine that built it", () => {
  assert.ok(wasm.includes("There is nothing to undo."));
  for (const text of ["Eldritch Ring", ".cargo", ".rustup", "registry/src"]) assert.ok(!wasm.includes(text), text);
});
