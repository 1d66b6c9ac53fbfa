/** The builder's form, read as a design and filled in from one. A choice left at its default is left out. */

/** @import { GameName } from "../dist/index.js" */
/** @import { Design } from "./design.js" */

import { ATTRIBUTES, readDesign } from "./design.js";
import { find } from "./dom.js";
import { field, form, showRelevant } from "./relevance.js";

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
    strategy: { Casual: "casual", Calm: "", Crafty: "crafty", Expert: "expert", Ladder: "ladder" },
  },
  "tic-tac-toe": {
    size: { "3 × 3": "", "4 × 4": "4", "5 × 5": "5" },
    strategy: { Easy: "easy", Medium: "", Unbeatable: "unbeatable" },
  },
};
const EXAMPLE_MARKS = { "dots-and-boxes": "a1-a2 b2=A", "tic-tac-toe": "a1 b2=A" };

/** The fields whose values mean nothing in the other game. */
const OWN_FIELDS = ["size", "strategy", "position", "marks", "record"];

const controls = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=controls]")]);
const usualControls = controls.filter((control) => control.defaultChecked).map((control) => control.value);

/**
 * What each game's own fields held when the author last left it.
 *
 * @type {Map<GameName, [name: string, value: string][]>}
 */
const drafts = new Map();
/** @type {GameName | undefined} */
let gameOnShow;

/**
 * @param {string} name
 * @param {string} value
 * @returns {void}
 */
function fill(name, value) {
  const input = field(name);
  // A link may hold a value that the list lacks, such as a 6x2 board. The element says whether it is a good one.
  if (input instanceof HTMLSelectElement && ![...input.options].some((option) => option.value === value))
    input.add(new Option(value));
  if (input instanceof HTMLInputElement && input.type === "checkbox") input.checked = value !== "false";
  else input.value = value;
}

/**
 * Lists a game's sizes and strategies, and brings back what the author last made with it.
 *
 * @param {GameName} game
 * @returns {void}
 */
export function switchGame(game) {
  if (gameOnShow)
    drafts.set(
      gameOnShow,
      OWN_FIELDS.map((name) => [name, field(name).value]),
    );
  gameOnShow = game;
  for (const [name, choices] of Object.entries(CHOICES[game]))
    field(name).replaceChildren(...Object.entries(choices).map(([text, value]) => new Option(text, value)));
  find("#marks", HTMLInputElement).placeholder = EXAMPLE_MARKS[game];
  const draft = new Map(drafts.get(game));
  for (const name of OWN_FIELDS) fill(name, draft.get(name) ?? "");
}

/**
 * @param {FormData} data
 * @returns {string}
 */
function controlsValue(data) {
  if (data.get("kind") === "diagram") return data.has("replay") ? "review" : "";
  const shown = data.getAll("controls").join(" ");
  return shown === usualControls.join(" ") ? "" : shown || "none";
}

/** @returns {Design} */
export function readForm() {
  const data = new FormData(form);
  data.set("controls", controlsValue(data));
  if (data.has("daily")) data.set("seed", "daily");
  if (data.get("kind") === "diagram") data.set("readonly", "on");
  // A saved match that has ended comes back on every visit, and only New game leads away from it.
  else if (!data.has("storage")) data.set("storage", "none");

  const parameters = new URLSearchParams();
  for (const [name, value] of data) {
    const text = String(value).replace(/\s+/g, " ").trim();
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
  switchGame(game);
  const values = new Map([...Object.entries({ game, theme, lang }), ...attributes]);
  if (values.get("seed") === "daily" && values.delete("seed")) fill("daily", "");
  for (const name of ["game", "theme", "lang", ...ATTRIBUTES]) {
    const value = values.get(name);
    if (value !== undefined && name !== "controls" && form.elements.namedItem(name)) fill(name, value);
  }

  const named = (values.get("controls") ?? "all").split(/[\s,]+/);
  if ((values.get("readonly") ?? "false") !== "false") {
    fill("kind", "diagram");
    if (named.includes("review")) fill("replay", "");
  } else {
    fill("kind", values.has("puzzle") ? "puzzles" : values.has("goal") ? "exercise" : "match");
    for (const control of controls)
      control.checked = named.includes(control.value) || (named.includes("all") && control.defaultChecked);
  }
  find("details", HTMLDetailsElement, form).open = ["names", "seat", "record"].some((name) => values.has(name));
  showRelevant();
}
