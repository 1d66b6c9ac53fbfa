/** A design as text to paste elsewhere. Every address is where this site serves the file. */

/** @import { Design } from "./design.js" */

import { allAttributes, writeDesign } from "./design.js";
import { TITLES } from "./games.js";
import { openingTag } from "./markup.js";
import { siteAddress } from "./site-address.js";

/**
 * @param {string} path
 * @returns {string}
 */
function script(path) {
  return `${openingTag("script", { src: siteAddress(path), defer: "" })}</script>`;
}

/**
 * @param {Design} design
 * @returns {string}
 */
export function snippet(design) {
  const { game, theme, lang } = design;
  const lines = [
    theme && openingTag("link", { rel: "stylesheet", href: siteAddress(`dist/themes/${theme}.css`) }),
    lang && script(`dist/locales/${lang}.js`),
    script(`dist/${game}.js`),
    `${openingTag(game, Object.fromEntries(allAttributes(design)))}</${game}>`,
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
    src: siteAddress(`dist/embed.html?${writeDesign(design)}`),
    title: label || TITLES[design.game],
    width: "416",
    height: isBare ? "470" : "680",
    allow: "clipboard-write",
    style: "max-width: 100%; border: 0; color-scheme: light",
  };
  return `${openingTag("iframe", attributes)}</iframe>`;
}

/**
 * @param {Design} design
 * @returns {string}
 */
export function link(design) {
  return siteAddress(`play.html?${writeDesign(design)}`);
}
