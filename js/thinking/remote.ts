/** The one worker. Its memory holds the large tables, so it is started late and ended when idle. */

import { source as glue } from "build:glue";
import source from "build:worker";
import type { Finding } from "../types.js";
import type { Question } from "../wasm/api.js";
import { load } from "../wasm/runtime.js";
import type { Order } from "./worker.js";

const IDLE_TIME = 2000;
const START_TIME = 3000;

let worker: Worker | undefined;
let isRefused = typeof Worker === "undefined";
let idleTimer = 0;

/** Resolves to `null` if the worker fails or is cancelled. */
function ask(target: Worker, order: Order): Promise<Finding[] | null> {
  return new Promise((resolve) => {
    target.onmessage = ({ data }: MessageEvent<Finding[] | null>) => resolve(data);
    target.onerror = (event) => {
      event.preventDefault();
      resolve(null);
    };
    target.postMessage(order);
  });
}

function stop(): void {
  worker?.terminate();
  worker = undefined;
}

/** Only a blob worker that is handed the compiled module starts from another origin and from `file://`. */
async function start(): Promise<void> {
  let [url, timer] = ["", 0];
  try {
    url = URL.createObjectURL(new Blob([glue(), source], { type: "text/javascript" }));
    const module = await load();
    worker = new Worker(url);
    const timeout = new Promise<null>((resolve) => (timer = setTimeout(resolve, START_TIME, null)));
    isRefused = !(await Promise.race([ask(worker, { module }), timeout]));
  } catch {
    isRefused = true;
  }
  clearTimeout(timer);
  URL.revokeObjectURL(url);
  if (isRefused) stop();
}

/** Resolves to `null` if the page allows no worker, or if it fails. Calls must not overlap. */
export async function searchInWorker(
  question: Question,
  deadline: number,
  signal?: AbortSignal,
): Promise<Finding[] | null> {
  clearTimeout(idleTimer);
  if (!worker && !isRefused) await start();
  if (!worker) return null;

  const cancel = (): void => worker?.postMessage("cancel" satisfies Order);
  signal?.addEventListener("abort", cancel);
  const findings = signal?.aborted ? null : await ask(worker, { question, time: deadline - performance.now() });
  signal?.removeEventListener("abort", cancel);

  if (findings || signal?.aborted) idleTimer = setTimeout(stop, IDLE_TIME);
  else stop();
  return findings;
}
