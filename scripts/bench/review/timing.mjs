// Times one review in a fresh page, as a visitor sees it.

import { readFileSync } from "node:fs";
import { longestTask, server, withPage } from "../elements/lab.mjs";
import { buildEarlier } from "../shared/earlier.mjs";

/** The last release whose review used one worker, no book and an empty table for each position. */
export const EARLIER = "4c2c157";

const BUNDLE = `
  const wasm = await buildWasm("pencil-games", "elements,dots,tictactoe");
  await bundlers.bundleScript(["js/global.ts", "js/index.ts"], "dist/pencil-games.js", wasm);
`;

/** @typedef {{ size: number, moves: string[], longest: number }} Match With the most milliseconds to wait for it. */
/** @typedef {{ time: number, summary: string }} Timing */

/** @returns {object} The options of a page that has the earlier release. */
export function earlierPage() {
  const script = readFileSync(buildEarlier(EARLIER, "dist/pencil-games.js", BUNDLE));
  return { head: `<script src="${server.add(script, { path: "/earlier.js" })}" defer></script>` };
}

export const ONE_WORKER = { init: () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }) };

/**
 * Runs in the page. Loading is no part of a review, so it comes before the clock starts.
 *
 * @param {Match} match
 */
async function mount({ size, moves }) {
  window.board = window.mount("dots-and-boxes", { size, position: moves, readOnly: true, controls: "review" });
  await window.board.ready;
  await window.painted();
}

/**
 * Runs in the page. The last word is the first summary that does not say that it is still proving.
 *
 * @param {Match} match
 * @returns {Promise<Timing>}
 */
async function watch({ moves, longest }) {
  const { board } = window;
  const summary = () =>
    [...board.shadowRoot.querySelectorAll("[part~=summary]")].find((node) => !node.hidden)?.textContent ?? "";
  const isProving = () => /proving/i.test(summary());
  const start = performance.now();
  await board.showMove(moves.length);
  if (!isProving()) throw new Error(`The benchmark cannot tell that "${summary()}" is not the last word.`);
  await new Promise((resolve) => {
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => isProving() || resolve()).observe(board.shadowRoot, changes);
    setTimeout(resolve, longest);
  });
  return { time: performance.now() - start, summary: summary() };
}

/**
 * @param {Match} match
 * @param {object} options Those of the page.
 * @returns {Promise<Timing>}
 */
export function timeReview(match, options) {
  return withPage(options, async (page) => {
    await page.evaluate(mount, match);
    return page.evaluate(watch, match);
  });
}

/**
 * @param {Match} match
 * @returns {Promise<number>} The longest task of a page that allows no worker, in milliseconds.
 */
export function longestSlice(match) {
  return withPage({ headers: { "content-security-policy": "worker-src 'none'" } }, async (page) => {
    await page.evaluate(mount, match);
    return (await longestTask(page, () => page.evaluate(watch, match))).clock;
  });
}
