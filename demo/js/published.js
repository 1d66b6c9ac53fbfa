/** What the package has, as its manifest and its folders say. No page lists attributes, events or languages itself. */

/* global PUBLISHED -- scripts/site/published.mjs gives it its value. */

/** @import { GameName } from "../dist/index.js" */

/**
 * @typedef {object} AttributeRow
 * @property {string} name
 * @property {string} description
 * @property {"text" | "flag" | "choice" | "integer" | "list" | "names" | "size"} kind
 * @property {string[]} values
 * @property {string | null} default
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {boolean} isGameAttribute
 */

export const { elements: ELEMENTS, languages: LANGUAGES, themes: THEMES } = PUBLISHED;

/**
 * @param {GameName} game
 * @param {string} name
 * @returns {AttributeRow | undefined}
 */
export function rowOf(game, name) {
  return ELEMENTS[game].attributes.find((row) => row.name === name);
}
