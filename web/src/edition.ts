// What `questline publish` has put into the page.

import { find } from "./dom.ts";
import type { Load } from "./protocol.ts";

/** Written by `src/page/html.rs`. A text that the author left out is empty. */
interface Edition {
  title: string;
  author: string;
  version: string;
  ifid: string;
  /** What tells this world's storage from another's. Without one, the page's address must. */
  identity: string | null;
  /** How the names of downloads begin. */
  file_stem: string;
  /** A position in `pictures`, which are `data:` URLs. */
  cover: number | null;
  pictures: string[];
  bundle: string;
}

export const edition = JSON.parse(find("edition").textContent) as Edition;

/** The engine comes last in the page, so that the worker and the storage can start while it is being read. */
export async function packed(): Promise<Load> {
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  return { wasm: find("engine").textContent, bundle: edition.bundle };
}
