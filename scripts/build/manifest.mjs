// Writes custom-elements.json, which editors, documentation tools and the site's builder read. Attributes and events
// come from their tables, and the rest from the JSDoc of the elements' classes.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "@custom-elements-manifest/analyzer";
import { ROOT } from "../setup/shell.mjs";
import { parse, readAttributes, readEvents } from "./tables.mjs";

/** @import { AttributeRow } from "../../js/attributes.js" */

const SHARED = ["js/element/base-element.ts", "js/element/game-element.ts"];
const GAMES = ["dots-and-boxes", "tic-tac-toe"];

/**
 * What a property reads, spelled out so that editors offer its values.
 *
 * @param {AttributeRow} row
 * @returns {string}
 */
function typeOf({ kind, values = [], default: fallback }) {
  if (kind === "flag") return "boolean";
  if (kind !== "choice" && kind !== "integer") return "string";
  const words = values.map((word) => JSON.stringify(word));
  return [...(kind === "integer" ? ["number"] : []), ...words, ...(fallback ? [] : ["null"])].join(" | ");
}

/**
 * The manifest's format has no place for the rest of a row, so that goes under `pencilGames`.
 *
 * @param {AttributeRow & { name: string, property: string, description: string }} row
 * @returns {{ attribute: object, field: object }}
 */
function describeAttribute(row) {
  const { name, property, description, kind, values = [], minimum, maximum, isGameAttribute = false } = row;
  const shared = { description, type: { text: typeOf(row) } };
  const pencilGames = { kind, values, minimum, maximum, default: row.default ?? null, isGameAttribute };
  return {
    attribute: { name, fieldName: property, ...shared, pencilGames },
    field: { kind: "field", name: property, attribute: name, reflects: true, ...shared },
  };
}

/**
 * The analyzer describes the source. A package's manifest must describe the built modules and their exports.
 *
 * @param {string} tag
 * @param {object[]} classes
 * @returns {Promise<object>}
 */
async function describe(tag, classes) {
  const own = classes.find(({ tagName }) => tagName === tag);
  const lineage = [...classes.filter(({ kind, tagName }) => kind === "class" && !tagName), own];
  const rows = await readAttributes(tag);
  const strategies = typeOf(rows.find(({ name }) => name === "strategy"));
  const spellOut = (text) => ({ text: text.replaceAll("OwnStrategy", strategies) });
  const list = (key) =>
    lineage
      .flatMap((one) => one[key] ?? [])
      .filter((item) => !item.inheritedFrom && item.privacy !== "private")
      .filter((item, index, all) => all.findIndex(({ name }) => name === item.name) === index)
      .map((item) => ({
        ...item,
        type: item.type && spellOut(item.type.text),
        parameters: item.parameters?.map((one) => ({ ...one, type: one.type && spellOut(one.type.text) })),
        return: item.return && { type: spellOut(item.return.type.text) },
      }));

  const attributes = rows.map(describeAttribute);
  return {
    kind: "class",
    name: `${own.name}Element`,
    description: own.description,
    customElement: true,
    tagName: tag,
    superclass: { name: "HTMLElement", package: "global:" },
    attributes: attributes.map(({ attribute }) => attribute),
    members: [...attributes.map(({ field }) => field), ...list("members")],
    events: readEvents().map((event) => ({ ...event, type: spellOut(event.type) })),
    slots: list("slots"),
    cssProperties: list("cssProperties"),
    cssParts: list("cssParts"),
  };
}

function exportsOf({ path, declarations: [{ name, tagName }] }) {
  const declaration = { name, module: path };
  return [
    { kind: "js", name, declaration },
    { kind: "custom-element-definition", name: tagName, declaration },
  ];
}

export async function buildManifest() {
  // A module exports the class that its tag has, so the analyzer would drop the declared one as unused.
  const classes = [];
  const keepClasses = {
    name: "keep-classes",
    moduleLinkPhase: ({ moduleDoc }) => classes.push(...moduleDoc.declarations),
  };
  const modules = [...SHARED, ...GAMES.map((tag) => `js/${tag}.ts`)].map(parse);
  const { schemaVersion } = create({ modules, plugins: [keepClasses] });
  const games = await Promise.all(
    GAMES.map(async (tag) => ({ path: `dist/modules/${tag}.js`, declarations: [await describe(tag, classes)] })),
  );
  const built = [
    ...games.map((game) => ({ ...game, exports: exportsOf(game) })),
    { path: "dist/modules/index.js", declarations: [], exports: games.flatMap(exportsOf) },
  ];
  const manifest = { schemaVersion, modules: built.map((module) => ({ kind: "javascript-module", ...module })) };
  writeFileSync(join(ROOT, "dist/custom-elements.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
