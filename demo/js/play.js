/** Shows the board that a link from the builder describes, and nothing that would distract from it. */

import { readFields } from "./address.js";
import { createBoard, readDesign, titleOf, unknownValues } from "./design.js";
import { find } from "./dom.js";
import { gameNamed } from "./games.js";

const { fields: parameters, faults } = readFields(location.search);
const restart = find("#restart", HTMLButtonElement);

/**
 * @param {string} message
 * @returns {void}
 */
function report(message) {
  find("#problems", HTMLElement).append(`In this link, ${message}. `);
}

/** @returns {void} */
function showBoard() {
  const design = readDesign(parameters);
  const board = createBoard(design);
  const title = titleOf(design);
  find("h1", HTMLElement).textContent = title;
  document.title = `${title} · pencil-games`;

  board.addEventListener("gameerror", ({ detail }) => {
    if (detail.code.startsWith("bad-")) report(detail.message);
  });
  // A link may leave out the board's own button, and a finished match would then come back on every visit.
  // An exercise always has its own.
  if (!board.readOnly && !/new|all|true|^\s*$/i.test(board.controls)) {
    for (const type of /** @type {const} */ (["gameready", "gamestart", "gameundo", "gameover"]))
      board.addEventListener(
        type,
        ({ detail }) => (restart.hidden = !detail.state.over || detail.state.verdict !== null),
      );
    restart.addEventListener("click", () => board.newGame());
  }
  find("#stage", HTMLElement).append(board);
}

[...faults, ...unknownValues(parameters)].forEach(report);
// Without one of its fields, the board would not be the one that was sent.
if (faults.length === 0 && gameNamed(parameters.get("game") || "dots-and-boxes")) showBoard();
