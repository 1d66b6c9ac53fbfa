/** The Idea field of a form that also has a game, a grade and a size. Not every grade and board has every idea. */

import { IDEAS, ideaNamed, smallestBoardFor } from "./ideas.js";

/**
 * Fills the list with the ideas of both games. `agreeOnIdea` hides those of the other game.
 *
 * @param {HTMLSelectElement} list
 * @returns {void}
 */
export function listIdeas(list) {
  list.replaceChildren(
    new Option("Any idea", ""),
    ...Object.entries(IDEAS).map(([name, { title }]) => new Option(title, name)),
  );
}

/**
 * Makes the four fields agree. What was just changed stays, and the others give way to it.
 *
 * @param {HTMLFormElement} form
 * @param {string} changed The name of a field.
 * @returns {string} A sentence on what gave way, or nothing.
 */
export function agreeOnIdea(form, changed) {
  const field = (/** @type {string} */ name) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
  const [game, grade, size, list] = [field("game"), field("grade"), field("size"), field("idea")];
  const idea = ideaNamed(list.value);
  let note = "";
  if (idea) {
    const smallest = smallestBoardFor(list.value);
    const hasGrade = idea.grades.some((name) => name === grade.value);
    const hasRoom = Number(size.value) >= smallest;
    if (changed === "idea") {
      game.value = idea.game;
      if (!hasGrade) grade.value = idea.grades[0] ?? "";
      if (!hasRoom) size.value = String(smallest);
    } else if (idea.game !== game.value || grade.value === "today") {
      list.value = "";
    } else if (!hasGrade || !hasRoom) {
      list.value = "";
      const needs = hasGrade
        ? `on boards of ${smallest} × ${smallest} or more`
        : `in ${idea.grades.join(" and ")} puzzles`;
      note = `“${idea.title}” comes only ${needs}, so these are on any idea.`;
    }
  }
  // Safari shows a hidden option all the same, so it is also disabled.
  for (const option of list.options)
    option.hidden = option.disabled = (ideaNamed(option.value)?.game ?? game.value) !== game.value;
  return note;
}
