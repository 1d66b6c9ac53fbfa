// Lowers a style sheet to the oldest browsers.
//
// Lightning CSS does most of it. Two functions need more, so a rule that uses one is followed by a copy that only the
// browsers without that function read:
// - Lightning CSS would replace `light-dark()` in every browser, by variables that a `color-scheme` declaration in the
//   same style sheet sets. A shadow root would then stop following the page's `color-scheme`.
// - No tool can work out `color-mix()` of custom properties when the sheet is built.

import { resolve } from "node:path";
import { Features, bundle, transform } from "lightningcss";
import postcss from "postcss";
import parseValue from "postcss-value-parser";
import { CSS_TARGETS } from "../floor/targets.mjs";
import { ROOT } from "../setup/shell.mjs";

const KEEPING_LIGHT_DARK = { targets: CSS_TARGETS, exclude: Features.LightDark };

/** A copy of a rule with only the affected declarations, and any later ones that override a part of those. */
function excerpt(rule, isAffected) {
  const [copy, families] = [rule.clone(), new Set()];
  copy.walkDecls((declaration) => {
    const family = declaration.variable ? declaration.prop : declaration.prop.split("-")[0];
    if (isAffected(declaration)) families.add(family);
    if (!families.has(family)) declaration.remove();
  });
  return copy;
}

/** After each rule with a declaration that `isAffected`, adds its lowered form for browsers that do not know `sample`. */
function addFallbacks(sheet, sample, isAffected, lower) {
  const rules = new Set();
  sheet.walkDecls((declaration) => void (isAffected(declaration) && rules.add(declaration.parent)));
  for (const rule of rules) {
    if (rule.parent.name === "keyframes") throw rule.error(`${sample} has no fallback inside @keyframes.`);
    const fallback = postcss.atRule({ name: "supports", params: `not (color: ${sample})` });
    rule.after(fallback.append(lower(excerpt(rule, isAffected))));
  }
}

function withoutLightDark(rule) {
  return transform({ code: Buffer.from(rule.toString()), include: Features.LightDark }).code.toString();
}

/** The two colours of a `color-mix()`, and the percentage of the first. */
function readMix({ nodes }) {
  const [, first, second] = postcss.list.comma(parseValue.stringify(nodes)).map((part) => postcss.list.space(part));
  const share = first[1] ? parseFloat(first[1]) : 100 - parseFloat(second[1] ?? "50");
  if (Number.isNaN(share)) throw new Error(`color-mix(${parseValue.stringify(nodes)}) needs a plain percentage.`);
  return { first: first[0], second: second[0], share };
}

function replaceMix(declaration) {
  const { prop } = declaration;
  const value = parseValue(declaration.value);
  const isAlone = value.nodes.length === 1;
  const replace = (node) => {
    if (node.type !== "function" || node.value !== "color-mix") return undefined;
    const { first, second, share } = readMix(node);
    if (isAlone && value.nodes[0] === node && /^background(-color)?$/.test(prop)) {
      // The box shows a hundredth of this gradient, at the point where it has the colour of the mix.
      if (prop === "background-color") declaration.prop = "background-image";
      return `linear-gradient(${first} ${(share - 100) * 100}%, ${second} ${share * 100}%)`;
    }
    if (/^(fill|stroke)$/.test(prop) && (share < 50 || second === "transparent")) {
      declaration.cloneBefore({ prop: `${prop}-opacity`, value: `${share / 100}` });
      return first;
    }
    return share >= 50 || second === "transparent" ? first : second;
  };
  declaration.value = parseValue.stringify(value.nodes, replace);
}

function withoutColorMix(rule) {
  rule.walkDecls(replaceMix);
  return rule;
}

/**
 * The style sheet at `path`, with those that it imports.
 *
 * @param {string} path
 * @param {{ minify?: boolean }} [options]
 * @returns {string}
 */
export function lowerCss(path, { minify = true } = {}) {
  const filename = resolve(ROOT, path);
  const sheet = postcss.parse(bundle({ filename, ...KEEPING_LIGHT_DARK }).code.toString());
  const followsScheme = ({ prop, value }) => prop === "color-scheme" || value.includes("light-dark(");
  addFallbacks(sheet, "light-dark(red, red)", followsScheme, withoutLightDark);
  addFallbacks(sheet, "color-mix(in srgb, red, red)", ({ value }) => value.includes("color-mix("), withoutColorMix);
  return transform({ filename, code: Buffer.from(sheet.toString()), minify, ...KEEPING_LIGHT_DARK }).code.toString();
}
