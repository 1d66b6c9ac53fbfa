// Packs a wasm module as `js/wasm/runtime.ts` unpacks it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { transformSync } from "esbuild";
import { ROOT } from "../setup/shell.mjs";

// Node 20 cannot import TypeScript.
const { code } = transformSync(readFileSync(join(ROOT, "js/wasm/streams.ts"), "utf8"), { loader: "ts" });
const { HEADER_SIZE, OPCODES, STREAM_COUNT, joinStreams, visitCode } = await import(
  `data:text/javascript,${encodeURIComponent(code)}`
);

const CODE_SECTION = 10;

/** Where the contents of the code section start and end. */
function findCode(module) {
  for (let at = 8; at < module.length;) {
    const id = module[at++];
    let size = 0;
    for (let shift = 0, byte = 0x80; byte > 0x7f; shift += 7) size |= ((byte = module[at++]) & 0x7f) << shift;
    if (id === CODE_SECTION) return [at, at + size];
    at += size;
  }
  throw new Error("the wasm module has no code");
}

/** `opcodes` is that stream, as far as it is known. */
function sortCode(code, opcodes) {
  const streams = Array.from({ length: STREAM_COUNT }, () => []);
  let at = 0;
  const move = (stream) => {
    streams[stream].push(code[at]);
    return code[at++];
  };
  visitCode(code.length, move, () => opcodes[streams[OPCODES].length]);
  return streams;
}

/** Saves 23 kB of the gzipped tic-tac-toe.js, less the code that joins the streams again. */
function splitStreams(module) {
  const [start, end] = findCode(module);
  // A number's stream depends on the opcode after it, so a first pass finds the opcodes.
  const code = module.subarray(start, end);
  const streams = sortCode(code, sortCode(code, [])[OPCODES]);

  const parts = [
    Buffer.concat([module.subarray(0, start), module.subarray(end)]),
    ...streams.map((bytes) => Buffer.from(bytes)),
  ];
  const starts = streams.map((_, index) => HEADER_SIZE + Buffer.concat(parts.slice(0, index + 1)).length);
  return Buffer.concat([Buffer.from(Uint32Array.of(start, end, ...starts).buffer), ...parts]);
}

/** Zopfli writes the same format as zlib, far more slowly. It saves 14 kB of the gzipped tic-tac-toe.js. */
async function deflateWell(bytes) {
  const { default: zopfli } = await import("@gfx/zopfli");
  // It rethrows every uncaught error from inside its own minified source, which buries the message.
  for (const event of ["uncaughtException", "unhandledRejection"]) process.removeAllListeners(event);
  return zopfli.zlibAsync(bytes, { numiterations: 5, blocksplittingmax: 0 });
}

export async function pack(module, { isQuick }) {
  const packed = Buffer.from(await (isQuick ? deflateSync : deflateWell)(splitStreams(module))).toString("base64");
  if (!unpack(packed).equals(module)) throw new Error("the packed wasm does not unpack as it was");
  return packed;
}

export function unpack(packed) {
  return Buffer.from(joinStreams(Uint8Array.from(inflateSync(Buffer.from(packed, "base64"))).buffer));
}
