/** The builder's result: the design in the chosen format, and a button that copies it. */

/** @import { Design } from "./design.js" */

import { find } from "./dom.js";
import { iframe, link, snippet } from "./exports.js";

const FORMATS = { snippet, iframe, link };

const code = find("#code", HTMLElement);
const copied = find("#copied", HTMLElement);

/**
 * @param {Design} design
 * @returns {void}
 */
export function showCode(design) {
  const format = /** @type {keyof FORMATS} */ (find("[name=format]:checked", HTMLInputElement).value);
  code.textContent = FORMATS[format](design);
  copied.textContent = "";
  find("#open", HTMLAnchorElement).href = link(design);
  for (const name of Object.keys(FORMATS)) find(`#about-${name}`, HTMLElement).hidden = name !== format;
}

/** @returns {Promise<void>} */
export async function copyCode() {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    copied.textContent = "Copied.";
  } catch {
    // A page that is not served securely has no clipboard, and a visitor may refuse it.
    getSelection()?.selectAllChildren(code);
    copied.textContent = "The browser would not copy it. It is selected for you to copy.";
  }
}
