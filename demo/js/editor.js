/** Sets up any position by clicks, in Study and in the builder. Its markup is _includes/editor.njk. */

/** @import { Seat } from "../dist/index.js" */
/** @import { Place, Placement } from "./placement.js" */

import { find } from "./dom.js";
import { EditorBoard, SIDES } from "./editor-board.js";
import { likelyTurn, press, startingPlacement, tidy } from "./placement.js";

const HELP = {
  "dots-and-boxes": "Click a line to draw or clear it, and a box to close it or change its owner.",
  "tic-tac-toe": "Click a square for X, again for O, and again to clear it.",
};

const holder = find("#editor", HTMLElement);
const undo = find("#undo-edit", HTMLButtonElement);
const board = new EditorBoard(pressPlace);

/** @type {Placement} */
let placement;
/** @type {Placement[]} */
let earlier = [];
/** Until someone says who moves in tic-tac-toe, the marks decide. */
let isTurnChosen = false;
/** @type {(placement: Placement) => void} */
let report;

/** @returns {void} */
function draw() {
  const { game, turn } = placement;
  board.show(placement);
  for (const [seat, { name }] of Object.entries(SIDES[game])) {
    find(`[name=turn][value=${seat}]`, HTMLInputElement, holder).checked = seat === turn;
    find(`#turn-${seat}`, HTMLElement).textContent = `${name} to move`;
  }
  for (const start of ["swedish", "icelandic"])
    find(`[value=${start}]`, HTMLElement, holder).hidden = game !== "dots-and-boxes";
  undo.setAttribute("aria-disabled", String(earlier.length === 0));
  find("#about-editor", HTMLElement).textContent = HELP[game];
}

/**
 * Changes the position in a way that Undo takes back.
 *
 * @param {Placement} next
 * @returns {void}
 */
function edit(next) {
  earlier.push(placement);
  placement = next;
  draw();
  report(placement);
}

/**
 * @param {Place} place
 * @returns {void}
 */
function pressPlace(place) {
  const next = press(placement, place);
  edit(next.game === "tic-tac-toe" && !isTurnChosen ? { ...next, turn: likelyTurn(next) } : next);
}

/**
 * @param {Placement} start
 * @param {(placement: Placement) => void} onChange
 * @returns {void}
 */
export function openEditor(start, onChange) {
  placement = start;
  earlier = [];
  isTurnChosen = start.turn !== likelyTurn(start);
  report = onChange;
  holder.hidden = false;
  draw();
}

/**
 * Another size keeps what still fits. Another game starts empty.
 *
 * @param {Pick<Placement, "game" | "size">} next
 * @returns {void}
 */
export function resizeEditor(next) {
  edit(next.game === placement.game ? tidy({ ...placement, ...next }) : startingPlacement(next));
}

/** @returns {void} */
export function closeEditor() {
  holder.hidden = true;
}

holder.prepend(board.element);
holder.addEventListener("input", ({ target }) => {
  isTurnChosen = true;
  edit({ ...placement, turn: /** @type {Seat} */ (/** @type {HTMLInputElement} */ (target).value) });
});
for (const start of /** @type {const} */ (["empty", "swedish", "icelandic"])) {
  find(`[value=${start}]`, HTMLElement, holder).addEventListener("click", () => {
    isTurnChosen = false;
    edit(startingPlacement(placement, start));
  });
}
undo.addEventListener("click", () => {
  placement = earlier.pop() ?? placement;
  draw();
  report(placement);
});
