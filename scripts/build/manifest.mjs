// Writes custom-elements.json, which editors and documentation tools read, from the elements' source and its JSDoc.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { create, ts } from "@custom-elements-manifest/analyzer";
import { ROOT } from "../setup/shell.mjs";

const BASE = "js/element/game-element.ts";
const GAMES = ["dots-and-boxes", "tic-tac-toe"];

function parse(path) {
  return ts.createSourceFile(path, readFileSync(join(ROOT, path), "utf8"), ts.ScriptTarget.Latest, true);
}

/** The source of each named type that is a list of values, and of each event's type. Editors offer these values. */
function readTypes() {
  const statements = ["js/types.ts", "js/puzzle-types.ts", "js/events.ts"].flatMap((path) => [
    ...parse(path).statements,
  ]);
  const lists = statements.filter(
    (node) => ts.isTypeAliasDeclaration(node) && node.type.types?.every(ts.isLiteralTypeNode),
  );
  const events = statements.find((node) => node.name?.text === "GameEventMap").members;
  return new Map([
    ...lists.map(({ name, type }) => [name.text, type.getText()]),
    ...events.map(({ name, type }) => [`GameEventMap["${name.text}"]`, type.getText().replace(/\s+/g, " ")]),
  ]);
}

/** The analyzer describes the source. A package's manifest must describe the built modules and their exports. */
function describe(tag, classes, types) {
  const [base, own] = [classes.find(({ name }) => name === "GameElement"), classes.find((one) => one.tagName === tag)];
  const strategies = types.get(`${own.name}Strategy`);
  const spellOut = ({ text }) => ({ text: (types.get(text) ?? text).replaceAll("OwnStrategy", strategies) });
  const list = (key) =>
    [...(base[key] ?? []), ...(own[key] ?? []).filter((item) => !item.inheritedFrom)]
      .filter((item) => item.privacy !== "private")
      .filter((item, index, all) => all.findIndex(({ name }) => name === item.name) === index)
      .map((item) => ({ ...item, type: item.type && spellOut(item.type) }));

  const lists = ["attributes", "members", "events", "slots", "cssProperties", "cssParts"];
  return {
    kind: "class",
    name: `${own.name}Element`,
    description: own.description,
    customElement: true,
    tagName: tag,
    superclass: { name: "HTMLElement", package: "global:" },
    ...Object.fromEntries(lists.map((key) => [key, list(key)])),
  };
}

function exportsOf({ path, declarations: [{ name, tagName }] }) {
  const declaration = { name, module: path };
  return [
    { kind: "js", name, declaration },
    { kind: "custom-element-definition", name: tagName, declaration },
  ];
}

export function buildManifest() {
  // A module exports the class that its tag has, so the analyzer would drop the declared one as unused.
  const [classes, types] = [[], readTypes()];
  const keepClasses = {
    name: "keep-classes",
    moduleLinkPhase: ({ moduleDoc }) => classes.push(...moduleDoc.declarations),
  };
  const modules = [BASE, ...GAMES.map((tag) => `js/${tag}.ts`)].map(parse);
  const { schemaVersion } = create({ modules, plugins: [keepClasses] });
  const games = GAMES.map((tag) => ({ path: `dist/modules/${tag}.js`, declarations: [describe(tag, classes, types)] }));
  const built = [
    ...games.map((game) => ({ ...game, exports: exportsOf(game) })),
    { path: "dist/modules/index.js", declarations: [], exports: games.flatMap(exportsOf) },
  ];
  const manifest = { schemaVersion, modules: built.map((module) => ({ kind: "javascript-module", ...module })) };
  writeFileSync(join(ROOT, "dist/custom-elements.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
