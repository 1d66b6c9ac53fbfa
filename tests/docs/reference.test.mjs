// The reference and the styling guide list exactly what the package has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, PACKAGE } from "../support/package.mjs";
import { documented, read } from "./manual.mjs";

const REFERENCE = "docs/reference.md";
const json = (path) => JSON.parse(readFileSync(join(PACKAGE, path), "utf8"));
const elements = json(json("package.json").customElements)
  .modules.flatMap((module) => module.declarations)
  .filter((one) => one.tagName);

function listed(field, kind) {
  const entries = elements.flatMap((element) => element[field]).filter((entry) => !kind || entry.kind === kind);
  return [...new Set(entries.map((entry) => entry.name))].sort();
}

/** The strings of a union in the published types. */
function union(name) {
  const types = readFileSync(join(DIST, "types/types.d.ts"), "utf8");
  return types
    .match(new RegExp(`type ${name} =([^;]*)`))[1]
    .match(/[a-z-]+/g)
    .sort();
}

const exported = await import(pathToFileURL(join(DIST, "engine.js")));
const engine = await exported.createGame("tic-tac-toe");

test("attributes, properties, methods and events are those of the manifest", () => {
  assert.deepEqual(documented(REFERENCE, "Attributes"), listed("attributes"));
  assert.deepEqual(documented(REFERENCE, "Methods"), listed("members", "method"));
  assert.deepEqual(documented(REFERENCE, "Actions"), union("Action"));
  assert.deepEqual(documented(REFERENCE, "Events"), listed("events"));
  const types = readFileSync(join(DIST, "types/types.d.ts"), "utf8");
  const ownFields = types.match(/interface ElementFields\b.*\{([^]*?)^\}/m)[1].match(/(?<=^ {4})\w+(?=:)/gm);
  const stateFields = [...Object.keys(engine.state), ...ownFields];
  assert.deepEqual(
    [...documented(REFERENCE, "Attributes", 1), ...documented(REFERENCE, "Properties")].sort(),
    [...listed("members", "field"), ...stateFields].sort(),
  );
});

test("custom properties and parts are those of the manifest", () => {
  assert.deepEqual(documented("docs/styling.md", "Custom properties"), listed("cssProperties"));
  assert.deepEqual(documented("docs/styling.md", "Parts"), listed("cssParts"));
});

test("error codes, engine calls and reasons are those of the types and the engine", () => {
  assert.deepEqual(documented(REFERENCE, "Errors"), union("ErrorCode"));
  assert.deepEqual(
    documented(REFERENCE, "The engine"),
    [...Object.keys(exported), ...Object.keys(engine), ...union("Reason")].sort(),
  );
});

test("the reasons for mistakes are those of the types and the messages", () => {
  const sentences = ["dots", "tictactoe"].flatMap((game) =>
    read(`js/messages/${game}.ts`).match(/(?<=\.why\.)[a-z-]+(?<!-instead)(?=")/g),
  );
  const tables = ["Reasons in tic-tac-toe", "Reasons in dots and boxes"];
  assert.deepEqual(tables.flatMap((heading) => documented("docs/review.md", heading)).sort(), union("MistakeReason"));
  assert.deepEqual(sentences.sort(), union("MistakeReason"));
});
