/** The builder's starting position: its two fields, the boards that fill them by clicks, and Clear. */

/** @import { Design } from "./design.js" */

import { createGame } from "../dist/engine.js";
import { showComposer } from "./composer.js";
import { find } from "./dom.js";
import { closeEditor, openEditor } from "./editor.js";
import { field, form } from "./fields.js";
import { sizeText } from "./games.js";
import { fill, readForm } from "./options.js";
import { placementOf, writeSetup } from "./placement.js";

const composer = find("#composer", HTMLElement);
const undoClear = find("#undo-clear", HTMLButtonElement);

/** The button that opens each tool, and what is said under the tool. */
const TOOLS = {
  composer: { button: find("#compose", HTMLButtonElement), about: "Move for both sides; the code follows." },
  editor: { button: find("#edit", HTMLButtonElement), about: "The code follows each change." },
};

/** @type {keyof TOOLS | undefined} Which stands in the preview's place. */
let tool;
/** Aborted when the tool is closed or opened again. */
let opening = new AbortController();
/** What Clear took away. */
let cleared = { setup: "", position: "" };
/** @type {() => void} */
let report;

/**
 * @param {typeof cleared} start
 * @returns {void}
 */
function write({ setup, position }) {
  field("setup").value = setup;
  field("position").value = position;
}

/**
 * Empties both fields, in a way that Undo clear takes back.
 *
 * @returns {void}
 */
function clear() {
  cleared = { setup: field("setup").value, position: field("position").value };
  write({ setup: "", position: "" });
  undoClear.hidden = false;
}

/**
 * A tool does not open while the typed position has a fault, because its first change would replace that text.
 *
 * @param {Design} design
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
async function openTool(design, signal) {
  const { size, setup, position } = Object.fromEntries(design.attributes);
  const typed = await createGame(design.game, { size, setup, position }).catch(() => undefined);
  if (signal.aborted) return;
  if (!typed) {
    closeEditor();
    composer.replaceChildren("Put the position right, or clear it, to go on from it.");
  } else if (tool === "composer") {
    await showComposer(composer, design, typed.state, (moves) => {
      field("position").value = moves;
      undoClear.hidden = true;
      report();
    });
  } else {
    composer.replaceChildren();
    openEditor(placementOf(typed.state), (placement) => {
      // The editor's position has the moves in it, but not their order.
      if (field("position").value) clear();
      field("setup").value = writeSetup(placement);
      // A drawing had its own size.
      if (!size && sizeText(placement.size) !== "3") fill("size", sizeText(placement.size));
      report();
    });
  }
}

/**
 * Shows the preview, or the open tool with what the form now holds.
 *
 * @returns {void}
 */
export function showTool() {
  opening.abort();
  opening = new AbortController();
  if (field("position").disabled) tool = undefined;
  for (const [name, { button }] of Object.entries(TOOLS)) button.setAttribute("aria-pressed", String(name === tool));
  find("#stage", HTMLElement).hidden = Boolean(tool);
  find("#about-composing", HTMLElement).hidden = !tool;
  find("#about-composing span", HTMLElement).textContent = tool ? TOOLS[tool].about : "";
  if (tool !== "editor") closeEditor();
  if (tool !== "composer") composer.replaceChildren();
  if (tool) void openTool(readForm(), opening.signal);
}

/**
 * @param {keyof TOOLS | undefined} next
 * @returns {void}
 */
function chooseTool(next) {
  tool = next === tool ? undefined : next;
  showTool();
  const heading = find(".preview h2", HTMLElement);
  heading.focus({ preventScroll: true });
  // Where the preview stands under the form, it would change out of sight.
  if (heading.offsetTop > form.offsetTop) heading.scrollIntoView();
}

/**
 * @param {() => void} onChange Called when a tool or a button has changed the fields.
 * @returns {void}
 */
export function watchStart(onChange) {
  report = onChange;
}

TOOLS.composer.button.addEventListener("click", () => chooseTool("composer"));
TOOLS.editor.button.addEventListener("click", () => chooseTool("editor"));
find("#composed", HTMLElement).addEventListener("click", () => chooseTool(undefined));
find("#clear", HTMLElement).addEventListener("click", () => {
  if (!field("setup").value && !field("position").value) return;
  clear();
  report();
  showTool();
});
undoClear.addEventListener("click", () => {
  write(cleared);
  undoClear.hidden = true;
  find("#clear", HTMLElement).focus();
  report();
  showTool();
});
form.addEventListener("input", ({ target }) => {
  if (["game", "setup", "position"].includes(/** @type {HTMLInputElement} */ (target).name)) undoClear.hidden = true;
});
