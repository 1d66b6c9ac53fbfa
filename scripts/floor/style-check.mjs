// Finds what a lowered style sheet uses that one of the oldest browsers lacks.

import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { MDN, browsersWithout } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = MDN.css;

/** What may be used all the same. */
const ALLOWED = [
  // `lowerCss` adds fallbacks for these.
  ...["light-dark", "color-mix"],
  // Lightning CSS adds their prefixed forms.
  ...["user-select", "print-color-adjust", "text-size-adjust", "backdrop-filter", "hyphens", "mask", "mask-image"],
  // A browser that ignores these loses only polish.
  ...["text-wrap", "scrollbar-width", "scrollbar-gutter", "contain-intrinsic-size", "forced-color-adjust"],
  ...["overflow-anchor", "cursor", "resize", "break-after", "break-before", "orphans", "widows", "page"],
  // A list of fonts has its own fallbacks.
  "font-family",
];

/** MDN lists these units in groups. */
function unitFeature(unit) {
  const viewport = { d: "dynamic", l: "large", s: "small" }[unit.match(/^([dls])v/)?.[1]];
  return types.length[viewport ? `viewport_percentage_units_${viewport}` : unit];
}

/** Pairs of a name and MDN's entry for it. */
function featuresOfDeclaration({ prop, value }) {
  const features = [[prop, properties[prop]]];
  parseValue(value).walk(({ type, value: text }) => {
    if (type === "function") features.push([text, types[text] ?? types.color[text]]);
    if (type !== "word") return;
    const { unit } = parseValue.unit(text);
    features.push(unit ? [unit, unitFeature(unit)] : [`${prop}: ${text}`, properties[prop]?.[text]]);
  });
  return features;
}

/** A prefixed property is meant for some browsers only. */
function featuresOf(node) {
  if (node.type === "decl")
    return ALLOWED.includes(node.prop) || /^-\w/.test(node.prop) ? [] : featuresOfDeclaration(node);
  if (node.type === "atrule") return [[node.name, atRules[node.name]]];
  const pseudos = node.selector?.matchAll(/:([a-z][\w-]*)/g) ?? [];
  return [...pseudos].map(([, name]) => [name, selectors[name]]);
}

/** A sentence for each feature that is too new. What is inside `@supports` has been thought of, and is left alone. */
export function findNewerStyles(css) {
  const [sheet, found] = [postcss.parse(css), new Set()];
  sheet.walkAtRules("supports", (rule) => void rule.remove());
  sheet.walk((node) => {
    for (const [name, feature] of featuresOf(node)) {
      const browsers = ALLOWED.includes(name) ? "" : browsersWithout(feature).join(", ");
      if (browsers) found.add(`\`${name}\` is missing from ${browsers}.`);
    }
  });
  return [...found];
}
