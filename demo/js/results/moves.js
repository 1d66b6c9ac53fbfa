/** One pupil's moves in one task, on the board as that pupil saw it. */

/** @import { Result } from "../homework/marking.js" */
/** @import { Attempt, Homework, Task, Work } from "../homework/model.js" */

import { createGame } from "../../dist/engine.js";
import { create, find, messageOf } from "../dom.js";
import { isSolved } from "../homework/marking.js";
import { optionsOf } from "../homework/model.js";
import { tasksFor } from "../homework/places.js";
import words from "../homework/words/en.js";
import { placementOf, writeSetup } from "../placement.js";

/** A code does not say which of its last boxes the computer took for the pupil. */
const PUPILS_SIDE = "Pupil’s side";

const dialog = find("#moves", HTMLDialogElement);
const tries = find("#tries", HTMLElement);

/**
 * @param {Task} task
 * @param {string} title
 * @param {string[]} moves
 * @returns {Promise<HTMLElement>}
 */
async function oneTry(task, title, moves) {
  const game = await createGame(task.game, optionsOf(task));
  const pupil = game.state.turn;
  // As a setup, the moves that led to the task are nobody's.
  const start = { size: task.size, setup: writeSetup(placementOf(game.state)), position: moves };
  const written = moves.flatMap((move) => {
    const tag = game.state.turn === pupil ? "b" : "span";
    game.play(move);
    return [create(tag, {}, move), " "];
  });
  const names = pupil === "first" ? [PUPILS_SIDE, "Computer"] : ["Computer", PUPILS_SIDE];
  const board = Object.assign(document.createElement(task.game), start, { names, label: title });
  Object.assign(board, { readOnly: true, coordinates: true, controls: "review" });
  const line = create("p", { className: "line" }, ...(moves.length > 0 ? written : ["No move was made."]));
  return create("section", {}, create("h3", {}, title), line, board);
}

/**
 * @param {Homework} homework
 * @param {Work} work
 * @param {number} index Of the task.
 * @param {{ heading: string, result: Result }} cell
 * @returns {Promise<void>}
 */
export async function showMoves(homework, { pupil, attempts }, index, { heading, result }) {
  const task = /** @type {Task} */ (tasksFor(homework, pupil)[index]);
  const { moves, miss, isHelped } = /** @type {Attempt} */ (attempts[index]);
  const help = miss ? "It took more than one try." : "A hint or an undo helped.";
  const unfinished = result === "missed" && !miss ? "It was started, and not finished." : "";
  find("h2", HTMLElement, dialog).textContent = heading;
  find("#outcome", HTMLElement).textContent =
    `${words[result]}. ${isSolved(result) && (miss || isHelped) ? help : unfinished}`;
  const last = isSolved(result) ? "The solution" : result === "untried" ? "The position" : "Where it was left";
  try {
    const shown = [
      ...(miss ? [oneTry(task, miss.length > 0 ? "The first try that failed" : "The first try, given up", miss)] : []),
      ...(miss && moves.length === 0 ? [] : [oneTry(task, last, moves)]),
    ];
    tries.replaceChildren(...(await Promise.all(shown)));
  } catch (error) {
    tries.replaceChildren(create("p", { className: "problem" }, `These moves cannot be played: ${messageOf(error)}.`));
  }
  dialog.showModal();
}

dialog.addEventListener("close", () => tries.replaceChildren());
