// Keeps the results of the build's slow steps in build/, each with a hash of what it was made from.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../setup/shell.mjs";

/** The tests that build a fresh clone point it at the checkout's results, which it uses only if its sources match. */
const BUILD = process.env.PENCIL_GAMES_BUILD ?? join(ROOT, "build");

function filesIn(path) {
  if (statSync(join(ROOT, path)).isFile()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * Resolves to the folder of this name in build/. `make` fills it first, unless it was last filled from the same
 * `sources` (files and folders) and `settings`.
 *
 * @param {string} name
 * @param {{ sources: string[], settings?: string }} inputs
 * @param {(folder: string) => void | Promise<void>} make
 * @returns {Promise<string>}
 */
export async function cached(name, { sources, settings = "" }, make) {
  const hash = createHash("sha256").update(settings);
  for (const file of sources.flatMap(filesIn)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const folder = join(BUILD, name);
  const [stamp, expected] = [join(folder, "stamp"), hash.digest("hex")];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== expected) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    await make(folder);
    writeFileSync(stamp, expected);
  }
  return folder;
}
