import type { ErrorCode, GameError } from "./types.js";

/** What Rust throws or reports when it refuses something. */
export interface Refusal {
  code: ErrorCode;
  message: string;
}

export function gameError(code: ErrorCode, message: string, cause?: unknown): GameError {
  return Object.assign(new Error(message, cause === undefined ? {} : { cause }), { code });
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof (thrown as Partial<Refusal> | null)?.code === "string";
}
