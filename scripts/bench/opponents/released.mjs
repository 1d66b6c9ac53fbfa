// The engine of the first release, whose Expert guessed by random play-outs. It is built from the history.

import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CACHE, run, say } from "../../setup/shell.mjs";

export const COMMIT = "e86e083";

/** The part of that commit's build that makes the engine. */
const BUILD = `
  (await import("./scripts/setup/packages.mjs")).ensurePackages();
  const { buildWasm } = await import("./scripts/build/wasm.mjs");
  const { bundleModule } = await import("./scripts/build/bundle.mjs");
  await bundleModule("js/engine.ts", "dist/engine.js", await buildWasm("engine", "engine,dots,tictactoe"));
`;

export function releasedEngine() {
  const folder = join(CACHE, `engine-${COMMIT}`);
  const engine = join(folder, "dist/engine.js");
  if (!existsSync(engine)) {
    say(`building the engine of ${COMMIT}`);
    mkdirSync(folder, { recursive: true });
    run("git", ["archive", "--output", join(folder, "source.tar"), COMMIT]);
    run("tar", ["-xf", "source.tar"], { cwd: folder });
    run(process.execPath, ["--input-type=module", "--eval", BUILD], { cwd: folder });
  }
  return import(pathToFileURL(engine).href);
}
