/** The form that chooses puzzles. It is kept in the address, so that a reload or a link shows the same ones. */

/** @import { GameName } from "../dist/index.js" */

import { find } from "./dom.js";
import { gameNamed } from "./games.js";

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
  for (const [name, value] of new URLSearchParams(location.search)) choose(name, value);
}

/** @returns {void} */
export function writeAddress() {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  history.replaceState(null, "", `?${new URLSearchParams(fields)}`);
}

form.addEventListener("submit", (event) => event.preventDefault());
