/** Keeps the builder's preview, code and address in step with its form. */

/** @import { GameElement } from "../dist/index.js" */
/** @import { Design } from "./design.js" */

import { copyCode, showCode } from "./code-panel.js";
import { createBoard, readDesign, writeDesign } from "./design.js";
import { find } from "./dom.js";
import { logEvents } from "./event-log.js";
import { disableUnused, fillForm, form, offerChoices, position, readForm } from "./options.js";

const stage = find("#stage", HTMLElement);
const problems = find("#problems", HTMLElement);
const composing = find("#compose", HTMLButtonElement);

/** @returns {boolean} */
function isComposing() {
  return composing.getAttribute("aria-pressed") === "true";
}

/**
 * A board on which the visitor moves for both sides, and whose moves become the design's position.
 *
 * @param {Design} design
 * @returns {GameElement}
 */
function createComposer(design) {
  const attributes = design.attributes.filter(([name]) => name === "size" || name === "position");
  const board = createBoard({ ...design, attributes });
  Object.assign(board, { opponent: "human", controls: "undo", coordinates: true });
  for (const type of /** @type {const} */ (["gamemove", "gameundo"])) {
    board.addEventListener(type, ({ detail }) => {
      position.value = detail.state.moves.join(" ");
      problems.textContent = "";
      publish();
    });
  }
  return board;
}

/** @returns {void} */
function publish() {
  const design = readForm();
  showCode(design);
  history.replaceState(null, "", `?${writeDesign(design)}`);
}

/** @returns {void} */
function rebuild() {
  disableUnused();
  const board = isComposing() ? createComposer(readForm()) : createBoard(readForm());
  // A preview that resumed a saved match would not show what a new visitor sees.
  board.storage = "none";
  problems.textContent = "";
  stage.replaceChildren(board);
  publish();
}

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "game") {
    offerChoices(readForm().game);
    position.value = "";
  }
  rebuild();
});
composing.addEventListener("click", () => {
  composing.setAttribute("aria-pressed", String(!isComposing()));
  find("#about-composing", HTMLElement).hidden = !isComposing();
  rebuild();
  stage.scrollIntoView({ block: "nearest" });
});
find("#clear", HTMLButtonElement).addEventListener("click", () => {
  position.value = "";
  rebuild();
});
find("#formats", HTMLElement).addEventListener("input", publish);
find("#copy", HTMLButtonElement).addEventListener("click", copyCode);
stage.addEventListener("gameerror", ({ detail }) => problems.append(`${detail.message}. `));
logEvents(stage, find("#log", HTMLElement));

fillForm(readDesign(new URLSearchParams(location.search)));
rebuild();
