// How long a person waits for a hint beside other searches, and what a review costs while nobody can see it.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DIST } from "../../../tests/support/package.mjs";
import { browser, median, repeat, row, withPage } from "./lab.mjs";

/** No hint or review of it finishes early. */
const OPENING = { size: 5, position: "a1-b1 c3-c4 e5-f5 b5-b6 d1-d2 a3-b3", storage: "none" };

/**
 * Runs in the page.
 *
 * @param {{ opening: object, reviews: number, hints: number }} others What is asked for before the hint that is timed.
 * @returns {Promise<number>}
 */
async function timeHint({ opening, reviews, hints }) {
  const mount = (count, more) =>
    Array.from({ length: count }, () => window.mount("dots-and-boxes", { ...opening, ...more }));
  const [diagrams, [own, ...others]] = [mount(reviews, { readOnly: true }), mount(hints + 1, { opponent: "human" })];
  await Promise.all([...diagrams, own, ...others].map((board) => board.ready));
  for (const diagram of diagrams) diagram.review();
  await new Promise((resolve) => setTimeout(resolve, 200));
  for (const board of others) board.hint();
  const start = performance.now();
  await own.hint();
  return performance.now() - start;
}

/**
 * @param {string} hide A statement that takes the board out of sight.
 * @returns {Promise<number>} Processor time as a percentage of the time on the clock.
 */
function costOfReview(hide) {
  return withPage({ body: `<div style="height: 9000px"></div>` }, async (page) => {
    const session = await browser.newBrowserCDPSession();
    const seconds = async () => {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0), 0);
    };
    await page.evaluate(async (opening) => {
      const board = window.mount("dots-and-boxes", { ...opening, readOnly: true, controls: "review" });
      await board.showMove(6);
      board.scrollIntoView();
    }, OPENING);
    await sleep(500);
    await page.evaluate(hide);
    // The browser is still optimising the wasm.
    await sleep(3000);
    const before = await seconds();
    await sleep(4000);
    return (((await seconds()) - before) / 4) * 100;
  });
}

/** @returns {Promise<number>} The longest that a timer waits while Node plays 200 matches. */
async function longestStall() {
  const { createGame } = await import(pathToFileURL(join(DIST, "engine.js")));
  await createGame("dots-and-boxes");
  let [longest, last] = [0, performance.now()];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  for (let seed = 0; seed < 200; seed++) {
    const game = await createGame("dots-and-boxes");
    while (!game.state.over) game.play(await game.choose({ seed }));
  }
  clearInterval(timer);
  tick();
  return longest;
}

/** @returns {Promise<void>} */
export async function waiting() {
  for (const [name, others] of Object.entries({
    alone: { reviews: 0, hints: 0 },
    "during another board's review()": { reviews: 1, hints: 0 },
    "behind three other hints": { reviews: 0, hints: 3 },
  })) {
    const times = await repeat(3, () =>
      withPage({}, (page) => page.evaluate(timeHint, { opening: OPENING, ...others })),
    );
    row(`A hint ${name}, median of 3`, median(times), "ms", 1250);
  }
  // A headless browser hides no tab, so the page is only told that it is hidden.
  const hide = `Object.defineProperty(document, "hidden", { value: true }); document.dispatchEvent(new Event("visibilitychange"))`;
  row("Processor used by an open review in view", await costOfReview("0"), "%");
  row("Processor used by an open review in a hidden page", await costOfReview(hide), "%", 5);
  row("Processor used by an open review off screen", await costOfReview("scrollTo(0, 0)"), "%", 5);
  row("Longest wait for a timer while Node plays 200 matches", await longestStall(), "ms", 50);
}
