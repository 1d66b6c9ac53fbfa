// An author's work is not lost, and a link that is damaged or endless does no harm.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { writeSite } from "../../scripts/site/write.mjs";
import { GAMES, button, click, newPage, place, ready, state } from "../support/chromium.mjs";
import { DIST } from "../support/package.mjs";
import { choose, code, composer, lastLine, preview } from "./builder.mjs";
import { releasedLink, site, visit } from "./site.mjs";

const pick = (page, name) => page.getByRole("radio", { name }).check();
const keyOf = async (page) => (await code(page)).match(/storage-key="(.*?)"/)[1];

test("an exercise outlives a visit to the other game, another kind of board, and reloads", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&position=a1&goal=draw&marks=b2&label=Corner");
  const exercise = await lastLine(page);
  await pick(page, "Dots and boxes");
  await pick(page, "Puzzles");
  await page.getByLabel("Title").fill("Other");
  await page.reload();
  await pick(page, "Tic-tac-toe");
  assert.equal(await lastLine(page), exercise);

  await pick(page, "Puzzles");
  await page.reload();
  await pick(page, "Exercise");
  await choose(page, { Goal: "Hold the draw" });
  assert.equal(await lastLine(page), exercise);
});

test("the save keeps its name through a reload, a bookmark and a new look, and can be named", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&position=a1");
  const key = await keyOf(page);
  await page.reload();
  await choose(page, { Theme: "Arcade" });
  await page.getByRole("checkbox", { name: "Hint" }).uncheck();
  const bookmarked = await newPage(t);
  await bookmarked.goto(page.url());
  assert.deepEqual([await keyOf(page), await keyOf(bookmarked)], [key, key]);
  assert.notEqual(await keyOf(await visit(t, "builder.html?game=tic-tac-toe&position=a1")), key);

  await page.getByLabel("Title").fill("Renamed");
  await page.getByText("More options").click();
  await page.getByLabel("Name of the save").fill(key);
  assert.equal(await keyOf(page), key);
});

test("what is chosen under the preview's own Settings goes into the form and the code, also during a match", async (t) => {
  const page = await visit(t, "builder.html?delay=0");
  const board = preview(page);
  await click(board, "a1-b1");
  await button(board, "Settings").click();
  await board.getByRole("radio", { name: /Crafty/ }).check();
  await board.getByRole("radio", { name: /^4/ }).check();
  await page.locator("#code", { hasText: `size="4"` }).waitFor();
  assert.equal(await lastLine(page), `<dots-and-boxes size="4" strategy="crafty" delay="0"></dots-and-boxes>`);
  assert.equal(await page.locator("#strategy").inputValue(), "crafty");

  await board.getByRole("radio", { name: /Two players/ }).check();
  await board.getByRole("textbox").first().fill("Ng, Li");
  await page.keyboard.press("Tab");
  await page.locator("#code", { hasText: "names=" }).waitFor();
  await page.reload();
  await ready(page);
  const { size, opponent, names } = await state(board);
  assert.deepEqual([size.rows, opponent, names.first], [4, "human", "Ng, Li"]);
});

test("marks are drawn while a position is played out", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&marks=c3=A");
  await button(page, "Play out a position").click();
  assert.match(await place(await composer(page, 0), "c3").getAttribute("aria-label"), /\bA\b/);
});

test("fast typing stays within Safari's limit on changes of address, and the last change arrives", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    window.changes = 0;
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (...given) => (window.changes++, replaceState(...given));
  });
  await page.getByLabel("Title").pressSequentially("x".repeat(110));
  await page.clock.runFor(2000);
  assert.ok((await page.evaluate(() => window.changes)) < 100);
  assert.equal(new URL(page.url()).searchParams.get("label").length, 110);
});

test("the iframe may copy a match", async (t) => {
  assert.match(await code(await visit(t, "builder.html"), "Iframe"), / allow="clipboard-write"/);
});

for (const file of ["play.html", "builder.html"]) {
  test(`a link to ${file} opens the same board with the end of a sentence stuck to it`, async (t) => {
    const page = await newPage(t);
    for (const end of [".", ").", "!", "%E2%80%9D,"]) {
      await page.goto(`${site.url}/${file}?position=a1+b1+b2+c3&goal=win&game=tic-tac-toe${end}`);
      assert.equal((await page.locator("tic-tac-toe").evaluate((game) => game.ready)).verdict, "open");
      await page.goto(`${site.url}/${file}?game=tic-tac-toe&position=a1+b1+b2+c3&goal=win${end}`);
      assert.equal((await page.locator("tic-tac-toe").evaluate((game) => game.ready)).verdict, "open");
    }
  });

  test(`${file} names a field that is too long, and stores nothing under it`, async (t) => {
    const page = await visit(t, `${file}?game=tic-tac-toe&storage-key=${"k".repeat(5000)}`);
    await page.getByText(`"storage-key" is longer than 4,096 characters`).waitFor();
    assert.equal(await page.locator("[storage-key]").count(), 0);
  });
}

test("the first release's links to a board and to the builder still open it", async (t) => {
  const board = (await visit(t, releasedLink("play"))).locator(GAMES);
  assert.equal(await board.getAttribute("storage-key"), "egroodue");
  for (const game of [board, preview(await visit(t, releasedLink("builder")))]) {
    const { moves, verdict } = await state(game);
    assert.deepEqual([moves.join(" "), verdict], ["a1 b1 b2 c3", "open"]);
    assert.equal(await game.getAttribute("label"), "Find the fork.");
  }
});

test("an attribute, a value or an event that is added to the manifest needs no edit in the site", async (t) => {
  const dist = join(site.folder, "later-dist");
  cpSync(DIST, dist, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(dist, "custom-elements.json"), "utf8"));
  const row = (name, kind, values) => ({ name, description: "New.", pencilGames: { kind, values, default: null } });
  for (const { attributes, events } of manifest.modules.flatMap(({ declarations }) => declarations)) {
    attributes.push(row("chime", "choice", ["soft", "loud"]), row("left-handed", "flag", []), row("motto", "text", []));
    attributes.find(({ name }) => name === "controls").pencilGames.values.push("clock");
    events.push({ name: "gamechime" });
  }
  writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(manifest));
  writeSite(join(site.folder, "later"), dist);

  const page = await visit(t, "later/builder.html");
  await page.getByRole("checkbox", { name: "Clock" }).waitFor();
  await page.getByText("More options").click();
  await choose(page, { Chime: "Loud" });
  await page.getByLabel("Left handed").check();
  await page.getByLabel("Motto").fill("Onward");
  await page.reload();
  assert.equal(await lastLine(page), `<dots-and-boxes chime="loud" left-handed motto="Onward"></dots-and-boxes>`);
  await preview(page).evaluate((game) =>
    game.dispatchEvent(new CustomEvent("gamechime", { bubbles: true, detail: { times: 2 } })),
  );
  await page.getByRole("log").getByText("gamechime times: 2").waitFor();
});
