/** Searches without blocking the page. */

import type { Finding } from "../types.js";
import type { Question } from "../wasm/api.js";
import { current, guard } from "../wasm/runtime.js";
import { type Control, Gate } from "./gate.js";
import { searchInWorker } from "./pool.js";
import { type Priority, reschedule, schedule, whenUnpaused } from "./scheduler.js";
import { SLICE, searchInSlices } from "./slices.js";

/** A search with no more time than this would spend most of it starting a worker. */
const TOO_SHORT_FOR_A_WORKER = 50;

export interface Thought {
  question: Question;
  /** The most milliseconds to spend. Waiting for other searches counts only where the urgency is `deadline`. */
  time: number;
  /** It is read again at each `reschedule()`. */
  priority: () => Priority;
  signal?: AbortSignal | undefined;
}

/** Most searches finish in one slice on the page, and never wait for another. The rest start again when scheduled. */
export async function think(thought: Thought): Promise<Finding[]> {
  const { question, time, priority, signal = new AbortController().signal } = thought;
  const deadline = performance.now() + time;
  await whenUnpaused(priority, signal);
  signal.throwIfAborted();
  const isShort = time <= TOO_SHORT_FOR_A_WORKER;
  const first = await searchInSlices(current(), guard, question, isShort ? time : SLICE, { gate: new Gate(), signal });
  if (first.finished || isShort) return first.findings;

  const timeLeft = (): number =>
    priority().urgency === "deadline" ? Math.max(deadline - performance.now(), TOO_SHORT_FOR_A_WORKER) : time - SLICE;
  const search = async (control: Control): Promise<Finding[]> => {
    const findings = await searchInWorker(question, timeLeft, control);
    if (findings) return findings;
    // There are fewer lanes once workers have turned out to be refused.
    reschedule();
    control.signal.throwIfAborted();
    return (await searchInSlices(current(), guard, question, timeLeft(), control)).findings;
  };
  return schedule(search, priority, signal);
}
