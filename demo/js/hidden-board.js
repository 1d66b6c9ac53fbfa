/** Asking a board that nobody sees, where a page has no other need of the engine. */

/** @import { GameElement, GameName } from "../dist/index.js" */

/**
 * @template Answer
 * @param {GameName} game
 * @param {Record<string, unknown>} properties
 * @param {(board: GameElement) => Promise<Answer>} ask
 * @returns {Promise<Answer>}
 */
export async function withHiddenBoard(game, properties, ask) {
  const board = Object.assign(document.createElement(game), { hidden: true, storage: "none" }, properties);
  document.body.append(board);
  try {
    return await ask(board);
  } finally {
    board.remove();
  }
}

/**
 * Whether boards work in this browser. If not, it says why in `problem`.
 *
 * @param {HTMLElement} problem
 * @returns {Promise<boolean>}
 */
export async function canRunBoards(problem) {
  try {
    await withHiddenBoard("tic-tac-toe", {}, (board) => board.ready);
    return true;
  } catch {
    problem.textContent = "This page needs WebAssembly, which is turned off in this browser, or too old.";
    return false;
  }
}
