/** The worker's own script. It answers every order but a cancellation with one message. */

import type { Api, Question } from "../wasm/api.js";
import { searchInSlices } from "./slices.js";

export type Order = { module: WebAssembly.Module } | { question: Question; time: number } | "cancel";

/** `remote.ts` puts the glue's source in front of this script. */
declare const instantiate: (module: WebAssembly.Module) => Api;

let api: Api;
let running: AbortController | undefined;

onmessage = ({ data: order }: MessageEvent<Order>) => {
  if (order === "cancel") {
    running?.abort();
  } else if ("module" in order) {
    api = instantiate(order.module);
    postMessage([]);
  } else {
    running = new AbortController();
    searchInSlices(api, (_, work) => work(), order.question, order.time, running.signal).then(
      ({ findings }) => postMessage(findings),
      () => postMessage(null),
    );
  }
};
onmessageerror = () => postMessage(null);
