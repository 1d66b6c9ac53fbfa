/** Runs the one search that a board is waiting for. */

import { think } from "../thinking/think.js";
import { afterPaint, nextTask, sleep } from "../timing.js";
import type { GameError } from "../types.js";
import type { Job } from "../wasm/api.js";

/** How long past its usual pause the computer thinks before the status says so. */
const SLOW = 400;

type Send = (command: string, value: unknown, signal: AbortSignal) => void;

async function run(job: Job, signal: AbortSignal, send: Send): Promise<void> {
  const due = performance.now() + job.delay;
  const isChoice = job.task === "choose";
  await (isChoice ? afterPaint(signal) : nextTask());
  await sleep(job.grace, signal);
  const slow = isChoice ? setTimeout(send, job.delay + SLOW, "slow", undefined, signal) : undefined;
  const findings = await think(job, job.time ?? Infinity, signal).finally(() => clearTimeout(slow));
  await sleep(due - performance.now(), signal);
  send("answer", { ticket: job.ticket, findings }, signal);
}

export class Jobs {
  readonly #send: Send;
  readonly #fail: (error: GameError) => void;
  #running: { ticket: number; control: AbortController } | undefined;

  constructor(send: Send, fail: (error: GameError) => void) {
    [this.#send, this.#fail] = [send, fail];
  }

  /** Cancels the running job unless it is this one. */
  switchTo(job: Job | null): void {
    if (job?.ticket === this.#running?.ticket) return;
    this.#running?.control.abort();
    this.#running = undefined;
    if (!job) return;
    const control = new AbortController();
    this.#running = { ticket: job.ticket, control };
    run(job, control.signal, this.#send).catch((error: GameError) => control.signal.aborted || this.#fail(error));
  }
}
