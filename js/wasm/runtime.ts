/** The one wasm instance that everything in a script shares, and its replacement after a trap. */

import { type Glue, createGlue } from "build:glue";
import packed from "build:wasm";
import { gameError, isRefusal } from "../errors.js";
import type { Api } from "./api.js";
import { joinStreams } from "./streams.js";

let loading: Promise<WebAssembly.Module> | undefined;
let compiled: WebAssembly.Module;
let instance: Api | undefined;

/**
 * The wasm is stored deflated, because base64 hides its repetition from a server's compression. Even zlib's deflate
 * saves 40 kB of the gzipped tic-tac-toe.js.
 */
function unpack(): Promise<ArrayBuffer> {
  const text = atob(packed());
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  void writer.write(bytes);
  void writer.close();
  return new Response(inflater.readable).arrayBuffer();
}

async function whyUnavailable(): Promise<string> {
  if (typeof WebAssembly === "undefined") return "WebAssembly is missing or switched off in this browser";
  const emptyModule = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
  return WebAssembly.instantiate(emptyModule).then(
    () => "this browser is too old to run the game's WebAssembly",
    () => "the page's Content-Security-Policy blocks WebAssembly: add 'wasm-unsafe-eval' to script-src",
  );
}

function adopt(glue: Glue, made: WebAssembly.Instance): Api {
  instance = glue.attach(made);
  instance.reportPanics();
  return instance;
}

async function compile(): Promise<WebAssembly.Module> {
  try {
    compiled = await WebAssembly.compile(joinStreams(await unpack()));
    const glue = createGlue();
    // Before version 115, Chrome refuses `new WebAssembly.Instance` on a page for a module of more than 4 kB.
    adopt(glue, await WebAssembly.instantiate(compiled, glue.imports));
    return compiled;
  } catch (cause) {
    throw gameError("wasm-unavailable", await whyUnavailable(), cause);
  }
}

export function load(): Promise<WebAssembly.Module> {
  return (loading ??= compile());
}

/** The instance in use, or a new one after a trap. `load()` must have resolved. */
export function current(): Api {
  if (instance) return instance;
  try {
    const glue = createGlue();
    return adopt(glue, new WebAssembly.Instance(compiled, glue.imports));
  } catch (cause) {
    throw gameError("internal", "the game's WebAssembly failed and could not start again, so reload the page", cause);
  }
}

/** Whether this instance can still be used, which it cannot after a trap. */
export function isCurrent(api: Api | undefined): boolean {
  return api !== undefined && api === instance;
}

/**
 * Runs `work`, which calls into `api`, and turns whatever it throws into a `GameError`.
 *
 * Anything but a refusal has left that instance half-way through a call, so it is not used again.
 */
export function guard<T>(api: Api, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (isRefusal(thrown)) throw gameError(thrown.code, thrown.message);
    if (instance === api) instance = undefined;
    throw gameError("internal", `the game's WebAssembly failed: ${String(thrown)}`, thrown);
  }
}
