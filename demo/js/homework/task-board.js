/** The board of one task. It saves nothing itself: it opens from the pupil's attempt, and reports each change to it. */

/** @import { GameElement, State } from "../../dist/index.js" */
/** @import { Attempt, Task } from "./model.js" */

import { hasReached, isSolved, resultOf, stateAfter } from "./marking.js";
import { optionsOf } from "./model.js";

/**
 * @param {Attempt} attempt
 * @param {string[]} moves Those of a try that has failed.
 * @returns {Attempt}
 */
export function afterFailure(attempt, moves) {
  return { moves: [], miss: attempt.miss ?? moves, isHelped: attempt.isHelped };
}

/**
 * @param {Task} task
 * @param {Attempt} attempt
 * @param {State} state
 * @returns {Attempt}
 */
function attemptAt(task, attempt, state) {
  const moves = state.moves.slice(task.position.length);
  const isLost = state.verdict === "missed" || (state.over && !hasReached(state, "human", task.goal));
  return isLost ? afterFailure(attempt, moves) : { ...attempt, moves, isHelped: attempt.isHelped || state.assisted };
}

/**
 * @param {Task} task
 * @param {Attempt} attempt
 * @param {{ onChange: (attempt: Attempt) => void, onStuck: () => void, signal: AbortSignal }} listeners `onStuck` asks
 *   for a fresh board. `signal` says that this one is about to go.
 * @returns {Promise<GameElement>}
 */
export async function taskBoard(task, attempt, { onChange, onStuck, signal }) {
  const common = { ...optionsOf(task, attempt.moves), storage: "none", coordinates: true };
  const board = Object.assign(document.createElement(task.game), common);
  if (isSolved(await resultOf(task, attempt))) return Object.assign(board, { readOnly: true, controls: "review" });

  const [start, now] = await Promise.all([stateAfter(task), stateAfter(task, attempt.moves)]);
  const rules =
    task.kind === "puzzle"
      ? { goal: task.goal, controls: "new undo hint help" }
      : { strategy: task.strategy, level: task.level, controls: "undo hint help" };
  Object.assign(board, rules, { first: now.turn === start.turn ? "human" : "computer" });

  // The board is new, and knows nothing of the help on an earlier one. It may be replaced before it is ready.
  if (attempt.isHelped || attempt.miss) board.noteHelp().catch(() => undefined);

  let latest = attempt;
  let isSettled = false;

  /** @param {State | null} state */
  function follow(state) {
    // In a side line, the computer is showing the answer.
    if (!state || state.original || isSettled) return;
    // The first solution stands, whatever is played on the board afterwards.
    isSettled =
      state.verdict === "solved" || (state.over && state.verdict !== "missed" && hasReached(state, "human", task.goal));
    const next = attemptAt(task, latest, state);
    if (JSON.stringify(next) !== JSON.stringify(latest)) onChange((latest = next));
  }

  for (const type of /** @type {const} */ (["gameverdict", "gamechange"]))
    board.addEventListener(type, ({ detail }) => follow(detail.state), { signal });
  signal.addEventListener("abort", () => follow(board.state));

  // A pupil who left between a wrong move and its verdict comes back to a goal that is out of reach.
  board.addEventListener("gameerror", ({ detail }) => {
    if (detail.code !== "bad-setting" || task.kind !== "puzzle" || attempt.moves.length === 0 || signal.aborted) return;
    isSettled = true;
    onChange(afterFailure(latest, attempt.moves));
    onStuck();
  });
  return board;
}
