/** The builder's lists of choices for Settings: a tick for each, which write a hidden field. All ticked is the default. */

/** @import { GameName } from "../dist/index.js" */

import { find } from "./dom.js";
import { field, tick, wordsFor } from "./fields.js";
import { fill } from "./options.js";
import { rowOf } from "./published.js";

/** Each list's attribute, and the attribute whose values it chooses from. */
const LISTS = { sizes: "size", strategies: "strategy" };

/** @type {(name: string) => HTMLElement} */
const holderOf = (name) => find(`#${name}-ticks`, HTMLElement);

/** @type {(name: string) => HTMLInputElement[]} */
const ticksOf = (name) => [...holderOf(name).querySelectorAll("input")];

/**
 * @param {string} single
 * @returns {{ usual: string[], fallback: string, chosen: string }} Its values, its default, and the one to start with.
 */
function choicesOf(single) {
  const row = rowOf(/** @type {GameName} */ (field("game").value), single);
  const fallback = row?.default ?? "";
  return { usual: row?.values ?? [], fallback, chosen: field(single).value || fallback };
}

/**
 * Makes the ticks agree with the fields.
 *
 * @returns {void}
 */
export function showTickLists() {
  for (const [name, single] of Object.entries(LISTS)) {
    const { usual, chosen } = choicesOf(single);
    const listed = field(name).value.match(/[^\s,]+/g) ?? [...usual, chosen];
    // A value may have no tick yet, such as a 4x3 board.
    const values = [...new Set([...usual, ...listed])];
    if (String(ticksOf(name).map(({ value }) => value)) !== String(values))
      holderOf(name).replaceChildren(...values.map((value) => tick(wordsFor(single, value), { value })));
    for (const input of ticksOf(name)) input.checked = listed.includes(input.value);
  }
}

// The board starts with one of its list's choices, so whichever field was not changed gives way.
for (const [name, single] of Object.entries(LISTS)) {
  holderOf(name).addEventListener("input", () => {
    const { usual, fallback, chosen } = choicesOf(single);
    const ticked = ticksOf(name).flatMap(({ checked, value }) => (checked ? value : []));
    const [first] = ticked;
    // Settings needs one choice, so the last tick comes back.
    if (!first) return;
    field(name).value = String(ticked) === String(usual) ? "" : ticked.join(" ");
    if (!ticked.includes(chosen)) fill(single, first === fallback ? "" : first);
  });
  field(single).addEventListener("input", () => {
    const { chosen } = choicesOf(single);
    const listed = field(name).value;
    if (listed && !listed.split(/[\s,]+/).includes(chosen)) field(name).value = `${listed} ${chosen}`;
  });
}
