// Fails if modules in src/ or js/ import each other in a circle, and lists the imports of each.

import { readFileSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { findCircles } from "./circles/find.mjs";
import { ROOT, stop } from "./setup/shell.mjs";

const files = ["src", "js"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`))
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /\.(rs|ts|toml)$/.test(file));
const circles = findCircles(Object.fromEntries(files.map((file) => [file, readFileSync(join(ROOT, file), "utf8")])));

const describe = (circle) => circle.map(([from, to]) => `  ${from} imports ${to}`).join("\n");
if (circles.length > 0) stop(`These imports make circles:\n\n${circles.map(describe).join("\n\n")}`);
