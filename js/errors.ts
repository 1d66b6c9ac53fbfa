import type { ErrorCode, GameError } from "./types.js";

/** What Rust throws when it refuses something. */
type Refusal = Pick<GameError, "code" | "message">;

export function gameError(code: ErrorCode, message: string, cause?: unknown): GameError {
  return Object.assign(new Error(message, cause === undefined ? {} : { cause }), { code });
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return typeof (thrown as Partial<Refusal> | null)?.code === "string";
}
