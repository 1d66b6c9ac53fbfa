/** Turns away browsers that are older than those in package.json's `browserslist`. */

import { gameError } from "../errors.js";
import { load } from "../wasm/runtime.js";

/**
 * Each feature is the last that one family of browsers gained: container queries in Chrome 105, and
 * `DecompressionStream` in Safari 16.4 and Firefox 113. Without container queries the wasm runs, but the board has no size.
 */
export function isBelowFloor(): boolean {
  // Test environments such as jsdom have no `CSS`, and need no layout.
  return !globalThis.DecompressionStream || globalThis.CSS?.supports("container-type", "size") === false;
}

/** Loads the wasm, if the browser can also draw a board. */
export function loadForElement(): Promise<unknown> {
  if (!isBelowFloor()) return load();
  return Promise.reject(gameError("wasm-unavailable", "this browser is too old to run the game"));
}
