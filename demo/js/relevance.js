/** Which of the builder's fields have an effect on the board being built. The others are hidden, and keep their values. */

import { find } from "./dom.js";
import { field, form } from "./fields.js";

/** @type {Record<string, string>} */
const KINDS = {
  match: "A game against the computer, or for two people.",
  exercise: "Your position with a goal. The board marks every move.",
  puzzles: "The board makes its own proven puzzles, and never runs out.",
  diagram: "A picture of a position. Nobody can move.",
  analysis: "The visitor moves for both sides, and sees what every move is worth.",
};

/**
 * @param {string} selector
 * @returns {boolean}
 */
function isTicked(selector) {
  return find(selector, HTMLInputElement, form).checked;
}

/**
 * @param {HTMLElement} input
 * @returns {HTMLElement} What holds the input and its label.
 */
function holderOf(input) {
  return input.closest(".field, label, fieldset") ?? input;
}

/**
 * A hidden field is disabled too, which keeps it out of the design.
 *
 * @returns {void}
 */
export function showRelevant() {
  const kind = field("kind").value;
  const [isMatch, isPuzzles, isDiagram] = [kind === "match", kind === "puzzles", kind === "diagram"];
  const hasControls = !isDiagram && kind !== "analysis";
  const takesRecord = isMatch || !hasControls;
  const hasRecord = takesRecord && field("record").value.trim() !== "";
  const hasComputer = isMatch && !hasRecord && field("opponent").value !== "human";
  // An exercise has its own button to start again, and no settings or tally.
  const canRestart = !isMatch || isTicked("[value=new]");
  const hasSettings = isMatch && !hasRecord && isTicked("[value=settings]");
  const relevance = {
    size: !hasRecord,
    opponent: isMatch && !hasRecord,
    strategy: hasComputer,
    level: hasComputer && field("strategy").value === "ladder",
    first: isMatch && !hasRecord,
    goal: kind === "exercise",
    puzzle: isPuzzles,
    idea: isPuzzles,
    setup: !isPuzzles && !hasRecord,
    position: !isPuzzles && !hasRecord,
    marks: !isPuzzles,
    daily: isPuzzles,
    replay: isDiagram,
    "control-list": hasControls,
    sizes: hasSettings && !field("position").value.trim() && !field("setup").value.trim(),
    strategies: hasSettings,
    seat: isMatch && !hasComputer,
    record: takesRecord,
    storage: !isDiagram && canRestart,
    "storage-key": !isDiagram && canRestart && field("storage").value !== "none",
    delay: hasComputer || !takesRecord,
    seed: hasComputer || (isPuzzles && !isTicked("[name=daily]")),
  };
  for (const [name, isRelevant] of Object.entries(relevance)) {
    const input = field(name);
    input.disabled = !isRelevant;
    holderOf(input).hidden = !isRelevant;
  }
  for (const control of ["settings", "tally"])
    holderOf(find(`[name=controls][value=${control}]`, HTMLElement, form)).hidden = !isMatch;
  const computerFirst = find("#first [value=computer]", HTMLOptionElement);
  computerFirst.disabled = field("opponent").value === "human";
  if (computerFirst.disabled && computerFirst.selected) field("first").value = "";
  find("#about-kind", HTMLElement).textContent = KINDS[kind] ?? "";
  find("#about-unsaved", HTMLElement).hidden = canRestart;
}
