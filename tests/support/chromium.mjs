import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, ensureBrowser } from "../../scripts/setup/browsers.mjs";
import { html, serve } from "./server.mjs";

export const GAMES = "dots-and-boxes, tic-tac-toe";

/** Each new window would start two renderers for its address bar. The list replaces Playwright's, so it repeats some. */
const UNWANTED =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled";

export const server = await serve();
export const browser = await chromium.launch({
  executablePath: ensureBrowser("chromium").program,
  args: [...CHROMIUM_FLAGS, `--disable-features=${UNWANTED}`],
});
after(async () => {
  await browser.close();
  server.close();
});

/** Keeps every game event in `window.heard`, as `{ type, id, ...detail }`. */
function recordEvents() {
  window.heard = [];
  for (const type of ["ready", "start", "move", "undo", "over", "verdict", "step", "error"].map(
    (name) => `game${name}`,
  )) {
    addEventListener(type, ({ target, detail }) => window.heard.push({ type, id: target.id, ...detail }), true);
  }
}

/** A blank page with storage of its own. The test fails if any page of its context has an uncaught error. */
export async function newPage(t, options = {}) {
  const context = await browser.newContext(options);
  const uncaught = [];
  context.on("weberror", (error) => uncaught.push(error.error().message));
  await context.addInitScript(recordEvents);
  t.after(async () => {
    await context.close();
    assert.deepEqual(uncaught, []);
  });
  return context.newPage();
}

/** Waits until every game in the document is ready. */
export function ready(page) {
  return page.waitForFunction((games) => [...document.querySelectorAll(games)].every((game) => game.state), GAMES);
}

/**
 * Opens a page with this body and the script, and waits for its games. `game` is the first of them.
 *
 * `init` runs before the page's scripts; `head`, `lang` and `headers` shape the page; the rest goes to the context.
 */
export async function open(t, body, { init, head, lang, headers, ...options } = {}) {
  const page = await newPage(t, options);
  if (init) await page.context().addInitScript(init);
  await page.goto(server.add(html(body, { head, lang }), { headers }));
  await ready(page);
  return { page, game: page.locator(GAMES).first() };
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** The events of this type that the page has heard, or all of them. */
export function heard(page, type) {
  return page.evaluate((wanted) => window.heard.filter((event) => !wanted || event.type === wanted), type);
}

export function state(game) {
  return game.evaluate((element) => element.state);
}

/** Waits until the computer is not to move, and returns the state. */
export function settled(game) {
  return game.evaluate(async (element) => {
    const deadline = Date.now() + 60_000;
    while (element.state.turn === "computer") {
      if (Date.now() > deadline) throw new Error("the computer did not move");
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return element.state;
  });
}

export function place(game, move) {
  return game.locator(`[data-move="${move}"]`);
}

export function button(game, name) {
  return game.getByRole("button", { name, exact: true });
}

/** Clicks each of these moves, waiting for the computer's replies. */
export async function click(game, moves) {
  for (const move of moves.split(" ")) {
    await settled(game);
    await place(game, move).click();
  }
  return settled(game);
}

/** Clicks the first free line or square until the match is over. */
export async function clickToEnd(game) {
  let now = await settled(game);
  while (!now.over) now = await click(game, now.legalMoves[0]);
  return now;
}
