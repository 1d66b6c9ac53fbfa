/** A design is all that the builder lets someone choose. It travels as the parameters of a URL. */

/** @import { GameElement, GameName, State } from "../dist/index.js" */

import { GAMES, TITLES, gameNamed, sizeText } from "./games.js";
import { findLanguage } from "./language-tags.js";
import { ELEMENTS, LANGUAGES, THEMES } from "./published.js";
import { siteAddress } from "./site-address.js";

/**
 * @typedef {object} Design
 * @property {GameName} game
 * @property {string} theme One of `THEMES`, or empty.
 * @property {string} lang One of `LANGUAGES`, or empty.
 * @property {[name: string, value: string][]} attributes The element checks the values itself.
 */

const ALL_LANGUAGES = ["en", ...LANGUAGES];

/**
 * @param {string[]} choices
 * @param {string | null} text
 * @returns {string | undefined}
 */
function choose(choices, text) {
  return choices.find((choice) => choice.toLowerCase() === text?.trim().toLowerCase());
}

/**
 * Anyone can write a link, so only known names are read from it.
 *
 * @param {URLSearchParams} parameters
 * @returns {Design}
 */
export function readDesign(parameters) {
  const game = gameNamed(parameters.get("game")) ?? "dots-and-boxes";
  const names = ELEMENTS[game].attributes.map(({ name }) => name);
  return {
    game,
    theme: choose(THEMES, parameters.get("theme")) ?? "",
    // English needs no translation.
    lang: findLanguage(ALL_LANGUAGES, parameters.get("lang"))?.replace(/^en$/, "") ?? "",
    attributes: names.filter((name) => parameters.has(name)).map((name) => [name, parameters.get(name) ?? ""]),
  };
}

/**
 * A message for each value that `readDesign` had to replace with its default.
 *
 * @param {URLSearchParams} parameters
 * @returns {string[]}
 */
export function unknownValues(parameters) {
  return Object.entries({ game: GAMES, theme: THEMES, lang: ALL_LANGUAGES }).flatMap(([name, choices]) => {
    const text = parameters.get(name);
    const find = name === "lang" ? findLanguage : choose;
    const isKnown = !text || (name === "game" ? gameNamed(text) : find(choices, text));
    return isKnown ? [] : `${name}="${text.slice(0, 40)}" is unknown: use ${choices.join(" or ")}`;
  });
}

/**
 * @param {Design} design
 * @returns {URLSearchParams}
 */
export function writeDesign({ game, theme, lang, attributes }) {
  const chosen = Object.entries({ game, theme, lang }).filter(([, value]) => value);
  return new URLSearchParams([...chosen, ...attributes]);
}

/**
 * The design with any drawing in its one-line form, since an editor or a mail program may not keep line breaks.
 *
 * @param {Design} design
 * @param {State | null} state That of its board.
 * @returns {Design}
 */
export function withShortSetup(design, state) {
  const attributes = new Map(design.attributes);
  if (!state || !attributes.get("setup")?.includes("\n")) return design;
  attributes.set("size", sizeText(state.size)).set("setup", state.setup ?? "");
  return { ...design, attributes: [...attributes] };
}

/**
 * Every attribute of the design's element, with those that bring in its theme and its language.
 *
 * @param {Design} design
 * @returns {[name: string, value: string][]}
 */
export function allAttributes({ theme, lang, attributes }) {
  const all = [...attributes];
  if (theme) all.push(["class", `theme-${theme}`]);
  if (lang) all.push(["lang", lang]);
  if (lang === "ar") all.push(["dir", "rtl"]);
  return all;
}

/**
 * @param {Design} design
 * @returns {string}
 */
export function titleOf({ game, attributes }) {
  return Object.fromEntries(attributes).label?.trim() || TITLES[game];
}

/**
 * @param {Design} design
 * @returns {Promise<void>}
 */
export async function loadLanguage({ lang }) {
  if (lang) await import(siteAddress(`dist/locales/${lang}.js`));
}

/**
 * @param {Design} design
 * @returns {GameElement}
 */
export function createBoard(design) {
  const board = document.createElement(design.game);
  for (const [name, value] of allAttributes(design)) board.setAttribute(name, value);
  // The board speaks English until its translation arrives.
  void loadLanguage(design);
  return board;
}
