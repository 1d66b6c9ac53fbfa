// The games in the oldest supported browsers and below them, simulated by taking features away from Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, click, clickToEnd, heard, newPage, ready, reload, server, state } from "../support/chromium.mjs";
import { call } from "../support/games.mjs";
import { BELOW_FLOOR, makeOld } from "../support/old-browser.mjs";
import { DIST } from "../support/package.mjs";
import { watchWasm } from "../support/probes.mjs";
import { SCRIPT, html } from "../support/server.mjs";

async function show(t, body, { isOld = true, head = SCRIPT, ...options } = {}) {
  const page = await newPage(t, { reducedMotion: "reduce", ...options });
  if (isOld) await makeOld(page);
  await page.goto(server.add(html(body, { head })));
  await ready(page);
  return page;
}

test("the simulated browser lacks the newer features", async (t) => {
  const page = await show(t, "");
  const present = await page.evaluate(() =>
    [
      Intl.Segmenter,
      [].toSorted,
      URL.canParse,
      window.requestIdleCallback,
      document.body.checkVisibility,
      CSS.supports("color", "light-dark(red, red)"),
      CSS.supports("color", "color-mix(in srgb, red, red)"),
    ].filter(Boolean),
  );
  assert.deepEqual(present, []);
});

for (const [tag, size] of [
  ["dots-and-boxes", 2],
  ["tic-tac-toe", 3],
]) {
  test(`at the floor, a match of ${tag} is named, played, reviewed and restored`, async (t) => {
    const page = await show(t, `<${tag} size="${size}" opponent="human"></${tag}>`);
    const game = page.locator(GAMES);
    await game.locator(`[data-action="settings"]`).click();
    await game.getByRole("textbox").first().pressSequentially("émile");
    await game.getByRole("textbox").last().fill("Zoë");
    assert.ok((await call(game, "hint")).move);
    const ended = await clickToEnd(game);
    assert.equal((await call(game, "review")).code, undefined);
    assert.deepEqual(await heard(page, "gameerror"), []);

    await reload(page);
    assert.deepEqual((await state(game)).moves, ended.moves);
    assert.match(await game.locator("[part~=scoreboard]").innerText(), /émile/);
  });
}

test("at the floor, the engine plays", async (t) => {
  const page = await show(t, "", { head: "" });
  const move = await page.evaluate(async () => {
    const { createGame } = await import("/dist/engine.js");
    return (await createGame("tic-tac-toe", { position: "a1 a2 b1 b2" })).choose({ strategy: "unbeatable" });
  });
  assert.equal(move, "c1");
});

test("where the wasm cannot start again after a trap, every board asks for a reload, which restores the match", async (t) => {
  const head = `<script>(${watchWasm})()</script>${SCRIPT}`;
  const page = await show(t, `<tic-tac-toe opponent="human"></tic-tac-toe><dots-and-boxes></dots-and-boxes>`, { head });
  const game = page.locator("tic-tac-toe");
  await click(game, "a1 b2");
  await page.evaluate(() => (window.wasm.traps = 1));
  assert.equal((await call(game, "play", "c3")).code, "internal");
  for (const board of await page.locator(GAMES).all())
    assert.match(await board.locator("[part~=failure]").innerText(), /reload the page/);
  await reload(page);
  assert.deepEqual((await state(game)).moves, ["a1", "b2"]);
});

/** Both sides' lines, boxes and marks, an author's marks, and a winning row. */
const BOARDS = `
  <dots-and-boxes readonly size="2" marks="c1-c2 b1=1" position="a1-b1 a1-a2 b1-b2 a2-b2 c2-c3 b3-c3 b2-b3 b2-c2"></dots-and-boxes>
  <tic-tac-toe readonly position="a1 a2 b1 b2 c1"></tic-tac-toe>`;

/** Runs in the page: the share of the pixels in which two pictures differ by more than an eye would notice. */
async function difference(pictures) {
  const read = async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data;
  };
  const [one, other] = await Promise.all(pictures.map(read));
  const differs = (at) => [at, at + 1, at + 2].some((channel) => Math.abs(one[channel] - other[channel]) > 6);
  let count = 0;
  for (let at = 0; at < one.length; at += 4) if (differs(at)) count++;
  return count / (one.length / 4);
}

const style = (declarations) => `<style>html { ${declarations} }</style>`;

for (const [name, markup, colorScheme = "light"] of [
  ["a light page", "", "dark"],
  ["a dark page", style("color-scheme: dark")],
  ["a page that is dark by a meta tag", `<meta name="color-scheme" content="dark">`],
  ["a page that follows a light device", style("color-scheme: light dark")],
  ["a page that follows a dark device", style("color-scheme: light dark"), "dark"],
  ["a page with colours of its own", style("--pg-one: #06c; --pg-two: #a0a; --pg-board-background: #ffd")],
]) {
  test(`without light-dark() and color-mix(), the boards look the same on ${name}`, async (t) => {
    const head = `${SCRIPT}<style>body { display: flex }</style>${markup}`;
    const options = { head, colorScheme, viewport: { width: 860, height: 520 } };
    const pages = [await show(t, BOARDS, options), await show(t, BOARDS, { ...options, isOld: false })];
    const pictures = await Promise.all(pages.map(async (page) => (await page.screenshot()).toString("base64")));
    // A mixed colour of text or of a thin stroke falls back to the nearer of its two. One missing tint would be 6%.
    const share = await pages[1].evaluate(difference, pictures);
    assert.ok(share < 0.015, `${(100 * share).toFixed(1)}% of the pixels differ`);
  });
}

for (const [browser, init] of Object.entries(BELOW_FLOOR)) {
  test(`like ${browser}, a browser below the floor shows the fallback and one sentence, in the page's language`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(init);
    const body = `<dots-and-boxes>Use paper</dots-and-boxes><tic-tac-toe lang="de">Use paper</tic-tac-toe>`;
    await page.goto(server.add(html(body, { head: `<script src="/dist/locales/de.js"></script>${SCRIPT}` })));
    const sentences = [];
    for (const game of await page.locator(GAMES).all()) {
      sentences.push(await game.locator("[part~=failure]").innerText());
      assert.equal(
        await game.evaluate(({ shadowRoot }) => shadowRoot.querySelector("slot").assignedNodes()[0].data),
        "Use paper",
      );
      assert.equal(await game.evaluate((element) => element.ready.catch(({ code }) => code)), "wasm-unavailable");
    }
    assert.deepEqual(sentences, [
      "This browser is too old for the game, so update it or try another.",
      "Dieser Browser ist zu alt für das Spiel und muss aktualisiert oder gewechselt werden.",
    ]);
  });
}

test("no script has a static block or a lookbehind, which Safari 15 cannot parse", () => {
  for (const file of ["pencil-games.js", "dots-and-boxes.js", "tic-tac-toe.js", "embed.js"])
    assert.doesNotMatch(readFileSync(join(DIST, file), "utf8"), /\bstatic\s*\{|\(\?<[=!]/, file);
});
