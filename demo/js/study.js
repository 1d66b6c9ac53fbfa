/** The Study page: it has either a board or the editor on show, and each new subject is an entry in the history. */

/** @import { FoundMatch } from "../dist/index.js" */
/** @import { Placement } from "./placement.js" */
/** @import { Position } from "./study/subject.js" */

import { createGame, readMatch } from "../dist/engine.js";
import { find, messageOf } from "./dom.js";
import { closeEditor, openEditor, resizeEditor } from "./editor.js";
import { canRunBoards } from "./hidden-board.js";
import { placementOf, writeSetup } from "./placement.js";
import { chosenBoard, showBoardChoice } from "./study/board-choice.js";
import { offerPosition } from "./study/onward.js";
import { receiveTexts } from "./study/receiving.js";
import { followBoard, positionOnBoard, showMatch, showSideLine, stage } from "./study/stage.js";
import { START, addressText, positionAddress, readText, stepIn } from "./study/subject.js";

const editButton = find("#edit", HTMLButtonElement);
const linkProblem = find("#link-problem", HTMLElement);

/**
 * What the editor holds, once something in it has been changed.
 *
 * @type {Position | undefined}
 */
let edited;

/**
 * Leaves what is on show in the history, so that the browser's Back button returns to it.
 *
 * @returns {void}
 */
function beginEntry() {
  history.pushState(null, "");
  linkProblem.textContent = "";
}

/**
 * @param {boolean} isEditing
 * @returns {void}
 */
function setEditing(isEditing) {
  edited = undefined;
  stage.hidden = isEditing;
  editButton.textContent = isEditing ? "Analyse it" : "Edit the position";
  editButton.disabled = false;
  if (!isEditing) closeEditor();
}

/**
 * @param {FoundMatch} match
 * @param {number} [step]
 * @param {FoundMatch} [original] The match that it is a side line of.
 * @returns {Promise<void>}
 */
function show(match, step, original) {
  setEditing(false);
  showBoardChoice(match);
  return original ? showSideLine(original, match, step) : showMatch(match, step);
}

/**
 * @param {Position} position
 * @returns {Promise<FoundMatch>}
 */
function matchFrom(position) {
  return readMatch(positionAddress(position));
}

/**
 * @param {Placement} placement
 * @returns {void}
 */
function takeEdit(placement) {
  if (!edited) beginEntry();
  edited = { game: placement.game, size: placement.size, setup: writeSetup(placement) || null, moves: [] };
  showBoardChoice(edited);
  void offerPosition(edited, positionAddress(edited));
}

/** @returns {Promise<void>} */
async function startEditing() {
  const { game, size, setup, moves } = positionOnBoard() ?? START;
  const { state } = await createGame(game, { size, setup, position: moves });
  setEditing(true);
  openEditor(placementOf(state), takeEdit);
  scrollTo(0, 0);
}

/** @returns {Promise<void>} */
async function finishEditing() {
  if (edited) {
    // The message beside the button says what is wrong with a position that cannot be read.
    const match = await matchFrom(edited).catch(() => undefined);
    if (!match) return;
    await show(match);
  } else {
    setEditing(false);
    followBoard();
  }
  scrollTo(0, 0);
}

/** @returns {Promise<void>} */
async function openAddress() {
  linkProblem.textContent = "";
  try {
    const text = addressText();
    const original = history.state?.original ? await readMatch(history.state.original) : undefined;
    await (text ? show(await readText(text, START), stepIn(text), original) : show(await matchFrom(START)));
  } catch (error) {
    if (!(await canRunBoards(linkProblem))) return;
    // The damaged link stays in the history, for whoever can mend it.
    beginEntry();
    linkProblem.textContent = `This link cannot be opened: ${messageOf(error)}.`;
    await show(await matchFrom(START));
  }
}

editButton.addEventListener("click", () => void (stage.hidden ? finishEditing() : startEditing()));
find("#board-choice", HTMLFormElement).addEventListener("change", async () => {
  if (stage.hidden) return resizeEditor(chosenBoard());
  beginEntry();
  await show(await matchFrom({ ...START, ...chosenBoard() }));
});
receiveTexts(async (text) => {
  const match = await readText(text, chosenBoard());
  beginEntry();
  await show(match, stepIn(text));
});
addEventListener("popstate", () => void openAddress());
void openAddress();
