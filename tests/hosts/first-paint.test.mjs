// pencil-games.css holds a game's place from the first paint until the game is ready.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, newPage, ready, server } from "../support/chromium.mjs";
import { SCRIPT, html } from "../support/server.mjs";

const STYLES = `<link rel="stylesheet" href="/dist/pencil-games.css">`;

/** A difference of this many pixels is a layout shift of at most 0.02, on a phone 568 pixels tall. */
const TOLERANCE = 11;

const BOARDS = [
  `dots-and-boxes`,
  `tic-tac-toe`,
  `dots-and-boxes size="5x3"`,
  `dots-and-boxes size="2x4"`,
  `tic-tac-toe opponent="human" coordinates`,
  `tic-tac-toe controls="none"`,
  `tic-tac-toe controls="new undo"`,
  `tic-tac-toe controls="new hint"`,
  `tic-tac-toe controls="tally new settings"`,
  `tic-tac-toe controls="resign review help"`,
  `tic-tac-toe position="a1 b1 b2 c3" goal="win"`,
  `tic-tac-toe position="a1" goal="draw" controls="new undo hint"`,
  `tic-tac-toe position="a1 b1 b2 c3" goal="win" controls="none"`,
  `dots-and-boxes puzzle="easy" seed="1"`,
  `dots-and-boxes size="4x2" position="a1-b1" readonly coordinates`,
  `tic-tac-toe position="b2 b1 a1 c3 a3 a2 c1" readonly controls="review"`,
  `tic-tac-toe style="--pg-board-size: 15em" readonly`,
  `tic-tac-toe style="font-size: 20px"`,
  `tic-tac-toe style="height: 400px"`,
  `tic-tac-toe hidden`,
];

const markup = (board) => `<${board} storage="none"><p>Fallback</p></${board.split(" ")[0]}>`;
const heights = (page) => page.locator(GAMES).evaluateAll((games) => games.map((game) => game.offsetHeight));

/** Keeps every game waiting for its WebAssembly until `window.compile()` is called. */
function holdWasm() {
  const held = new Promise((resolve) => (window.compile = resolve));
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => held.then(() => compile(bytes));
}

for (const width of [320, 900]) {
  test(`at ${width} px, each kind of board is as tall before its script and its wasm as after`, async (t) => {
    const page = await newPage(t, { viewport: { width, height: 700 } });
    await page.addInitScript(holdWasm);
    await page.goto(server.add(html(BOARDS.map(markup).join(""), { head: STYLES })));
    const withoutScript = await heights(page);
    await page.addScriptTag({ url: "/dist/pencil-games.js" });
    assert.deepEqual(await heights(page), withoutScript);
    assert.equal(await page.getByText("Fallback").first().isVisible(), true);

    await page.evaluate(() => window.compile());
    await ready(page);
    const jumps = (await heights(page)).map((height, index) => [BOARDS[index], height - withoutScript[index]]);
    assert.deepEqual(
      jumps.filter(([, pixels]) => Math.abs(pixels) > TOLERANCE),
      [],
    );
  });
}

test("a picture inside the tag stands where the board will", async (t) => {
  const picture = `<svg viewBox="0 0 9 9" width="360" height="360"></svg>`;
  const page = await newPage(t);
  await page.goto(server.add(html(`<tic-tac-toe>${picture}</tic-tac-toe>`, { head: STYLES })));
  const before = await page.locator("tic-tac-toe > svg").boundingBox();
  await page.addScriptTag({ url: "/dist/pencil-games.js" });
  const after = await page.locator("[part~=board]").boundingBox();
  for (const [name, pixels] of Object.entries(before)) assert.ok(Math.abs(after[name] - pixels) < 4, name);
});

test("a game that cannot run gives up its place, and keeps its fallback and its message", async (t) => {
  const page = await newPage(t);
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(server.add(html(markup("tic-tac-toe"), { head: STYLES + SCRIPT })));
  await page.locator("[part~=failure]").waitFor();
  assert.equal(await page.getByText("Fallback").isVisible(), true);
  assert.ok((await heights(page))[0] < 200);
});
