/** A teacher's own position: pasted in any form that the engine reads, played out on a board, or both. */

/** @import { GameElement, GameName } from "../../dist/index.js" */
/** @import { PuzzleItem, Start } from "../homework/model.js" */

import { createGame, readMatch } from "../../dist/engine.js";
import { find, messageOf } from "../dom.js";
import { hasReached } from "../homework/marking.js";
import { MOST_FREE_PLACES, optionsOf } from "../homework/model.js";

/** A board gives itself this long to judge a pupil's move, so a position that takes longer makes a poor exercise. */
const PROOF_TIME = 5000;

const stage = find("#own-board", HTMLElement);
const text = find("#own-text", HTMLTextAreaElement);
const problem = find("#own-problem", HTMLElement);

/** @type {Promise<GameElement | undefined>} */
let showing = Promise.resolve(undefined);

/**
 * @param {GameName} game
 * @param {string} side
 * @returns {Promise<GameElement | undefined>}
 */
async function makeBoard(game, side) {
  const empty = { game, size: side, setup: null, moves: [] };
  const read = text.value.trim() ? await readMatch(text.value, { game, size: side }) : empty;
  const { size, setup, moves } = read;
  const board = Object.assign(document.createElement(read.game), { size, setup, opponent: "human", storage: "none" });
  Object.assign(board, { controls: "undo", coordinates: true, label: "Your position" });
  stage.replaceChildren(board);
  // Moves that are played, unlike those of `position`, can be undone back to the moment that the teacher wants.
  await Promise.all([board.ready, ...moves.map((move) => board.play(move))]);
  return board;
}

/**
 * @param {GameName} game
 * @param {string} side
 * @returns {void}
 */
export function showOwnBoard(game, side) {
  showing = showing.then(async () => {
    try {
      const board = await makeBoard(game, side);
      problem.textContent = "";
      return board;
    } catch (error) {
      problem.textContent = `That cannot be read: ${messageOf(error)}.`;
      return undefined;
    }
  });
}

/**
 * The position on the board, with the best result that can be forced as its goal. It rejects with the reason why not.
 *
 * @returns {Promise<PuzzleItem>}
 */
export async function ownPosition() {
  const state = (await showing)?.state;
  if (!state) throw new Error("Correct the position first, or empty its field.");
  if (state.over) throw new Error("That game is over. Press Undo until you reach the position that you want.");
  if (state.legalMoves.length > MOST_FREE_PLACES)
    throw new Error(`A position may have at most ${MOST_FREE_PLACES} undrawn lines.`);
  /** @type {Start} */
  const start = { game: state.game, size: state.size, setup: state.setup ?? "", position: state.moves };
  const game = await createGame(start.game, optionsOf(start));
  const { outcome: goal } = await game.hint({ time: PROOF_TIME });
  if (goal === null) throw new Error("That position could not be proven in five seconds. Play a few more moves.");
  if (goal === "loss")
    throw new Error("The player to move loses against best play, so there is nothing to find. Play or undo a move.");
  if (hasReached(game.state, game.state.turn, goal)) throw new Error("The player to move has enough boxes already.");
  return { kind: "puzzle", ...start, goal, idea: "" };
}
