/**
 * The wasm is stored with its code sorted into streams of like bytes, which deflate a tenth smaller than the code does.
 * The build splits it with `visitCode`, and a page joins it with the same, so any bytes at all come back as they were.
 *
 * What is stored: where the code starts and ends, and where each stream starts, as 32-bit numbers; the module without
 * its code; then the streams.
 */

const OPCODES = 0;
const LOCALS_READ = 1;
const LOCALS_WRITTEN = 2;
const OFFSETS = 3;
const CONSTANTS = 4;
const BRANCHES = 5;
export const STREAM_COUNT = 6;
export const HEADER_SIZE = 4 * (2 + STREAM_COUNT);

/** Calls `move` with the stream of each byte of code, in order. `move` returns that byte, or 0 after the last. */
export function visitCode(move: (stream: number) => number, isDone: () => boolean): void {
  const moveNumber = (stream: number): void => {
    while (move(stream) > 0x7f);
  };
  while (!isDone()) {
    const opcode = move(OPCODES);
    if (opcode >= 0x20 && opcode <= 0x22) {
      // `local.get`, `local.set` and `local.tee`.
      moveNumber(opcode === 0x20 ? LOCALS_READ : LOCALS_WRITTEN);
    } else if (opcode >= 0x28 && opcode <= 0x3e) {
      // A load or a store has an alignment, which nearly follows from the opcode, and an offset.
      move(OPCODES);
      moveNumber(OFFSETS);
    } else if (opcode === 0x41 || opcode === 0x42) {
      moveNumber(CONSTANTS);
    } else if (opcode === 0x0c || opcode === 0x0d) {
      moveNumber(BRANCHES);
    } else if (opcode === 0x10) {
      // What is called must not be taken for an opcode.
      moveNumber(OPCODES);
    }
  }
}

export function joinStreams(stored: ArrayBuffer): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(stored);
  const [start, end, ...next] = new Uint32Array(stored, 0, HEADER_SIZE / 4) as unknown as [number, number, ...number[]];
  const module = new Uint8Array(bytes.length - HEADER_SIZE);
  module.set(bytes.subarray(HEADER_SIZE, HEADER_SIZE + start));
  module.set(bytes.subarray(HEADER_SIZE + start, next[0]), end);
  let at = start;
  visitCode(
    (stream) => (at < end ? (module[at++] = bytes[(next[stream] as number)++] as number) : 0),
    () => at >= end,
  );
  return module;
}
