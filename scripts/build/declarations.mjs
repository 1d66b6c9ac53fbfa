// Writes dist/types/ with TypeScript's compiler.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, say } from "../setup/shell.mjs";
import { cached } from "./cache.mjs";
import { IS_QUICK } from "./mode.mjs";

/** @returns {Promise<void>} */
export async function buildDeclarations() {
  // Checking takes most of the time, and the lint does it too.
  const flags = IS_QUICK ? ["--noCheck"] : [];
  const inputs = { sources: ["js", "tsconfig.json", "package-lock.json"], settings: flags.join() };
  const built = await cached("declarations", inputs, (folder) => {
    say("writing the types");
    run("tsc", ["--project", "tsconfig.json", "--outDir", join(folder, "types"), ...flags]);
  });
  cpSync(join(built, "types"), join(ROOT, "dist/types"), { recursive: true });
}
