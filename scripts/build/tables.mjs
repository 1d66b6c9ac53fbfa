// Reads the tables of attributes and events, with the comment on each row, from their TypeScript source.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ts } from "@custom-elements-manifest/analyzer";
import { transformSync } from "esbuild";
import { ROOT } from "../setup/shell.mjs";

/** @import { AttributeRow } from "../../js/attributes.js" */

/**
 * @param {string} path
 * @returns {ts.SourceFile}
 */
export function parse(path) {
  return ts.createSourceFile(path, readFileSync(join(ROOT, path), "utf8"), ts.ScriptTarget.Latest, true);
}

/**
 * @param {ts.PropertyAssignment | ts.PropertySignature} row
 * @returns {{ name: string, description: string }}
 */
function nameAndComment(row) {
  const comment = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(row)[0]?.comment);
  if (!comment) throw new Error(`${row.getSourceFile().fileName}: the row of ${row.name.text} needs a comment`);
  return { name: row.name.text, description: comment.replace(/\s+/g, " ") };
}

/**
 * @param {string} game
 * @returns {Promise<(AttributeRow & { name: string, property: string, description: string })[]>}
 */
export async function readAttributes(game) {
  const source = parse("js/attributes.ts");
  const { code } = transformSync(source.text, { loader: "ts" });
  const { rowOf } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const table = source.statements
    .flatMap((statement) => statement.declarationList?.declarations ?? [])
    .find(({ name }) => name.text === "ATTRIBUTES");
  // The object stands inside `as const satisfies …`.
  const rows = table.initializer.expression.expression.properties;
  return rows.map(nameAndComment).map((row) => ({ ...row, ...rowOf(row.name, game) }));
}

/** @returns {{ name: string, description: string, type: string }[]} */
export function readEvents() {
  const table = parse("js/events.ts").statements.find(({ name }) => name?.text === "GameEventMap");
  return table.members.map((row) => ({ ...nameAndComment(row), type: row.type.getText().replace(/\s+/g, " ") }));
}
