// Compiles the engine to WebAssembly, as small as it will go.

import { execFileSync } from "node:child_process";
import { globSync, readFileSync, copyFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve, sep } from "node:path";
import { DIST, ROOT, WEB } from "./stamp.ts";

const TARGET = "wasm32-unknown-unknown";
const BUILT = resolve(ROOT, "target", TARGET, "page");
const OUTPUTS = ["engine.wasm.gz", "engine.js", "engine.d.ts"];
/** Bytes of the engine's memory for its stack. The browser's own stack runs out before this does. */
const STACK = 8 * 2 ** 20;

function run(program: string, args: string[], env: Record<string, string> = {}): string {
  const options = { cwd: ROOT, env: { ...process.env, ...env }, encoding: "utf8" } as const;
  return execFileSync(program, args, { ...options, stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/** Flags that keep this machine's paths out of the engine's panic messages. */
function remappings(): string[] {
  const registries = globSync(resolve(process.env["CARGO_HOME"] ?? resolve(homedir(), ".cargo"), "registry/src/*"));
  const folders = [ROOT, run("rustc", ["--print", "sysroot"]), ...registries];
  return folders.map((folder) => `--remap-path-prefix=${folder}${sep}=`);
}

function compile(): void {
  const flags = [...remappings(), `-Clink-arg=-zstack-size=${STACK}`];
  const library = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", "page"];
  const output = ["--profile", "page", "--target", TARGET, "--target-dir", "target"];
  run("cargo", ["rustc", "--locked", ...library, ...output], { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") });
}

/** Writes the JavaScript that calls the engine. The program must be of the same version as the crate. */
function bind(): void {
  const version = run("cargo", ["pkgid", "wasm-bindgen"]).split("@").at(-1);
  run("cargo", ["install", "--locked", `wasm-bindgen-cli@${version}`, "--bin", "wasm-bindgen"]);
  const options = ["--target", "web", "--omit-default-module-path", "--out-name", "engine", "--out-dir", BUILT];
  run("wasm-bindgen", [resolve(BUILT, "questline.wasm"), ...options]);
}

/** The Rust files that Cargo says it read. The built-in worlds are not linked in, so they do not count. */
function sources(): string[] {
  const listed = readFileSync(resolve(BUILT, "questline.d"), "utf8")
    .trim()
    .split(/(?<!\\) /);
  return listed.filter((path) => path.endsWith(".rs")).map((path) => resolve(ROOT, path.replaceAll("\\ ", " ")));
}

/** Returns every file that it read or wrote. */
export function buildEngine(): string[] {
  compile();
  bind();
  const [bound, optimised] = [resolve(BUILT, "engine_bg.wasm"), resolve(BUILT, "engine.wasm")];
  const optimiser = resolve(WEB, "node_modules/binaryen/bin/wasm-opt");
  // Like functions that stand whole and side by side compress better.
  const passes = ["-Oz", "--one-caller-inline-max-function-size=0", "--reorder-functions-by-name"];
  run(process.execPath, [optimiser, ...passes, "--strip-debug", "--strip-producers", bound, "-o", optimised]);
  // Zopfli writes ordinary gzip, a few percent smaller than zlib does.
  run("cargo", ["install", "--locked", "zopfli"]);
  run("zopfli", [optimised]);

  for (const name of OUTPUTS) copyFileSync(resolve(BUILT, name), resolve(DIST, name));
  const outputs = OUTPUTS.map((name) => resolve(DIST, name));
  return [...sources(), resolve(ROOT, "Cargo.toml"), resolve(ROOT, "Cargo.lock"), import.meta.filename, ...outputs];
}
