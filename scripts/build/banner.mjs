import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../setup/shell.mjs";

const { name, version, license } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const [copyright] = readFileSync(join(ROOT, "LICENSE"), "utf8").match(/^Copyright .*[^.\s]/m);

/**
 * The first line of a published file, which people copy beside a page without the rest of the package.
 *
 * @param {string} [note]
 * @returns {string}
 */
export function banner(note) {
  return `/*! ${name} ${version}. ${license} licence. ${copyright}.${note ? ` ${note}` : ""} */`;
}
