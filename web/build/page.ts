// Puts the page's script, its worker and its style into one HTML file, which `questline publish` fills in.

import { globSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { DIST, WEB } from "./stamp.ts";

async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [resolve(WEB, "src", entry)],
    bundle: true,
    minify: true,
    target: ["chrome140", "firefox133", "safari18.2"],
    define,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

/** Returns every file that it read or wrote. */
export async function buildPage(): Promise<string[]> {
  const script = await bundle("main.ts", { WORKER_SCRIPT: JSON.stringify(await bundle("worker.ts")) });
  const style = await bundle("style/index.css");
  if ((script + style).includes("@@")) throw new Error("`@@` marks the template's slots, so no source may hold it");
  const page = readFileSync(resolve(WEB, "src/page.html"), "utf8")
    .replace("<style></style>", () => `<style>${style}</style>`)
    .replace("<script></script>", () => `<script>${script}</script>`);
  writeFileSync(resolve(DIST, "page.html"), page);

  const files = globSync(["src/**/*.*", "package-lock.json", "dist/engine.js", "dist/page.html"], { cwd: WEB });
  return [...files.map((file) => resolve(WEB, file)), import.meta.filename];
}
