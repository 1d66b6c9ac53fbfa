/** Searches without blocking the page. */

import { unlessAborted } from "../timing.js";
import type { Finding } from "../types.js";
import type { Question } from "../wasm/api.js";
import { current, guard } from "../wasm/runtime.js";
import { searchInWorker } from "./remote.js";
import { SLICE, searchInSlices } from "./slices.js";

/** A search with no more time than this would spend most of it starting a worker. */
const TOO_SHORT_FOR_A_WORKER = 50;

/** Long searches take turns, so that there is only ever one large table. */
let lastInLine: Promise<unknown> = Promise.resolve();

/** `time` is the most milliseconds to spend, not counting any wait for another search. */
export async function think(question: Question, time: number, signal?: AbortSignal): Promise<Finding[]> {
  signal?.throwIfAborted();
  const isShort = time <= TOO_SHORT_FOR_A_WORKER;
  const first = await searchInSlices(current(), guard, question, isShort ? time : SLICE, signal);
  if (first.finished || isShort) return first.findings;

  const turn = lastInLine.then(async () => {
    signal?.throwIfAborted();
    const deadline = performance.now() + time - SLICE;
    const findings = await searchInWorker(question, deadline, signal);
    signal?.throwIfAborted();
    return (
      findings ?? (await searchInSlices(current(), guard, question, deadline - performance.now(), signal)).findings
    );
  });
  lastInLine = turn.catch(() => undefined);
  return unlessAborted(turn, signal);
}
