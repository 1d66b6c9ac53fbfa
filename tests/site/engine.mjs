// The engine that the site's pages load, for tests that need no browser.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../support/package.mjs";

export const { createGame, createPuzzle, toSVG } = await import(pathToFileURL(join(DIST, "engine.js")));
