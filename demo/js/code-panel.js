/** The builder's result: the design in the chosen format, and a button that copies it. */

/** @import { Design } from "./design.js" */

import { copyText } from "./clipboard.js";
import { find } from "./dom.js";
import { iframe, link, snippet } from "./exports.js";

const FORMATS = { snippet, iframe, link };

const code = find("#code", HTMLElement);
const block = find(".output pre", HTMLElement);
const copy = find("#copy", HTMLButtonElement);
const copied = find("#copied", HTMLElement);
const open = find("#open", HTMLAnchorElement);
const refusal = find("#refusal", HTMLElement);

/**
 * Only a design that has passed its checks.
 *
 * @type {Design | undefined}
 */
let offered;

/** @returns {void} */
function showFormat() {
  const format = /** @type {keyof FORMATS} */ (find("[name=format]:checked", HTMLInputElement).value);
  code.textContent = offered ? FORMATS[format](offered) : "";
  block.classList.toggle("empty", !offered);
  copied.textContent = "";
  copy.disabled = !offered;
  if (offered) open.href = link(offered);
  else open.removeAttribute("href");
  for (const name of Object.keys(FORMATS)) find(`#about-${name}`, HTMLElement).hidden = name !== format;
}

/**
 * @param {Design} design
 * @returns {void}
 */
export function offerCode(design) {
  offered = design;
  refusal.hidden = true;
  block.hidden = false;
  showFormat();
}

/**
 * Takes the code away: for a reason, or while a design is being checked.
 *
 * @param {string} [problem]
 * @returns {void}
 */
export function withholdCode(problem) {
  offered = undefined;
  refusal.hidden = !problem;
  block.hidden = Boolean(problem);
  refusal.textContent = problem ? `There is nothing to copy yet. ${problem}` : "";
  showFormat();
}

find("#formats", HTMLElement).addEventListener("input", showFormat);
copy.addEventListener("click", async () => (copied.textContent = await copyText(code)));
