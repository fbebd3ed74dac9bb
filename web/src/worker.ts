// The engine's own thread, so that no script can freeze the page.

import { collect, initSync, load, post } from "../dist/engine.js";
import type { Call, Load, Outcome } from "./protocol.ts";

declare global {
  namespace WebAssembly {
    /** Not every browser has it. */
    const promising: ((exported: () => void) => () => Promise<void>) | undefined;
  }
}

let work: () => unknown;

function inflate(base64: string): Response {
  return new Response(new Response(Uint8Array.fromBase64(base64)).body?.pipeThrough(new DecompressionStream("gzip")));
}

async function answer(message: Load | Call): Promise<string> {
  if (typeof message === "string") {
    post(message);
    await work();
    return collect();
  }
  const exported = initSync({ module: await inflate(message.wasm).arrayBuffer() }).work;
  // In Chromium a worker's stack holds about half the calls that a script may nest, and `promising` runs on a larger one.
  work = WebAssembly.promising?.(exported) ?? exported;
  load(await inflate(message.bundle).text());
  return "null";
}

async function attempt(message: Load | Call): Promise<Outcome> {
  try {
    return { json: await answer(message) };
  } catch (thrown) {
    // The engine refuses with a plain `Error`. Any other sort is the browser's, such as that of a full stack.
    const error = thrown as Error;
    return { error: error.message, isCrash: error.constructor !== Error };
  }
}

onmessage = async ({ data }: MessageEvent<Load | Call>) => postMessage(await attempt(data));
