import { cpSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT, run } from "../setup/shell.mjs";

/** The script that is Eleventy's command. */
export const ELEVENTY = join(ROOT, "node_modules/@11ty/eleventy/cmd.cjs");

/**
 * Writes the whole site: its pages, and the package's published files under dist/.
 *
 * @param {string} folder
 * @param {string} dist
 */
export function writeSite(folder, dist) {
  const env = { ...process.env, PENCIL_GAMES_DIST: dist };
  run(process.execPath, [ELEVENTY, "--quiet", `--output=${relative(ROOT, folder)}`], { env });
  cpSync(dist, join(folder, "dist"), { recursive: true });
}
