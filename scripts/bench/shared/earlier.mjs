// Builds a file of an earlier release from the history, to measure it beside today's.

import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { CACHE, run, say } from "../../setup/shell.mjs";

/**
 * @param {string} commit
 * @param {string} file What to build, within that commit's checkout.
 * @param {string} bundle A statement that writes it, which may use `buildWasm` and `bundlers` from that commit's scripts.
 * @returns {string} The path of the file. It is built only once.
 */
export function buildEarlier(commit, file, bundle) {
  const folder = join(CACHE, `release-${commit}`);
  if (!existsSync(join(folder, file))) {
    say(`building ${file} of ${commit}`);
    mkdirSync(folder, { recursive: true });
    run("git", ["archive", "--output", join(folder, "source.tar"), commit]);
    run("tar", ["-xf", "source.tar"], { cwd: folder });
    const script = `
      (await import("./scripts/setup/packages.mjs")).ensurePackages();
      const { buildWasm } = await import("./scripts/build/wasm.mjs");
      const bundlers = await import("./scripts/build/bundle.mjs");
      ${bundle}
    `;
    run(process.execPath, ["--input-type=module", "--eval", script], { cwd: folder });
  }
  return join(folder, file);
}
