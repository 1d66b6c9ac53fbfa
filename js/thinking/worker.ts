/** A worker's own script. It runs one search at a time, and answers the module and each question with one message. */

import type { Glue } from "build:glue";
import type { Api, Question } from "../wasm/api.js";
import { Gate } from "./gate.js";
import { searchInSlices } from "./slices.js";

export type Order =
  { module: WebAssembly.Module } | { question: Question; time: number } | "pause" | "resume" | "cancel";

/** `pool.ts` puts the glue's source in front of this script. */
declare const createGlue: () => Glue;

let api: Api;
const gate = new Gate();
let running: AbortController | undefined;

onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order === "cancel") {
    running?.abort();
  } else if (order === "pause" || order === "resume") {
    gate.isOpen = order === "resume";
  } else if ("module" in order) {
    const glue = createGlue();
    api = glue.attach(new WebAssembly.Instance(order.module, glue.imports));
    postMessage([]);
  } else {
    running = new AbortController();
    gate.isOpen = true;
    searchInSlices(api, (_, work) => work(), order.question, order.time, { gate, signal: running.signal }).then(
      ({ findings }) => postMessage(findings),
      () => postMessage(null),
    );
  }
};
onmessageerror = () => postMessage(null);
