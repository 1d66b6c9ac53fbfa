/** The form that chooses puzzles. It is kept in the address, so that a reload or a link shows the same ones. */

/** @import { GameName } from "../dist/index.js" */

import { readFields, replaceAddress } from "./address.js";
import { find } from "./dom.js";
import { gameNamed } from "./games.js";
import { agreeOnIdea, listIdeas } from "./idea-field.js";

export const form = find("#choice", HTMLFormElement);

/**
 * @param {string} name
 * @returns {string}
 */
export function chosen(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value;
}

/** @returns {GameName} */
export function chosenGame() {
  return gameNamed(chosen("game")) ?? "dots-and-boxes";
}

/**
 * Sets a field, unless it is a list that lacks the value.
 *
 * @param {string} name
 * @param {string} value
 * @returns {void}
 */
export function choose(name, value) {
  const field = /** @type {HTMLInputElement | HTMLSelectElement | null} */ (form.elements.namedItem(name));
  if (!field || (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value)))
    return;
  field.value = name === "game" ? (gameNamed(value) ?? "") : value;
}

/** @returns {void} */
export function readAddress() {
  for (const [name, value] of readFields(location.search).fields) choose(name, value);
  agreeOnIdea(form, "idea");
}

/** @returns {void} */
export function writeAddress() {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]).filter(([, value]) => value);
  replaceAddress(`?${new URLSearchParams(fields)}`);
}

listIdeas(find("#idea", HTMLSelectElement));
// This listener is added before a page's own, which therefore reads fields that agree.
form.addEventListener("input", ({ target }) => {
  find("#idea-note", HTMLElement).textContent = agreeOnIdea(form, /** @type {HTMLInputElement} */ (target).name);
});
form.addEventListener("submit", (event) => event.preventDefault());
