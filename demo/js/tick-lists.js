/** The builder's lists of choices for Settings: a tick for each, which write a hidden field. All ticked is the default. */

/** @import { GameName } from "../dist/index.js" */

import { find } from "./dom.js";
import { field, tick, wordsFor } from "./fields.js";
import { rowOf } from "./published.js";

/** Each list's attribute, and the attribute whose values it chooses from. */
const LISTS = { sizes: "size", strategies: "strategy" };

/**
 * @param {string} name
 * @returns {HTMLInputElement[]}
 */
function ticksOf(name) {
  return [...find(`#${name}-ticks`, HTMLElement).querySelectorAll("input")];
}

/** @returns {GameName} */
const game = () => /** @type {GameName} */ (field("game").value);

/**
 * Makes the ticks agree with the fields.
 *
 * @returns {void}
 */
export function showTickLists() {
  for (const [name, single] of Object.entries(LISTS)) {
    const chosen = field(name).value.match(/[^\s,]+/g);
    const usual = rowOf(game(), single)?.values ?? [];
    // A link may name a value that has no tick, such as a 4x3 board.
    const values = [...new Set([...usual, ...(chosen ?? [])])];
    if (String(ticksOf(name).map(({ value }) => value)) !== String(values))
      find(`#${name}-ticks`, HTMLElement).replaceChildren(
        ...values.map((value) => tick(wordsFor(single, value), { value })),
      );
    for (const input of ticksOf(name)) input.checked = (chosen ?? usual).includes(input.value);
  }
}

for (const [name, single] of Object.entries(LISTS)) {
  find(`#${name}-ticks`, HTMLElement).addEventListener("input", () => {
    const ticked = ticksOf(name).flatMap(({ checked, value }) => (checked ? value : []));
    // Settings needs one choice, so the last tick comes back.
    if (ticked.length > 0)
      field(name).value = String(ticked) === String(rowOf(game(), single)?.values) ? "" : ticked.join(" ");
  });
}
