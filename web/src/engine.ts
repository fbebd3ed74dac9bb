// The page's end of the worker.

import type { Call, Load, Methods, Outcome } from "./protocol.ts";

/** `worker.ts`, bundled. The build puts it here. */
declare const WORKER_SCRIPT: string;

const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** The engine that threw this must be replaced. */
export class Crash extends Error {}

export class Engine {
  readonly #worker = new Worker(WORKER_URL);
  readonly #waiting: ((outcome: Outcome) => void)[] = [];
  readonly #loaded: Promise<unknown>;

  /** The worker starts while `load` is still on its way. */
  constructor(load: Promise<Load>) {
    this.#worker.onmessage = ({ data }: MessageEvent<Outcome>) => this.#waiting.shift()?.(data);
    this.#loaded = new Promise((resolve, reject) => {
      this.#worker.onerror = () => reject(new Error("the browser would not run its engine"));
      load.then((message) => this.#send(message)).then(resolve, reject);
    });
  }

  async call<M extends keyof Methods>(method: M, ...args: Parameters<Methods[M]>): Promise<ReturnType<Methods[M]>> {
    await this.#loaded;
    // Rust's text cannot hold half of a surrogate pair.
    const whole = args.map((value: unknown) => (typeof value === "string" ? value.toWellFormed() : value));
    const call = { [method]: whole.length > 1 ? whole : (whole[0] ?? null) };
    return (await this.#send(JSON.stringify(call))) as ReturnType<Methods[M]>;
  }

  stop(): void {
    this.#worker.terminate();
  }

  async #send(message: Load | Call): Promise<unknown> {
    const outcome = await new Promise<Outcome>((resolve) => {
      this.#waiting.push(resolve);
      this.#worker.postMessage(message);
    });
    if ("json" in outcome) return JSON.parse(outcome.json);
    throw outcome.isCrash ? new Crash(outcome.error) : new Error(outcome.error);
  }
}
