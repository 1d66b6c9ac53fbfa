/** Settles the promises that an element's methods return. */

import { gameError } from "../errors.js";
import type { GameError, State } from "../types.js";
import type { Command, Report, ViewCommand } from "../wasm/protocol.js";

export interface Call {
  type: (Command | ViewCommand)["type"];
  resolve(value: unknown): void;
  reject(error: GameError): void;
}

/** The return type makes the compiler check that Rust reports every field that the public type promises. */
export function stateOf({ matchState, elementState }: Report): Record<keyof State, unknown> {
  return { ...matchState, ...elementState };
}

/** What a call resolves to, or `null` while it must wait for a search. It throws if the wait has become pointless. */
function resultOf({ type }: Call, report: Report): unknown {
  if (type !== "hint" && type !== "review") return report.awaitsPuzzle ? null : stateOf(report);
  const isAwaited = type === "hint" ? report.awaitsHint : report.awaitsReview;
  const result = type === "hint" ? report.elementState.hint : report.review;
  if (result ?? isAwaited) return result;
  throw gameError("unavailable", `the position changed before the ${type} was ready`);
}

export class Calls {
  #waiting: Call[] = [];

  /** Takes in the report of a command, which `call` sent if it came from a method. */
  update(report: Report, call: Call | undefined): void {
    if (call && report.refusal) call.reject(gameError(report.refusal.code, report.refusal.message));
    else if (call) this.#waiting.push(call);

    for (const waiting of this.#waiting.splice(0)) {
      try {
        const result = resultOf(waiting, report);
        if (result) waiting.resolve(structuredClone(result));
        else this.#waiting.push(waiting);
      } catch (error) {
        waiting.reject(error as GameError);
      }
    }
  }

  rejectAll(error: () => GameError): void {
    for (const call of this.#waiting.splice(0)) call.reject(error());
  }
}
