/**
 * The workers. Each runs one search at a time, and the scheduler limits how many there are.
 *
 * A worker's memory holds a large table and never shrinks, so a worker is started late and ended when idle.
 */

import { source as glue } from "build:glue";
import source from "build:worker";
import type { Timer } from "../timing.js";
import type { Finding } from "../types.js";
import type { Question } from "../wasm/api.js";
import { load } from "../wasm/runtime.js";
import type { Control } from "./gate.js";
import type { Order } from "./worker.js";

const IDLE_TIME = 2000;
const START_TIME = 3000;

/** The last to finish is at the end. It is used first, so that the others can end. */
const idle: { worker: Worker; timer: Timer }[] = [];
let isRefused = typeof Worker === "undefined";
/** Other starts wait for the first, so that a page that allows no worker reports one violation. */
let firstStart: Promise<unknown> | undefined;

export function areWorkersRefused(): boolean {
  return isRefused;
}

/** Resolves to `null` if the worker fails or is cancelled. */
function ask(worker: Worker, order: Order): Promise<Finding[] | null> {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Finding[] | null>) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(null);
    };
    worker.postMessage(order);
  });
}

/** Only a blob worker that is handed the compiled module starts from another origin and from `file://`. */
async function start(): Promise<Worker | undefined> {
  let url = "";
  let timer: Timer | undefined;
  let worker: Worker | undefined;
  try {
    url = URL.createObjectURL(new Blob([glue(), source], { type: "text/javascript" }));
    const module = await load();
    worker = new Worker(url);
    const timeout = new Promise<null>((resolve) => (timer = setTimeout(resolve, START_TIME, null)));
    if (await Promise.race([ask(worker, { module }), timeout])) return worker;
  } catch {
    // Trusted Types, and some browsers' CSP, refuse a worker by throwing.
  } finally {
    clearTimeout(timer);
    if (url) URL.revokeObjectURL(url);
  }
  worker?.terminate();
  isRefused = true;
  return undefined;
}

async function take(): Promise<Worker | undefined> {
  if (!firstStart && !isRefused) return (firstStart = start());
  await firstStart;
  const resting = idle.pop();
  clearTimeout(resting?.timer);
  return resting?.worker ?? (isRefused ? undefined : start());
}

function rest(worker: Worker): void {
  const end = (): void => {
    idle.splice(idle.indexOf(resting), 1);
    worker.terminate();
  };
  const resting = { worker, timer: setTimeout(end, IDLE_TIME) };
  idle.push(resting);
}

/** Resolves to `null` if the page allows no worker, if the worker fails, or if the search is cancelled. */
export async function searchInWorker(
  question: Question,
  timeLeft: () => number,
  { gate, signal }: Control,
): Promise<Finding[] | null> {
  const worker = await take();
  if (!worker) return null;

  let findings = null;
  if (!signal.aborted) {
    const tell = (order: Order): void => worker.postMessage(order);
    const cancel = (): void => tell("cancel");
    const answer = ask(worker, { question, time: timeLeft() });
    if (!gate.isOpen) tell("pause");
    gate.onchange = () => tell(gate.isOpen ? "resume" : "pause");
    signal.addEventListener("abort", cancel);
    findings = await answer;
    gate.onchange = undefined;
    signal.removeEventListener("abort", cancel);
  }
  if (findings || signal.aborted) rest(worker);
  else worker.terminate();
  return findings;
}
