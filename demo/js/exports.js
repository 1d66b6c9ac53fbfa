/** A design as text to paste elsewhere. Every address is where this site serves the file. */

/** @import { Design } from "./design.js" */

import { allAttributes, titleOf, writeDesign } from "./design.js";
import { openingTag } from "./markup.js";
import { siteAddress } from "./site-address.js";

/** @typedef {{ design: Design, fallback: string }} Offer A design, and the HTML that stands in for its board. */

/**
 * @param {string} path
 * @returns {string}
 */
function script(path) {
  return `${openingTag("script", { src: siteAddress(path), defer: "" })}</script>`;
}

/**
 * @param {Offer} offer
 * @returns {string}
 */
export function element({ design, fallback }) {
  return `${openingTag(design.game, Object.fromEntries(allAttributes(design)))}\n  ${fallback}\n</${design.game}>`;
}

/**
 * @param {Offer} offer
 * @returns {string}
 */
export function snippet(offer) {
  const { game, theme, lang } = offer.design;
  const lines = [
    theme && openingTag("link", { rel: "stylesheet", href: siteAddress(`dist/themes/${theme}.css`) }),
    lang && script(`dist/locales/${lang}.js`),
    script(`dist/${game}.js`),
    element(offer),
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * @param {Offer} offer
 * @returns {string}
 */
export function iframe({ design }) {
  const { controls, readonly, goal, puzzle } = Object.fromEntries(design.attributes);
  const isBare = (controls === "none" && !goal && !puzzle) || (readonly !== undefined && !controls?.includes("review"));
  const attributes = {
    src: siteAddress(`dist/embed.html?${writeDesign(design)}`),
    title: titleOf(design),
    width: "416",
    height: isBare ? "470" : "680",
    allow: "clipboard-write",
    style: "max-width: 100%; border: 0; color-scheme: light",
  };
  return `${openingTag("iframe", attributes)}</iframe>`;
}

/**
 * @param {Offer} offer
 * @returns {string}
 */
export function link({ design }) {
  return siteAddress(`play.html?${writeDesign(design)}`);
}
