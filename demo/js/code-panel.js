/** The builder's result: the design in the chosen format, and the buttons that copy or download it. */

/** @import { Offer } from "./exports.js" */

import { copyText } from "./clipboard.js";
import { titleOf } from "./design.js";
import { create, find, messageOf } from "./dom.js";
import { download, fileName } from "./download.js";
import { iframe, link, snippet } from "./exports.js";
import { oneFile } from "./one-file.js";

const FORMATS = { snippet, iframe, link };

const code = find("#code", HTMLElement);
const block = find(".output pre", HTMLElement);
const copy = find("#copy", HTMLButtonElement);
const outcome = find("#copied", HTMLElement);
const open = find("#open", HTMLAnchorElement);
const save = find("#one-file", HTMLButtonElement);
const refusal = find("#refusal", HTMLElement);

/**
 * Only a design that has passed its checks.
 *
 * @type {Offer | undefined}
 */
let offered;

/**
 * The picture would fill the panel, so its line is cut short on screen. It is still copied whole.
 *
 * @param {string} text
 * @returns {(string | HTMLElement)[]}
 */
function withShortPicture(text) {
  return text
    .split(/(^ *<svg .*$)/m)
    .map((piece, index) => (index % 2 ? create("span", { className: "cut" }, piece) : piece));
}

/** @returns {void} */
function showFormat() {
  const format = /** @type {keyof FORMATS} */ (find("[name=format]:checked", HTMLInputElement).value);
  code.replaceChildren(...(offered ? withShortPicture(FORMATS[format](offered)) : []));
  block.classList.toggle("empty", !offered);
  outcome.textContent = "";
  copy.disabled = save.disabled = !offered;
  if (offered) open.href = link(offered);
  else open.removeAttribute("href");
  for (const name of Object.keys(FORMATS)) find(`#about-${name}`, HTMLElement).hidden = name !== format;
}

/**
 * @param {Offer} offer
 * @returns {void}
 */
export function offerCode(offer) {
  offered = offer;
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
copy.addEventListener("click", async () => (outcome.textContent = await copyText(code)));
save.addEventListener("click", async () => {
  if (!offered) return;
  try {
    const name = fileName(`${titleOf(offered.design)} game`, "html");
    download(name, new Blob([await oneFile(offered)], { type: "text/html" }));
  } catch (error) {
    outcome.textContent = `The file could not be made: ${messageOf(error)}.`;
  }
});
