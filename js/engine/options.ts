/** Checks what a caller passes to the engine, so that nothing is ignored in silence. Rust checks the values. */

import { gameError } from "../errors.js";
import { type Textual, toText } from "../text.js";

/** The names of a call's options. The compiler checks that they are exactly those of its interface. */
export type OptionNames<Options> = Record<keyof Options, true>;

const LONGEST_QUOTE = 40;

function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Such as `Object`, `Array` or `AbortSignal`. Unlike `instanceof`, this also holds for a value from another frame. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function describe(value: unknown): string {
  if (typeof value === "string") return `"${shorten(value)}"`;
  return typeof value === "number" || typeof value === "boolean" ? String(value) : `a value of type ${kindOf(value)}`;
}

/** `usage` is the call as it should be written, such as `play(move)`, and `extra` the arguments after its last. */
export function refuseExtraArguments(usage: string, extra: readonly unknown[]): void {
  const unknown = extra.find((argument) => argument !== undefined);
  if (unknown !== undefined)
    throw gameError("bad-setting", `${describe(unknown)} is an argument too many: use ${usage}`);
}

/**
 * Returns a call's options, or throws `bad-setting` with the call as it should be written.
 *
 * `call` has `options` where they go, as in `createGame(game, options)`. `given` is the arguments from there on.
 */
export function checkOptions<Options extends object>(
  call: string,
  names: OptionNames<Options>,
  [options, ...extra]: readonly [options?: Options | null, ...extra: unknown[]],
): Partial<Options> {
  const usage = call.replace("options", `{ ${Object.keys(names).join(", ")} }`);
  const refuse = (fault: string): Error => gameError("bad-setting", `${fault}: use ${usage}`);
  const given = options ?? {};
  if (kindOf(given) !== "Object") throw refuse(`${describe(given)} is not an object of options`);
  refuseExtraArguments(usage, extra);

  const unknown = Object.keys(given).find((name) => !Object.hasOwn(names, name));
  if (unknown !== undefined) throw refuse(`${describe(unknown)} is not an option`);
  const { signal } = given as { signal?: Partial<AbortSignal> | null };
  if (signal !== undefined && signal !== null && !signal.throwIfAborted)
    throw gameError("bad-setting", `signal is ${describe(signal)}: use the signal of an AbortController`);
  return given;
}

/** An option as text. One that is absent or blank, as from an empty form field, means the default. */
export function optional(value: Textual | null | undefined): string | undefined {
  const text = value === undefined || value === null ? "" : toText(value);
  return text.trim() === "" ? undefined : text;
}

/** Whether an option is `word`, in any case or width. */
export function isWord(text: string, word: string): boolean {
  return text.normalize("NFKC").trim().toLowerCase() === word;
}

export function timeOr(fallback: number, time: number | undefined): number {
  if (optional(time) === undefined) return fallback;
  if (typeof time === "number" && time >= 0) return time;
  throw gameError("bad-setting", `time="${String(time)}" is not a time: use milliseconds, such as 1000`);
}
