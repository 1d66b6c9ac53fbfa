/** The builder's form, read as a design and filled in from one. A choice left at its default is left out. */

/** @import { Design } from "./design.js" */

import { readDesign } from "./design.js";
import { find } from "./dom.js";
import { field, form } from "./fields.js";
import { rowOf } from "./published.js";

const controls = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=controls]")]);
const usualControls = controls.filter((control) => control.defaultChecked).map((control) => control.value);

/**
 * @param {string} name
 * @param {string} value
 * @returns {void}
 */
export function fill(name, value) {
  const input = field(name);
  // A link may hold a value that the list lacks, such as a 6x2 board. The element says whether it is a good one.
  if (input instanceof HTMLSelectElement && ![...input.options].some((option) => option.value === value))
    input.add(new Option(value));
  if (input instanceof HTMLInputElement && input.type === "checkbox") input.checked = value !== "false";
  else input.value = value;
}

/**
 * @param {FormData} data
 * @returns {string}
 */
function controlsValue(data) {
  if (data.get("kind") === "diagram") return data.has("replay") ? "review" : "";
  if (data.get("kind") === "analysis") return "";
  const shown = data.getAll("controls").join(" ");
  return shown === usualControls.join(" ") ? "" : shown || "none";
}

/** @returns {Design} */
export function readForm() {
  const data = new FormData(form);
  data.set("controls", controlsValue(data));
  if (data.has("daily")) data.set("seed", "daily");
  if (data.get("kind") === "diagram") data.set("readonly", "on");
  else if (data.get("kind") === "analysis") data.set("analysis", "on");
  // A saved match that has ended comes back on every visit, and only New game leads away from it.
  else if (!data.has("storage")) data.set("storage", "none");

  const parameters = new URLSearchParams();
  for (const [name, value] of data) {
    // Spaces and line breaks are part of a drawing.
    const text = name === "setup" ? String(value).trimEnd() : String(value).replace(/\s+/g, " ").trim();
    if (rowOf("dots-and-boxes", name)?.kind === "flag") parameters.set(name, "");
    else if (text) parameters.set(name, text);
  }
  return readDesign(parameters);
}

/**
 * @param {Design} design
 * @returns {void}
 */
export function fillForm({ game, theme, lang, attributes }) {
  const values = new Map([...Object.entries({ game, theme, lang }), ...attributes]);
  if (values.get("seed") === "daily" && values.delete("seed")) fill("daily", "");
  for (const [name, value] of values) {
    const isUsualChoice = field(name) instanceof HTMLSelectElement && value === rowOf(game, name)?.default;
    if (name !== "controls" && field(name)) fill(name, isUsualChoice ? "" : value);
  }

  const named = (values.get("controls") ?? "all").split(/[\s,]+/);
  if ((values.get("readonly") ?? "false") !== "false") {
    fill("kind", "diagram");
    if (named.includes("review")) fill("replay", "");
  } else if ((values.get("analysis") ?? "false") !== "false") {
    fill("kind", "analysis");
  } else {
    fill("kind", values.has("puzzle") ? "puzzles" : values.has("goal") ? "exercise" : "match");
    for (const control of controls)
      control.checked = named.includes(control.value) || (named.includes("all") && control.defaultChecked);
  }
  const more = find("details", HTMLDetailsElement, form);
  more.open = attributes.some(
    ([name]) => values.has(name) && name !== "storage" && more.querySelector(`[name=${name}]`),
  );
}
