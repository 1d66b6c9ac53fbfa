/** Runs a search a slice at a time. The page and the worker use the same steps, so they find the same moves. */

import { nextTask } from "../timing.js";
import type { Finding } from "../types.js";
import type { Api, Question } from "../wasm/api.js";

export const SLICE = 8;

export interface Progress {
  findings: Finding[];
  finished: boolean;
}

/** Wraps each call into wasm. */
type Guard = <T>(api: Api, work: () => T) => T;

export async function searchInSlices(
  api: Api,
  guard: Guard,
  question: Question,
  time: number,
  signal?: AbortSignal,
): Promise<Progress> {
  const deadline = performance.now() + time;
  const search = guard(api, () => new api.Search(question));
  const slice = (): boolean => {
    const end = Math.min(deadline, performance.now() + SLICE);
    while (!search.step()) if (performance.now() >= end) return false;
    return true;
  };
  let finished = guard(api, slice);
  while (!finished && performance.now() < deadline) {
    await nextTask();
    if (signal?.aborted) break;
    finished = guard(api, slice);
  }
  const findings = guard(api, () => {
    const found = search.findings();
    search.free();
    return found;
  });
  signal?.throwIfAborted();
  return { findings, finished };
}
