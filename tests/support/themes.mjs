import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { DIST } from "./package.mjs";

/** The name of each published theme. */
export const THEMES = readdirSync(join(DIST, "themes")).map((file) => basename(file, ".css"));
