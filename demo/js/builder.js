/** Keeps the builder's preview, code and address in step with its form. */

/** @import { GameElement } from "../dist/index.js" */
/** @import { Design } from "./design.js" */
/** @import { Frame } from "./fallback.js" */

import { readFields, replaceAddress } from "./address.js";
import { offerCode, withholdCode } from "./code-panel.js";
import { createBoard, loadLanguage, readDesign, unknownValues, withShortSetup, writeDesign } from "./design.js";
import { find, messageOf } from "./dom.js";
import { draftName, readDrafts, startGame, switchGame, writeDrafts } from "./drafts.js";
import { logEvents } from "./event-log.js";
import { makeFallback, measureFrame, pictureOptions } from "./fallback.js";
import { field, form } from "./fields.js";
import { ideaNamed, smallestBoardFor } from "./ideas.js";
import { fill, fillForm, readForm } from "./options.js";
import { offerPicture } from "./picture-buttons.js";
import { followSettings } from "./preview-settings.js";
import { showRelevant } from "./relevance.js";
import { saveName, withOwnSave } from "./save-name.js";
import { showTool, watchStart } from "./start-fields.js";
import { showTickLists } from "./tick-lists.js";
import { appraise } from "./worth.js";

const stage = find("#stage", HTMLElement);
const problems = find("#problems", HTMLElement);
const worth = find("#worth", HTMLElement);

/** Aborted when the design changes, so that nothing found about an earlier one is shown. */
let checking = new AbortController();

/**
 * Why the design cannot be handed over, or an empty string.
 *
 * @param {Design} design
 * @param {GameElement} board Its preview, which checks the values.
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
async function findProblem(design, board, signal) {
  let faults = "";
  board.addEventListener("gameerror", ({ detail }) => (faults += `${detail.message}. `));
  const { over } = await board.ready;
  signal.throwIfAborted();
  const { readonly, analysis, setup, position, goal } = Object.fromEntries(design.attributes);
  if (over && (position || setup) && readonly === undefined && analysis === undefined)
    return "This position is finished, so nobody could play it. Take back a move, or make it a diagram.";
  if (faults || !goal) return faults;

  worth.textContent = "Proving the position…";
  const found = await appraise(design, signal);
  signal.throwIfAborted();
  worth.textContent = found.worth;
  return found.problem;
}

/**
 * Rejects with the reason why the design cannot be handed over.
 *
 * @param {Design} design
 * @param {GameElement} board Its preview, just made.
 * @param {AbortSignal} signal
 * @returns {Promise<Frame>}
 */
async function check(design, board, signal) {
  const framing = Promise.all([board.ready, loadLanguage(design)]).then(() => measureFrame(board, stage));
  const [problem, frame] = await Promise.all([findProblem(design, board, signal), framing]);
  if (problem) throw new Error(problem);
  return frame;
}

/**
 * Writes what the form holds into the address and, once it has passed its checks, into the code.
 *
 * @param {GameElement} board
 * @param {Promise<Frame>} checked
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function publish(board, checked, signal) {
  const design = readForm();
  replaceAddress(`?${new URLSearchParams([...writeDesign(design), ...writeDrafts()])}`);
  const name = saveName(design, draftName);
  find("#storage-key", HTMLInputElement).placeholder = name;
  withholdCode();
  offerPicture();
  try {
    const fallback = await makeFallback(design, await checked);
    signal.throwIfAborted();
    offerCode({ design: withOwnSave(withShortSetup(design, board.state), name), fallback });
    const options = pictureOptions(design);
    offerPicture(() => [design.game, board.puzzle ? { ...options, record: board.state?.record } : options]);
  } catch (error) {
    if (signal.aborted) return;
    problems.textContent = messageOf(error);
    withholdCode(messageOf(error));
  }
}

/** @returns {void} */
function preview() {
  checking.abort();
  checking = new AbortController();
  const [design, { signal }] = [readForm(), checking];
  problems.textContent = worth.textContent = "";

  const board = createBoard(design);
  // A preview that resumed a saved match would not show what a new visitor sees.
  if (["", "local", "session"].includes(board.getAttribute("storage") ?? "")) board.storage = "none";
  board.removeAttribute("storage-key");
  stage.replaceChildren(board);
  const checked = check(design, board, signal);
  void publish(board, checked, signal);
  followSettings(board, () => {
    if (signal.aborted) return;
    showRelevant();
    showTickLists();
    void publish(board, checked, signal);
  });
}

/** @returns {void} */
function rebuild() {
  showRelevant();
  showTickLists();
  preview();
  showTool();
}

/**
 * Not every difficulty and board has every idea, so they give way to one that has just been chosen.
 *
 * @param {string} name
 * @returns {void}
 */
function makeRoomFor(name) {
  const grades = ideaNamed(name)?.grades ?? [];
  if (!grades[0]) return;
  if (!grades.some((grade) => grade === field("puzzle").value)) fill("puzzle", grades[0]);
  const smallest = smallestBoardFor(name);
  if (smallest > 3 && !field("size").value) fill("size", String(smallest));
}

form.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "game") switchGame(readForm().game);
  if (name === "idea") makeRoomFor(value);
  rebuild();
});
watchStart(() => {
  showRelevant();
  preview();
});
logEvents(stage, find("#log", HTMLElement));

const { fields, faults } = readFields(location.search);
const linked = readDesign(fields);
for (const message of [...faults, ...unknownValues(fields)])
  find("#unknown", HTMLElement).append(`In this link, ${message}. `);
startGame(linked.game);
fillForm(linked);
readDrafts(fields);
rebuild();
find(".builder", HTMLElement).classList.remove("unfilled");
