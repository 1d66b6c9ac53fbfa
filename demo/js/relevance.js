/** Which of the builder's fields have an effect on the board being built. The others are hidden, and keep their values. */

import { find } from "./dom.js";

/** @type {Record<string, string>} */
const KINDS = {
  match: "A game against the computer, or for two people.",
  exercise: "Your position with a goal. The board marks every move.",
  puzzles: "The board makes its own proven puzzles, and never runs out.",
  diagram: "A picture of a position. Nobody can move.",
};

export const form = find("#options", HTMLFormElement);

/**
 * A group of radio buttons has a `value` too, and is used for nothing else.
 *
 * @param {string} name
 * @returns {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
export function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * @param {string} selector
 * @returns {boolean}
 */
function isTicked(selector) {
  return find(selector, HTMLInputElement, form).checked;
}

/**
 * A hidden field is disabled too, which keeps it out of the design.
 *
 * @returns {void}
 */
export function showRelevant() {
  const kind = field("kind").value;
  const [isMatch, isPuzzles, isDiagram] = [kind === "match", kind === "puzzles", kind === "diagram"];
  const hasRecord = (isMatch || isDiagram) && field("record").value.trim() !== "";
  const hasComputer = isMatch && !hasRecord && field("opponent").value !== "human";
  // An exercise has its own button to start again, and no settings or tally.
  const canRestart = !isMatch || isTicked("[value=new]");
  const relevance = {
    size: !hasRecord,
    opponent: isMatch && !hasRecord,
    strategy: hasComputer,
    level: hasComputer && field("strategy").value === "ladder",
    first: hasComputer,
    goal: kind === "exercise",
    puzzle: isPuzzles,
    position: !isPuzzles && !hasRecord,
    marks: !isPuzzles,
    daily: isPuzzles,
    replay: isDiagram,
    "control-list": !isDiagram,
    seat: isMatch && !hasComputer,
    record: isMatch || isDiagram,
    storage: !isDiagram && canRestart,
    delay: hasComputer || !(isMatch || isDiagram),
    seed: hasComputer || (isPuzzles && !isTicked("[name=daily]")),
  };
  for (const [name, isRelevant] of Object.entries(relevance)) {
    const input = field(name);
    input.disabled = !isRelevant;
    /** @type {HTMLElement} */ (input.closest(".field, label, fieldset")).hidden = !isRelevant;
  }
  for (const control of ["settings", "tally"])
    find(`label:has([value=${control}])`, HTMLElement, form).hidden = !isMatch;
  find("#about-kind", HTMLElement).textContent = KINDS[kind] ?? "";
  find("#about-unsaved", HTMLElement).hidden = canRestart;
}
