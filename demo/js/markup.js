/** HTML as text, for the builder's code and for the pages that Eleventy writes. */

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/**
 * @param {string} text
 * @returns {string}
 */
export function escapeHtml(text) {
  return text.replace(/[&"<>]/g, (character) => ENTITIES[character] ?? "");
}

/**
 * An attribute that is `undefined` is left out, and one that is empty is written as its name alone.
 *
 * @param {string} name
 * @param {Record<string, string | undefined>} attributes
 * @returns {string}
 */
export function openingTag(name, attributes) {
  const written = Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return value ? `${key}="${escapeHtml(value)}"` : key;
  });
  return `<${[name, ...written].join(" ")}>`;
}
