/** A design as text to paste elsewhere. Every address is where this site serves the file. */

/** @import { Design } from "./design.js" */

import { allAttributes, writeDesign } from "./design.js";
import { TITLES, uniqueName } from "./games.js";

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/**
 * @param {string} path
 * @returns {string}
 */
function address(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/**
 * @param {string} name
 * @param {[name: string, value: string][]} attributes
 * @returns {string}
 */
function openingTag(name, attributes) {
  const written = attributes.map(([key, value]) =>
    value ? `${key}="${value.replace(/[&"<>]/g, (character) => ENTITIES[character] ?? "")}"` : key,
  );
  return `<${[name, ...written].join(" ")}>`;
}

/**
 * @param {string} path
 * @returns {string}
 */
function script(path) {
  return `${openingTag("script", Object.entries({ src: address(path), defer: "" }))}</script>`;
}

/**
 * The design with a save of its own. Links all have one path, and so do many lessons, so without a key two boards
 * with the same position would share a match.
 *
 * @param {Design} design
 * @returns {Design}
 */
export function withOwnSave(design) {
  const { readonly, storage } = Object.fromEntries(design.attributes);
  if (readonly !== undefined || storage === "none") return design;
  return { ...design, attributes: [...design.attributes, ["storage-key", uniqueName()]] };
}

/**
 * @param {Design} design
 * @returns {string}
 */
export function snippet(design) {
  const { game, theme, lang } = design;
  const lines = [
    theme && openingTag("link", Object.entries({ rel: "stylesheet", href: address(`themes/${theme}.css`) })),
    lang && script(`dist/locales/${lang}.js`),
    script(`dist/${game}.js`),
    `${openingTag(game, allAttributes(design))}</${game}>`,
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * @param {Design} design
 * @returns {string}
 */
export function iframe(design) {
  const { label, controls, readonly, goal, puzzle } = Object.fromEntries(design.attributes);
  const isBare = (controls === "none" && !goal && !puzzle) || (readonly !== undefined && !controls?.includes("review"));
  const attributes = {
    src: address(`dist/embed.html?${writeDesign(design)}`),
    title: label || TITLES[design.game],
    width: "416",
    height: isBare ? "470" : "680",
    style: "max-width: 100%; border: 0; color-scheme: light",
  };
  return `${openingTag("iframe", Object.entries(attributes))}</iframe>`;
}

/**
 * @param {Design} design
 * @returns {string}
 */
export function link(design) {
  return address(`play.html?${writeDesign(design)}`);
}
