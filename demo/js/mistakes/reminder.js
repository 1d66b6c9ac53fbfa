import { find } from "../dom.js";
import { dueMistakes } from "./list.js";
import { storedMistakes } from "./store.js";

/**
 * Has the page's link to My mistakes say how many are due.
 *
 * @returns {void}
 */
export function showDueMistakes() {
  const { length } = dueMistakes(storedMistakes() ?? [], new Date());
  find("#mistakes", HTMLElement).textContent = length > 0 ? `My mistakes (${length} to do)` : "My mistakes";
}
