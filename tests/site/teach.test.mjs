// Setting homework, and its sheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { renderSVG } from "uqr";
import { readHomework } from "../../demo/js/homework/link.js";
import { button } from "../support/chromium.mjs";
import { createGame } from "./engine.mjs";
import { DECLINE, FORK, LESSON, MATCH, WIN, homeworkOf } from "./homework-samples.mjs";
import { assertAccessible, site, visit } from "./site.mjs";

const linkOn = (page) => page.locator("#pupil-link").textContent();

async function add(page, total) {
  await button(page, "Add").click();
  await page.locator(`#items li:nth-child(${total})`).waitFor();
}

test("a teacher picks each kind of item, and gets a link and a QR code that hold them", async (t) => {
  const page = await visit(t, "teach.html", { viewport: { width: 320, height: 568 } });
  await page.getByLabel("Title").fill("<b>Révision</b>");
  await page.getByLabel("Which lesson").selectOption("forks");
  await add(page, 5);
  await page.getByRole("radio", { name: "Puzzles" }).check();
  await page.getByLabel("Idea").selectOption({ label: "Hand back two" });
  await add(page, 8);
  await page.getByRole("radio", { name: "Match" }).check();
  await page.getByLabel("The computer’s level").selectOption("4");
  await add(page, 9);
  await page.getByRole("radio", { name: "Position" }).check();
  await page.getByLabel("Game", { exact: true }).selectOption("tic-tac-toe");
  await page.getByLabel("Paste moves").fill("XX.\nOO.\n...");
  await add(page, 10);
  await button(page, "Remove item 1").click();
  await button(page, "Move item 9 up").click();

  const link = await linkOn(page);
  const { title, items } = readHomework(link);
  assert.ok(link.startsWith(`${site.url}/homework.html#`));
  assert.deepEqual(
    [title, ...items.map(({ idea, strategy }) => idea ?? strategy)],
    ["<b>Révision</b>", ...Array(3).fill("fork"), "medium", ...Array(3).fill("decline-two"), "", "ladder"],
  );
  assert.deepEqual([items[7].setup, items[7].goal, items[8].level], ["a1=x b1=x a2=o b2=o turn=x", "win", 4]);
  for (const { game, size, position } of items.slice(4, 7))
    assert.equal((await (await createGame(game, { size, position })).hint({ time: Infinity })).reason, "declines-two");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertAccessible(page);

  await button(page, "Show a QR code").click();
  const picture = await page.getByAltText("QR code").getAttribute("src");
  assert.equal(decodeURIComponent(picture.split(",")[1]), renderSVG(link, { ecc: "L", border: 4 }));
  await page.reload();
  assert.equal(await linkOn(page), link);
  await page.locator("#library").getByText("<b>Révision</b>").waitFor();
});

test("a pasted link opens as a copy, and a change gives other homework", async (t) => {
  const homework = homeworkOf([WIN, FORK], { isTurned: true, language: "de" });
  const page = await visit(t, "teach.html");
  await page.getByLabel("Paste a homework link").fill(`See <https://example.org/homework.html#${homework.fragment}>.`);
  await button(page, "Open").click();
  await page.locator("#items li").first().waitFor();
  assert.equal(readHomework(await linkOn(page)).id, homework.id);
  await button(page, "Remove item 2").click();
  const copy = readHomework(await linkOn(page));
  assert.deepEqual([copy.id === homework.id, copy.items, copy.language, copy.isTurned], [false, [WIN], "de", true]);
});

test("a lost position, and a 31st item, are refused with the reason", async (t) => {
  const page = await visit(t, `teach.html#${homeworkOf(Array(28).fill(WIN)).fragment}`);
  await button(page, "Add").click();
  await page.getByText("at most 30 items, and this would make 34").waitFor();
  await page.getByRole("radio", { name: "Position" }).check();
  await page.getByLabel("Game", { exact: true }).selectOption("tic-tac-toe");
  await page.getByLabel("Paste moves").fill("b2 b1 a1 c3 a3");
  await button(page, "Add").click();
  await page.getByText("The player to move loses").waitFor();
  assert.equal(await page.locator("#items li").count(), 28);
});

test("the sheet is in the pupils' language, and has proven answers on a page of their own", async (t) => {
  const { fragment } = homeworkOf([LESSON, WIN, DECLINE, MATCH], { language: "de" });
  const page = await visit(t, `teach.html#${fragment}`);
  await page.getByRole("link", { name: "Print, with answers" }).click();
  await page.locator("#print:enabled").waitFor();
  assert.deepEqual(await page.locator("#answers li").allTextContents(), ["Win at once: c1", "Hand back two: a4-b4"]);
  assert.match(await page.locator("#questions li").nth(2).textContent(), /^Spieler/);
  assert.equal((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
  await assertAccessible(page);
});
