/**
 * Completes the builder's form from the package's table of attributes.
 *
 * The page places and words the fields that most authors need. Any other attribute gets a field under More options.
 */

/** @import { GameName } from "../dist/index.js" */
/** @import { AttributeRow } from "./published.js" */

import { create, find } from "./dom.js";
import { ideaTitle } from "./ideas.js";
import { tagOf } from "./language-tags.js";
import { ELEMENTS, LANGUAGES, THEMES, rowOf } from "./published.js";

export const form = find("#options", HTMLFormElement);

/**
 * Words for the values whose own names would not tell an author enough.
 *
 * @type {Record<string, Record<string, string>>}
 */
const WORDS = {
  opponent: { human: "Two players" },
  level: { auto: "Automatic" },
  first: { human: "Visitor", alternate: "Take turns" },
  goal: { draw: "Hold the draw" },
  seat: { "": "Both sides", first: "The first player", second: "The second player" },
  storage: { local: "For good", session: "For the tab", none: "Never" },
  controls: { new: "New game", storage: "Saved play", analysis: "Side lines" },
};

/**
 * Choosing a kind of board sets one of these attributes, so their lists have no empty choice.
 *
 * @type {Record<string, string>}
 */
const STARTING_VALUES = { goal: "win", puzzle: "medium" };

/** The kind of board stands for these. */
const WITHOUT_FIELDS = ["readonly", "analysis"];

/** The controls that `all` leaves out. */
const OPTIONAL_CONTROLS = ["resign"];

/** @type {Record<GameName, string[]>} */
const OBLONG_SIZES = { "dots-and-boxes": ["4x3", "5x4"], "tic-tac-toe": [] };

/**
 * A group of radio buttons has a `value` too, and is used for nothing else.
 *
 * @param {string} name
 * @returns {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
export function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * @param {string} name Such as `storage-key`.
 * @returns {string} Such as "Storage key".
 */
function asWords(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/**
 * @param {string} attribute
 * @param {string} value
 * @returns {string}
 */
export function wordsFor(attribute, value) {
  if (attribute === "size") return (value.includes("x") ? value : `${value}x${value}`).replace("x", " × ");
  if (attribute === "idea") return ideaTitle(value) ?? (asWords(value) || "Any idea");
  return WORDS[attribute]?.[value] ?? (asWords(value) || "Not set");
}

/**
 * @param {AttributeRow} row
 * @param {GameName} game
 * @returns {string[]}
 */
function valuesOf({ name, values, default: usual, minimum = 1, maximum = 0 }, game) {
  if (name === "size") return [...values, ...OBLONG_SIZES[game]];
  const unset = usual === null && !(name in STARTING_VALUES) ? [""] : [];
  const numbers = Array.from({ length: maximum - minimum + 1 }, (_, index) => String(minimum + index));
  return [...unset, ...values, ...numbers];
}

/**
 * Fills each list with a game's values. The element's default has an empty value, which keeps it out of the code.
 *
 * @param {GameName} game
 * @returns {void}
 */
export function offerValues(game) {
  for (const row of ELEMENTS[game].attributes) {
    const list = form.elements.namedItem(row.name);
    if (!(list instanceof HTMLSelectElement)) continue;
    const chosen = list.value || (STARTING_VALUES[row.name] ?? "");
    const options = valuesOf(row, game).map((value) => {
      const written = value === row.default ? "" : value;
      return new Option(wordsFor(row.name, value), written, false, written === chosen);
    });
    list.replaceChildren(...options);
  }
}

/**
 * @param {string} text
 * @param {Partial<HTMLInputElement>} properties
 * @returns {HTMLElement}
 */
export function tick(text, properties) {
  return create("label", {}, create("input", { type: "checkbox", ...properties }), text);
}

/**
 * @param {AttributeRow} row
 * @returns {HTMLElement}
 */
function plainField({ name, description, kind, default: usual }) {
  const pieces = description.split("`").map((text, index) => (index % 2 ? create("code", {}, text) : text));
  const about = create("p", { id: `about-${name}`, className: "note wide" }, ...pieces);
  const input =
    kind === "choice"
      ? create("select", { name, id: name })
      : create("input", { name, id: name, type: kind === "flag" ? "checkbox" : "text", placeholder: usual ?? "" });
  input.setAttribute("aria-describedby", about.id);
  if (kind === "flag")
    return create("div", { className: "ticks wide" }, create("label", {}, input, asWords(name)), about);
  return create("div", { className: "field wide" }, create("label", { htmlFor: name }, asWords(name)), input, about);
}

/**
 * @param {string} language
 * @returns {HTMLOptionElement} With the language's name for itself.
 */
function languageOption(language) {
  const tag = tagOf(language);
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return create("option", { value: language, lang: tag }, name.charAt(0).toUpperCase() + name.slice(1));
}

// Both games have the same attributes, and differ only in their values.
const GAME = "dots-and-boxes";
const controlTicks = (rowOf(GAME, "controls")?.values ?? []).map((value) =>
  tick(wordsFor("controls", value), { name: "controls", value, defaultChecked: !OPTIONAL_CONTROLS.includes(value) }),
);
find("#control-list legend", HTMLElement).after(...controlTicks);
const unplaced = ELEMENTS[GAME].attributes.filter(({ name }) => !field(name) && !WITHOUT_FIELDS.includes(name));
find("details .fields", HTMLElement, form).append(...unplaced.map(plainField));
field("lang").append(...LANGUAGES.map(languageOption));
field("theme").append(...THEMES.map((name) => new Option(asWords(name), name)));
