// The page that a link from the builder opens.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLanguage } from "../../demo/js/homework/languages.js";
import { GAMES, button, click, reload, state } from "../support/chromium.mjs";
import { TAGS } from "../support/messages.mjs";
import { site, visit } from "./site.mjs";

test("it stands under its label, and does not lead to the builder", async (t) => {
  const page = await visit(t, "play.html?game=tic-tac-toe&label=Year+4:+<b>forks");
  assert.equal(await page.locator("h1").textContent(), "Year 4: <b>forks");
  assert.match(await page.title(), /^Year 4: <b>forks/);
  assert.equal(await page.locator("a[href*=builder]").count(), 0);
});

test("a game's name is read as people type it", async (t) => {
  for (const name of ["tictactoe", "Tic+Tac+Toe"])
    assert.equal((await state((await visit(t, `play.html?game=${name}`)).locator(GAMES))).game, "tic-tac-toe");
});

test("an unknown game shows no board, and it, a theme or a language is named with what would work", async (t) => {
  const page = await visit(t, "play.html?game=<b>chess&theme=pink&lang=fi");
  assert.match(
    await page.locator("#problems").textContent(),
    /game="<b>chess" is unknown: use dots-and-boxes or tic-tac-toe.*theme="pink".*notebook.*lang="fi".*de/,
  );
  assert.equal(await page.locator(GAMES).count(), 0);
});

test("a link's language tag finds the translation that a game would, and so does homework", async (t) => {
  for (const [file, tags] of Object.entries(TAGS)) for (const tag of tags) assert.equal(bestLanguage([tag]), file, tag);
  await (await visit(t, "play.html?game=tic-tac-toe&lang=zh-SG")).getByText("轮到你了").waitFor();
  const page = await visit(t, "play.html?game=tic-tac-toe&lang=zh-TW");
  assert.match(await page.locator("#problems").textContent(), /lang="zh-TW" is unknown/);
  assert.equal(await page.locator("[part~=status]").textContent(), "Your turn");
});

test("a link without a key or New game keeps its save, and offers to start again", async (t) => {
  const page = await visit(t, "play.html?game=tic-tac-toe&opponent=human&controls=none");
  assert.equal(await button(page, "Start again").count(), 0);
  await click(page.locator(GAMES), "a1 a2 b1 b2 c1");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [
    `pencil-games:tic-tac-toe:${site.path}/play.html?3x3,human,medium,human,`,
  ]);
  await reload(page);
  await button(page, "Start again").click();
  assert.deepEqual((await state(page.locator(GAMES))).moves, []);
});
