// The engine of the first release, whose Expert guessed by random play-outs.

import { pathToFileURL } from "node:url";
import { buildEarlier } from "../shared/earlier.mjs";

export const COMMIT = "e86e083";

const BUNDLE = `
  await bundlers.bundleModule("js/engine.ts", "dist/engine.js", await buildWasm("engine", "engine,dots,tictactoe"));
`;

export function releasedEngine() {
  return import(pathToFileURL(buildEarlier(COMMIT, "dist/engine.js", BUNDLE)).href);
}
