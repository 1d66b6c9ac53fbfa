/** The Puzzles page: today's puzzle, then an endless run. The board makes, judges and saves them itself. */

import { find } from "./dom.js";
import { recall, remember } from "./memory.js";
import { choose, chosen, chosenGame, form, readAddress, writeAddress } from "./puzzle-choice.js";

/** Everyone has the same puzzle of the day, so its size and grade are fixed. */
const DAILY = { puzzle: "medium", seed: "daily", size: "4" };

const onward = find("#onward", HTMLElement);

/**
 * Counts a solved puzzle of a run, unless it is the last one solved again.
 *
 * @param {string} run
 * @param {string} solution
 * @returns {void}
 */
function count(run, solution) {
  if (recall(`last:${run}`) === solution) return;
  remember(`last:${run}`, solution);
  remember(`count:${run}`, String(Number(recall(`count:${run}`)) + 1));
}

/** @returns {void} */
function show() {
  const [game, grade] = [chosenGame(), chosen("grade")];
  const isDaily = grade === "today";
  const { puzzle, size } = isDaily ? DAILY : { puzzle: grade, size: chosen("size") };
  const run = `${game}:${grade}`;
  const board = Object.assign(document.createElement(game), isDaily ? DAILY : { puzzle, size }, {
    storageKey: isDaily ? "puzzles-today" : `puzzles-${grade}-${size}`,
    controls: "new undo hint review help",
    coordinates: true,
  });

  /** @returns {void} */
  function showProgress() {
    const today = new Date().toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
    const solved = Number(recall(`count:${run}`));
    find("#heading", HTMLElement).textContent = isDaily
      ? today
      : `${solved} ${grade} ${solved === 1 ? "puzzle" : "puzzles"} solved`;
    onward.hidden = !isDaily || board.state?.verdict !== "solved";
  }
  let start = "";
  for (const type of /** @type {const} */ (["gameready", "gamestart", "gameundo"]))
    board.addEventListener(type, showProgress);
  board.addEventListener("gamestart", ({ detail }) => (start = detail.state.moves.join(" ")));
  board.addEventListener("gameverdict", ({ detail }) => {
    if (detail.verdict === "solved") count(run, start || detail.state.moves.join(" "));
    showProgress();
  });

  find("#stage", HTMLElement).replaceChildren(board);
  find("#size-field", HTMLElement).hidden = isDaily;
  find("#worksheet", HTMLAnchorElement).search = String(new URLSearchParams({ game, grade: puzzle, size }));
  showProgress();
  writeAddress();
}

form.addEventListener("input", show);
find("button", HTMLElement, onward).addEventListener("click", () => {
  choose("grade", DAILY.puzzle);
  show();
  find("#heading", HTMLElement).focus();
});
readAddress();
show();
