// The engine's own thread, so that no script can freeze the page.

import { Engine, initSync } from "../dist/engine.js";
import type { Call, Load, Outcome } from "./protocol.ts";

let engine: Engine;

function inflate(base64: string): Response {
  return new Response(new Response(Uint8Array.fromBase64(base64)).body?.pipeThrough(new DecompressionStream("gzip")));
}

async function answer(message: Load | Call): Promise<string> {
  if ("method" in message) return Reflect.apply(engine[message.method], engine, message.args) as string;
  initSync({ module: await inflate(message.wasm).arrayBuffer() });
  engine = new Engine(await inflate(message.bundle).text());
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
