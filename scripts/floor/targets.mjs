// The oldest browsers that the games and the site run in, read from `browserslist` in package.json.

import browserslist from "browserslist";
import { browserslistToTargets } from "lightningcss";
import { ROOT } from "../setup/shell.mjs";

const browsers = browserslist(undefined, { path: ROOT });

/** The oldest version of each browser, such as `{ safari: "16.4" }`. Browserslist puts that version last. */
export const OLDEST = Object.fromEntries(browsers.map((browser) => browser.split(/[ -]/, 2)));

export const CSS_TARGETS = browserslistToTargets(browsers);

/** Options for esbuild. */
export const SCRIPT_TARGETS = {
  target: Object.entries(OLDEST).map(([name, version]) => name.replace("ios_saf", "ios") + version),
  // Safari 15 cannot run the games, but without this one syntax it can parse the script, and tell the visitor why.
  supported: { "class-static-blocks": false },
};
