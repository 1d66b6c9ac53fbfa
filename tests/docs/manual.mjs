import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/setup/shell.mjs";

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

/** Its snippets need a server or a player, so they have tests of their own. */
export const RECIPES = "docs/recipes.md";

export function read(page) {
  return readFileSync(join(ROOT, page), "utf8");
}

/** Each snippet of the recipes, by the file name in its first line. */
export const RECIPE_FILES = Object.fromEntries(
  [...read(RECIPES).matchAll(/^```\w+\n((?:\/\/|\/\*|<!--) (\S+)[^]*?)^```/gm)].map(([, code, name]) => [name, code]),
);

/** The fenced snippets of one language, from every page but the recipes. */
export function snippets(language) {
  return PAGES.filter((page) => page !== RECIPES).flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(([, code], index) => ({
      name: `${page}, ${language} snippet ${index + 1}`,
      code,
    })),
  );
}

/** The names in `code` type in one column of the tables under a heading, without any arguments. */
export function documented(page, heading, column = 0) {
  const section = read(page)
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  const cells = section.match(/^\| `.*/gm).map((row) => row.split("|")[column + 1]);
  return cells.flatMap((cell) => [...cell.matchAll(/`([\w-]+)/g)].map(([, name]) => name)).sort();
}
