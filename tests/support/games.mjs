// What the tests of the elements ask of a game, beyond its state.

import { heard, ready } from "./chromium.mjs";

export const pair = (more = "", tag = "tic-tac-toe") => `<${tag} opponent="human" ${more}></${tag}>`;

/** Two players' moves with which the first wins. */
export const X_WINS = "a1 a2 b1 b2 c1";

/** X wins with a2 or a3, and with nothing else. */
export const FORK = `position="a1 b1 b2 c3" goal="win" delay="0"`;

/** On 3×3: a loop of four boxes, drawn by the first eight moves, and a chain of five round it. */
export const LOOP_AND_CHAIN = "a1-b1 b1-c1 a1-a2 a2-a3 c1-c2 c2-c3 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d3-d4 d2-d3 d1-d2";

/** A whole 3×3 match. Move 11, d2-d3, loses it by leaving one long chain, where c2-c3 leaves two. */
export const LOST_CONTROL =
  "b3-b4 a1-a2 a2-a3 a2-b2 c4-d4 b1-c1 c2-d2 c1-c2 b3-c3 d3-d4 d2-d3 b2-b3 " +
  "a3-b3 d1-d2 c1-d1 a4-b4 a3-a4 b1-b2 a1-b1 b2-c2 c2-c3 c3-d3 c3-c4 b4-c4";

/** Each way to work a button, with what its page needs. */
export const WAYS = [
  ["mouse", (control) => control.click(), {}],
  ["touch", (control) => control.tap(), { hasTouch: true }],
  ["keyboard", (control) => control.press("Enter"), {}],
];

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
export const codes = async (page) => (await heard(page, "gameerror")).map((event) => event.code);
export const moves = (game) => game.evaluate((element) => element.state.moves.join(" "));
export const announced = (game) => game.locator("[aria-live]").textContent();
export const shown = (game) => game.locator("[data-move][data-side]").count();
export const suggested = (game) => game.locator("[data-suggested]").getAttribute("data-move");

/** The text of a part, with plain hyphens in place of those that keep a move on one line. */
export async function said(game, part) {
  const node = game.locator(`[part~=${part}]`).first();
  const text = await node.evaluate((one) => (one.querySelector(".message-text") ?? one).textContent);
  return text.replaceAll("\u2011", "-");
}

/** Waits until a part is on show with text that matches. */
export function says(game, part, hasText) {
  return game.locator(`[part~=${part}]`).filter({ hasText }).first().waitFor();
}

/** Sets these properties together. */
export function set(game, properties) {
  return game.evaluate((element, given) => void Object.assign(element, given), properties);
}

/** Calls a method, and returns its result, or the `code` and `message` of its refusal. */
export function call(game, method, ...args) {
  const run = (element, [name, given]) => element[name](...given).catch(({ code, message }) => ({ code, message }));
  return game.evaluate(run, [method, args]);
}

/** Waits until the state has these fields. */
export async function reaches(game, fields) {
  const holds = ([{ state }, wanted]) =>
    state && Object.entries(wanted).every(([name, value]) => JSON.stringify(state[name]) === JSON.stringify(value));
  await game.page().waitForFunction(holds, [await game.elementHandle(), fields], { polling: 10 });
}

export async function secondTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await ready(tab);
  return tab;
}

/** Runs before a page's scripts. While `window.isFull`, nothing can be written. */
export function fillStorage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}
