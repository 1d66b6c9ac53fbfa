/** What every command is made of. */

import type { GameName } from "../engine.js";

export const GAMES: readonly GameName[] = ["dots-and-boxes", "tic-tac-toe"];

export interface Flag {
  /** What stands for its value in the help. A flag without one is a switch. */
  value?: string;
  short?: string;
  help: string;
}

export type Flags = Record<string, Flag>;

/** The flags that were given, as they were typed. The engine checks the values. */
export type Values<Known extends Flags> = {
  [Name in keyof Known]?: Known[Name] extends { value: string } ? string : boolean;
};

export interface Result {
  text: string;
  json: unknown;
}

export interface Command<Known extends Flags = Flags> {
  summary: string;
  /** What follows the command's name, for the help. */
  operands: string;
  flags: Known;
  example: string;
  run(operands: string[], values: Values<Known>): Promise<Result>;
}

/** A mistake in how the command was called. Like the engine's refusals, it has a `code`. */
export class UsageError extends Error {
  readonly code = "bad-usage";
}

export function readGame(word: string | undefined): GameName {
  const game = GAMES.find((name) => name === word);
  if (game) return game;
  const fault = word === undefined ? "no game is named" : `"${word}" is not a game`;
  throw new UsageError(`${fault}: use ${GAMES.join(" or ")}`);
}

export function refuseExtraOperands([extra]: readonly string[]): void {
  if (extra !== undefined)
    throw new UsageError(`"${extra}" is an argument too many: put quotes round a value that has spaces`);
}
