/** A design is all that the builder lets someone choose. It travels as the parameters of a URL. */

/** @import { GameElement, GameName } from "../dist/index.js" */

/**
 * @typedef {object} Design
 * @property {GameName} game
 * @property {string} theme One of `THEMES`, or empty.
 * @property {string} lang One of `LANGUAGES`, or empty.
 * @property {[name: string, value: string][]} attributes The element checks the values itself.
 */

const THEMES = ["notebook", "arcade", "toybox"];
const LANGUAGES = ["de", "es", "fr", "ja", "ar"];

export const ATTRIBUTES = /** @type {const} */ ([
  "size",
  "opponent",
  "strategy",
  "first",
  "position",
  "readonly",
  "coordinates",
  "controls",
  "storage",
  "seed",
  "delay",
  "label",
]);

/**
 * Anyone can write a link, so only known names are read from it.
 *
 * @param {URLSearchParams} parameters
 * @returns {Design}
 */
export function readDesign(parameters) {
  return {
    game: parameters.get("game") === "tic-tac-toe" ? "tic-tac-toe" : "dots-and-boxes",
    theme: THEMES.find((theme) => theme === parameters.get("theme")) ?? "",
    lang: LANGUAGES.find((lang) => lang === parameters.get("lang")) ?? "",
    attributes: ATTRIBUTES.filter((name) => parameters.has(name)).map((name) => [name, parameters.get(name) ?? ""]),
  };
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
 * @returns {GameElement}
 */
export function createBoard(design) {
  const board = document.createElement(design.game);
  for (const [name, value] of allAttributes(design)) board.setAttribute(name, value);
  // The board speaks English until its translation arrives.
  if (design.lang) void import(`../dist/locales/${design.lang}.js`);
  return board;
}
