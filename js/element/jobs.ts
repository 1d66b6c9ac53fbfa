/** Runs the one search that a board is waiting for. */

import { think } from "../thinking/think.js";
import { afterPaint, nextTask, sleep } from "../timing.js";
import type { Finding, GameError } from "../types.js";
import type { Command, JobOrder, ViewCommand } from "../wasm/protocol.js";

/** How long past its usual pause the computer thinks before the board says so. */
const SLOW = 400;

type Send = (command: Command | ViewCommand, signal: AbortSignal) => void;

/** Aborted, and replaced, whenever a search starts that somebody is waiting for. */
let lull = new AbortController();

/** Long searches take turns, so one that may take minutes steps aside for any other, and then starts again. */
async function search({ request, time, isBackground }: JobOrder, signal: AbortSignal): Promise<Finding[]> {
  if (!isBackground) {
    lull.abort();
    lull = new AbortController();
    return think(request, time ?? Infinity, signal);
  }
  for (;;) {
    const [attempt, { signal: interruption }] = [new AbortController(), lull];
    for (const cause of [signal, interruption])
      cause.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });
    try {
      return await think(request, time ?? Infinity, attempt.signal);
    } catch (error) {
      if (!interruption.aborted) throw error;
    } finally {
      attempt.abort();
    }
    await sleep(SLOW, signal);
  }
}

async function run(job: JobOrder, signal: AbortSignal, send: Send): Promise<void> {
  const due = performance.now() + job.delay;
  await (job.isMove ? afterPaint(signal) : nextTask());
  await sleep(job.grace, signal);
  signal.throwIfAborted();
  const slow = setTimeout(() => send({ type: "slow" }, signal), job.delay + SLOW);
  const findings = await search(job, signal).finally(() => clearTimeout(slow));
  await sleep(due - performance.now(), signal);
  send({ type: "answer", ticket: job.ticket, findings }, signal);
}

export class Jobs {
  readonly #send: Send;
  readonly #fail: (error: GameError) => void;
  #running: { ticket: number; control: AbortController } | undefined;

  constructor(send: Send, fail: (error: GameError) => void) {
    [this.#send, this.#fail] = [send, fail];
  }

  /** Cancels the running job unless it is this one. */
  switchTo(job: JobOrder | null): void {
    if (job?.ticket === this.#running?.ticket) return;
    this.#running?.control.abort();
    this.#running = undefined;
    if (!job) return;
    const control = new AbortController();
    this.#running = { ticket: job.ticket, control };
    run(job, control.signal, this.#send).catch((error: GameError) => control.signal.aborted || this.#fail(error));
  }
}
