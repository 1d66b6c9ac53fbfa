/** Runs a search a slice at a time. The page and the workers use the same steps, so they find the same moves. */

import { nextTask, unlessAborted } from "../timing.js";
import type { Finding } from "../types.js";
import type { Api, Question, Search } from "../wasm/api.js";
import type { Control } from "./gate.js";

export const SLICE = 8;

export interface Progress {
  findings: Finding[];
  finished: boolean;
}

/** Wraps each call into wasm. */
type Guard = <T>(api: Api, work: () => T) => T;

/** When searches must next let other tasks run. It is shared, so that many short searches yield as one long one does. */
let yieldAt = 0;
let yielding: Promise<void> | undefined;

/** Runs `work`, after other tasks have had a turn if they are due one. */
async function shareThread<T>(work: () => T): Promise<T> {
  while (performance.now() > yieldAt) {
    yielding ??= nextTask().then(() => {
      yielding = undefined;
      yieldAt = performance.now() + SLICE;
    });
    await yielding;
  }
  return work();
}

/** Waits until the gate opens or the signal aborts, and resolves to how many milliseconds that took. */
async function pause({ gate, signal }: Control): Promise<number> {
  const start = performance.now();
  const opened = new Promise<void>((resolve) => (gate.onchange = resolve));
  await unlessAborted(opened, signal).catch(() => undefined);
  return performance.now() - start;
}

/** `time` is the most milliseconds to spend. A pause is not counted, and nor is the wait for the first slice. */
export async function searchInSlices(
  api: Api,
  guard: Guard,
  question: Question,
  time: number,
  control: Control,
): Promise<Progress> {
  const { gate, signal } = control;
  let deadline = Infinity;
  /** Returns whether the search has finished. */
  const slice = (search: Search): boolean => {
    const end = Math.min(deadline, performance.now() + SLICE);
    while (!search.step()) if (performance.now() >= end) return false;
    return true;
  };
  const start = (): [Search, boolean] => {
    deadline = performance.now() + time;
    const search = new api.Search(question);
    return [search, slice(search)];
  };

  const [search, isQuick] = await shareThread(() => guard(api, start));
  let finished = isQuick;
  while (!finished && !signal.aborted && performance.now() < deadline) {
    if (gate.isOpen) finished = await shareThread(() => guard(api, () => slice(search)));
    else deadline += await pause(control);
  }
  const findings = guard(api, () => {
    const found = search.findings();
    search.free();
    return found;
  });
  signal.throwIfAborted();
  return { findings, finished };
}
