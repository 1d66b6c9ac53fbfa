/**
 * The wasm is stored with its code sorted into streams of like bytes, which deflate better.
 * The build splits it with `visitCode`, and a page joins it with the same, so any instructions come back as they were.
 *
 * What is stored: where the code starts and ends, and where each stream starts, as 32-bit numbers; the module without
 * its code; then the streams.
 */

export const OPCODES = 0;
// Each kind of number has two streams: one for its first byte, and the next for any more.
const CALLS = 1;
const SIZES = 3;
const OFFSETS = 5;
const CONSTANTS = 7;
const OPERANDS = 9;
const DECLARATIONS = 11;
const BRANCHES = 13;
const LOCALS_WRITTEN = 15;
const LOCALS_LOADED_FROM = 17;
const LOCALS_BEFORE_LOCAL = 19;
const LOCALS_BEFORE_CONSTANT = 21;
const LOCALS_READ = 23;
const BLOCK_TYPES = 25;
const ZEROS = 27;
const ADDENDS = 29;
export const STREAM_COUNT = 31;
export const HEADER_SIZE = 4 * (2 + STREAM_COUNT);

const isAccess = (opcode: number): boolean => opcode >= 0x28 && opcode <= 0x3e;

/** The stream for the number after `opcode`, if it has one. What a value is for shows in the opcode that is `next`. */
function streamAfter(opcode: number, next: number): number | undefined {
  switch (opcode) {
    case 0x20: // local.get
      if (next === 0x20) return LOCALS_BEFORE_LOCAL;
      if (next === 0x41) return LOCALS_BEFORE_CONSTANT;
      return isAccess(next) ? LOCALS_LOADED_FROM : LOCALS_READ;
    case 0x21: // local.set
    case 0x22: // local.tee
      return LOCALS_WRITTEN;
    case 0x41: // i32.const
    case 0x42: // i64.const
      // 0x6a is i32.add, and from 0x45 on come all comparisons and arithmetic.
      return next === 0x6a ? ADDENDS : next >= 0x45 ? OPERANDS : CONSTANTS;
    case 0x10: // call
      return CALLS;
    case 0x0c: // br
    case 0x0d: // br_if
      return BRANCHES;
    case 0x02: // block
    case 0x03: // loop
    case 0x04: // if
      return BLOCK_TYPES;
    case 0x23: // global.get
    case 0x24: // global.set
      return ZEROS;
  }
  return isAccess(opcode) ? OFFSETS : undefined;
}

/**
 * Calls `move` with the stream of each of `length` bytes of code, in order, and it returns that byte. `peek` returns
 * the next byte of `OPCODES` without moving it.
 */
export function visitCode(length: number, move: (stream: number) => number, peek: () => number): void {
  let at = 0;
  let end = length;
  const moveNumber = (stream: number): number => {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte > 0x7f && at < end; shift += 7, at++) {
      byte = move(shift ? stream + 1 : stream);
      value |= (byte & 0x7f) << shift;
    }
    return value;
  };
  for (let functions = moveNumber(SIZES); functions--; end = length) {
    end = moveNumber(SIZES) + at;
    for (let numbers = 2 * moveNumber(DECLARATIONS); numbers--;) moveNumber(DECLARATIONS);
    while (at < end) {
      const opcode = move(OPCODES);
      at++;
      // The alignment, which the build sets to 0.
      if (isAccess(opcode)) moveNumber(ZEROS);
      const stream = streamAfter(opcode, peek());
      if (stream) moveNumber(stream);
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
    end - start,
    (stream) => (module[at++] = bytes[(next[stream] as number)++] as number),
    () => bytes[next[OPCODES] as number] as number,
  );
  return module;
}
