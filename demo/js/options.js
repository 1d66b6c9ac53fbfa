/** The builder's form, read as a design and filled in from one. A choice left at its default is left out. */

/** @import { GameName } from "../dist/index.js" */
/** @import { Design } from "./design.js" */

import { ATTRIBUTES, readDesign } from "./design.js";
import { find } from "./dom.js";

/** Each game's choices, by the name on show. An empty value is the element's default. */
const CHOICES = {
  "dots-and-boxes": {
    size: {
      "2 × 2": "2",
      "3 × 3": "",
      "4 × 3": "4x3",
      "4 × 4": "4",
      "5 × 4": "5x4",
      "5 × 5": "5",
      "6 × 6": "6",
      "7 × 7": "7",
    },
    strategy: { Casual: "casual", Calm: "", Crafty: "crafty", Expert: "expert" },
  },
  "tic-tac-toe": {
    size: { "3 × 3": "", "4 × 4": "4", "5 × 5": "5" },
    strategy: { Easy: "easy", Medium: "", Unbeatable: "unbeatable" },
  },
};

export const form = find("#options", HTMLFormElement);
export const position = find("#position", HTMLTextAreaElement);

const controls = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=controls]")]);

/**
 * @param {string} name
 * @returns {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * Lists a game's sizes and strategies, with its defaults chosen.
 *
 * @param {GameName} game
 * @returns {void}
 */
export function offerChoices(game) {
  for (const [name, choices] of Object.entries(CHOICES[game])) {
    const options = Object.entries(choices).map(([text, value]) => new Option(text, value, !value, !value));
    field(name).replaceChildren(...options);
  }
}

/**
 * Turns off what would have no effect, which also keeps it out of the design.
 *
 * @returns {void}
 */
export function disableUnused() {
  const isDiagram = find("[name=readonly]", HTMLInputElement).checked;
  const hasComputer = !isDiagram && field("opponent").value !== "human";
  for (const name of ["opponent", "storage"]) field(name).disabled = isDiagram;
  for (const name of ["strategy", "first", "seed", "delay"]) field(name).disabled = !hasComputer;
  for (const control of controls) control.disabled = isDiagram && control.value !== "review";
}

/**
 * @param {FormData} data
 * @returns {string}
 */
function controlsValue(data) {
  const shown = data.getAll("controls");
  if (data.has("readonly")) return shown.join(" ");
  return shown.length === controls.length ? "" : shown.join(" ") || "none";
}

/** @returns {Design} */
export function readForm() {
  const data = new FormData(form);
  data.set("controls", controlsValue(data));
  data.set("position", position.value.replace(/\s+/g, " "));
  const parameters = new URLSearchParams();
  for (const [name, value] of data) {
    const text = String(value).trim();
    if (name === "readonly" || name === "coordinates") parameters.set(name, "");
    else if (text) parameters.set(name, text);
  }
  return readDesign(parameters);
}

/**
 * @param {Design} design
 * @returns {void}
 */
export function fillForm({ game, theme, lang, attributes }) {
  offerChoices(game);
  const values = new Map([...Object.entries({ game, theme, lang }), ...attributes]);
  for (const name of ["game", "theme", "lang", ...ATTRIBUTES.filter((name) => name !== "controls")]) {
    const [input, value] = [field(name), values.get(name)];
    if (value === undefined) continue;
    // A link may hold a value that the list lacks, such as a 6x2 board. The element says whether it is a good one.
    if (input instanceof HTMLSelectElement && ![...input.options].some((option) => option.value === value))
      input.add(new Option(value));
    if (input instanceof HTMLInputElement && input.type === "checkbox") input.checked = value !== "false";
    else input.value = value;
  }
  const shown = (values.get("controls") ?? (values.has("readonly") ? "none" : "all")).split(/[\s,]+/);
  for (const control of controls) {
    const isUnusedByDiagram = values.has("readonly") && control.value !== "review";
    control.checked = isUnusedByDiagram || shown.includes("all") || shown.includes(control.value);
  }
}
