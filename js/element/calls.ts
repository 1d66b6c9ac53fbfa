/** Settles the promises that an element's methods return. */

import { gameError } from "../errors.js";
import type { GameError } from "../types.js";
import type { Report } from "../wasm/api.js";

export interface Call {
  command: string;
  resolve(value: unknown): void;
  reject(error: GameError): void;
}

/** What a call resolves to, or `null` while it must wait for a search. It throws if the wait has become pointless. */
function resultOf({ command }: Call, report: Report): unknown {
  if (command !== "hint" && command !== "review") return report.state;
  const isAwaited = command === "hint" ? report.awaitsHint : report.awaitsReview;
  if (report[command] ?? isAwaited) return report[command];
  throw gameError("unavailable", `the position changed before the ${command} was ready`);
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
