/** Works out results by replaying moves. A code never says that a task was solved. */

/** @import { EngineState, GameName, Goal, Player } from "../../dist/engine.js" */
/** @import { Attempt, Homework, Task, Work } from "./model.js" */

import { createGame } from "../../dist/engine.js";
import { optionsOf } from "./model.js";
import { tasksFor } from "./places.js";

/** @typedef {"unaided" | "helped" | "missed" | "untried"} Result */

/** @type {Record<Result, string>} Signs that need no colour and no language. */
export const SIGNS = { unaided: "✓", helped: "(✓)", missed: "✗", untried: "–" };

/** @type {(result: Result | undefined) => boolean} */
export const isSolved = (result) => result === "unaided" || result === "helped";

/**
 * @param {Task} task
 * @param {string[]} [moves]
 * @returns {Promise<EngineState>}
 */
export async function stateAfter(task, moves) {
  return (await createGame(task.game, optionsOf(task, moves))).state;
}

/**
 * As in an exercise, enough boxes to be sure of the goal count as reaching it.
 *
 * @param {Pick<EngineState, "size" | "over" | "winner"> & { game: GameName, scores: Partial<Record<Player, number>> }} state
 * @param {Player | null} player
 * @param {Goal} goal
 * @returns {boolean}
 */
export function hasReached({ game, size, over, winner, scores }, player, goal) {
  if (over) return winner === player || (winner === null && goal === "draw");
  const lead = 2 * ((player && scores[player]) ?? 0) - size.columns * size.rows;
  return game === "dots-and-boxes" && (goal === "win" ? lead > 0 : lead >= 0);
}

/**
 * @param {Task} task
 * @param {Attempt} attempt
 * @returns {Promise<Result>}
 */
export async function resultOf(task, { moves, miss, isHelped }) {
  if (moves.length === 0) return miss || isHelped ? "missed" : "untried";
  const { turn: pupil } = await stateAfter(task);
  if (!hasReached(await stateAfter(task, moves), pupil, task.goal)) return "missed";
  return miss || isHelped ? "helped" : "unaided";
}

/**
 * It rejects if a move cannot be played.
 *
 * @param {Homework} homework
 * @param {Work} work
 * @returns {Promise<Result[]>}
 */
export function resultsOf(homework, { pupil, attempts }) {
  return Promise.all(
    tasksFor(homework, pupil).map((task, index) => resultOf(task, /** @type {Attempt} */ (attempts[index]))),
  );
}

/**
 * A task that was solved with help is worth half.
 *
 * @param {Result[]} results
 * @returns {number} From 0 to 100.
 */
export function scoreOf(results) {
  const points = results.reduce((sum, result) => sum + { unaided: 1, helped: 0.5, missed: 0, untried: 0 }[result], 0);
  return Math.round((100 * points) / Math.max(results.length, 1));
}
