/**
 * Decides which searches run. There is one scheduler for all the boards of a script.
 *
 * The most urgent searches run, one for each lane. A search that loses its lane is paused, and keeps its progress as
 * long as there is memory for its table. Otherwise it is cancelled, and starts again later.
 */

import { type Control, Gate } from "./gate.js";
import { areWorkersRefused } from "./pool.js";

/** Most urgent first. */
const URGENCIES = [
  // Its time runs from the asking, so it shares a core rather than wait for one.
  "deadline",
  // A person is waiting for it.
  "asked",
  // It is the computer's move.
  "reply",
  // A page is waiting for it.
  "awaited",
  // Nobody is waiting for it.
  "background",
  // It does not run at all.
  "paused",
] as const;

export type Urgency = (typeof URGENCIES)[number];

export interface Priority {
  urgency: Urgency;
  /** Of searches that are equally urgent, the lowest `place` goes first, and then the oldest. */
  place: number;
}

/** A search that has started holds a table of up to 32 MB, so this many stay within 128 MB. */
const MOST_STARTED = 4;

interface Entry {
  priority: () => Priority;
  start(): void;
  /** From its start until it has stopped, which is a little after it is cancelled. */
  attempt?: { gate: Gate; controller: AbortController } | undefined;
}

/** Oldest first. */
const entries = new Set<Entry>();
/** Searches that wait to be anything but paused. */
const sleepers = new Set<() => void>();

/** With more than two cores, one is left to the page. */
function countLanes(): number {
  if (areWorkersRefused()) return 1;
  const cores = globalThis.navigator?.hardwareConcurrency || 2;
  return Math.min(cores > 2 ? cores - 1 : cores, MOST_STARTED);
}

/** Call it whenever a search's priority has changed. */
export function reschedule(): void {
  for (const wake of sleepers) wake();

  const ranked = [...entries].map((entry) => ({ entry, ...entry.priority() }));
  ranked.sort((a, b) => URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency) || a.place - b.place);
  const running = ranked
    .filter(
      ({ urgency }, index) => urgency !== "paused" && index < (urgency === "deadline" ? MOST_STARTED : countLanes()),
    )
    .map(({ entry }) => entry);
  const overtaken = ranked.map(({ entry }) => entry).filter((entry) => entry.attempt && !running.includes(entry));

  for (const { attempt } of overtaken) if (attempt) attempt.gate.isOpen = false;
  for (const { attempt } of overtaken.slice(MOST_STARTED - running.length)) attempt?.controller.abort();
  // A cancelled search frees its worker within a slice, which is sooner and cheaper than starting another.
  const isWorkerDue = [...entries].some(({ attempt }) => attempt?.controller.signal.aborted);
  for (const entry of running) {
    if (entry.attempt) entry.attempt.gate.isOpen = true;
    else if (!isWorkerDue) entry.start();
  }
}

/** Resolves once `priority` is not paused, or `signal` has aborted. */
export function whenUnpaused(priority: () => Priority, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      if (priority().urgency === "paused" && !signal.aborted) return;
      sleepers.delete(wake);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    sleepers.add(wake);
    signal.addEventListener("abort", wake);
    wake();
  });
}

/** Runs `search` when its turn comes, and again if it had to be cancelled. It must obey the control that it is given. */
export function schedule<Result>(
  search: (control: Control) => Promise<Result>,
  priority: () => Priority,
  signal: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const leave = (): void => {
      entries.delete(entry);
      signal.removeEventListener("abort", cancel);
    };
    const cancel = (): void => {
      reject(signal.reason as Error);
      if (entry.attempt) entry.attempt.controller.abort();
      else leave();
      reschedule();
    };
    const run = async (): Promise<void> => {
      const [gate, controller] = [new Gate(), new AbortController()];
      entry.attempt = { gate, controller };
      const result = search({ gate, signal: controller.signal });
      const willRestart = await result.then(
        () => false,
        () => controller.signal.aborted && !signal.aborted,
      );
      if (!willRestart) {
        resolve(result);
        leave();
      }
      entry.attempt = undefined;
      reschedule();
    };
    const entry: Entry = { priority, start: () => void run() };
    entries.add(entry);
    signal.addEventListener("abort", cancel);
    reschedule();
  });
}
