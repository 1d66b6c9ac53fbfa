// My mistakes: what goes on the list, and when it comes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_MISTAKES, afterMiss, afterUnaidedSolution } from "../../demo/js/mistakes/list.js";
import { GAMES, button, state } from "../support/chromium.mjs";
import { V1 } from "./homework-samples.mjs";
import { assertAccessible, site, verdict, visit } from "./site.mjs";
import { answer, visitWith } from "./teaching.mjs";

const KEY = "pencil-games-site:mistakes";
const exercise = (position) => ({ game: "tic-tac-toe", size: "3x3", setup: "", position, goal: "win" });
const noon = (day) => new Date(`${day}T12:00`);

/** Opens the page on a day, and gives its summary. */
async function openOn(page, day) {
  await page.clock.setSystemTime(noon(day));
  await page.goto(`${site.url}/mistakes.html`);
  return page.locator("#summary").textContent();
}

async function visitOn(t, day, path) {
  const page = await visit(t, path);
  await page.clock.setSystemTime(noon(day));
  return page;
}

async function boardOn(page) {
  await verdict(page.locator(GAMES), "open");
  return page.locator(GAMES);
}

test("a mistake waits 1, 3, 7, 14 and 30 days, and is then gone", () => {
  let list = afterMiss([], exercise("a1"), noon("2026-12-31"));
  assert.deepEqual(afterUnaidedSolution(list, exercise("a1"), noon("2026-12-31")), list);
  const days = [];
  while (list.length > 0) {
    days.push(list[0].due);
    list = afterUnaidedSolution(list, exercise("a1"), noon(list[0].due));
  }
  assert.deepEqual(days, ["2027-01-01", "2027-01-04", "2027-01-11", "2027-01-25", "2027-02-24"]);
});

test("a full list drops the mistake that is best learnt", () => {
  const full = Array.from({ length: MOST_MISTAKES }, (_, at) => ({ ...exercise(`${at}`), streak: Number(at === 40) }));
  const positions = afterMiss(full, exercise("new"), new Date()).map(({ position }) => position);
  assert.deepEqual([positions.length, positions.includes("40"), positions.at(-1)], [MOST_MISTAKES, false, "new"]);
});

test("a missed puzzle comes back the next day, and later only once it is solved unaided", async (t) => {
  const page = await visitOn(t, "2027-03-04", "learn/win-and-block.html");
  const puzzle = page.locator("#win-now tic-tac-toe");
  await answer(puzzle, "c3");
  await verdict(puzzle, "missed");
  assert.match(await openOn(page, "2027-03-04"), /comes back on Friday,? 5 March/);

  assert.equal(await openOn(page, "2027-03-05"), "1 to do today, of 1 on your list.");
  await button(await boardOn(page), "Hint").click();
  await page.waitForFunction(() => document.querySelector("tic-tac-toe").state.assisted);
  await answer(page.locator(GAMES), "c1");
  await page.getByText(/This one comes back on Saturday,? 6 March/).waitFor();

  await openOn(page, "2027-03-06");
  await answer(await boardOn(page), "c1");
  await page.getByText(/This one comes back on Tuesday,? 9 March/).waitFor();
  await assertAccessible(page);
});

test("a puzzle that is given up on the Puzzles page comes back as it was set", async (t) => {
  const page = await visitOn(t, "2027-03-04", "puzzles.html?grade=easy");
  const { moves } = await state(await boardOn(page));
  await button(page, "Give up").click();
  await verdict(page.locator(GAMES), "missed");
  await openOn(page, "2027-03-05");
  assert.deepEqual((await state(await boardOn(page))).moves, moves);
});

test("the deciding mistake of a match goes on the list when its review is opened", async (t) => {
  const page = await visitOn(t, "2027-03-04", "");
  const game = page.locator("tic-tac-toe").first();
  await game.evaluate(async (board) => {
    board.opponent = "human";
    await board.ready;
    for (const move of "b2 b1 a1 c3 a3 a2 c1".split(" ")) await board.play(move);
  });
  assert.equal(await page.evaluate((key) => localStorage[key], KEY), undefined);
  await button(game, "Review").click();
  await page.waitForFunction((key) => localStorage[key], KEY);
  await openOn(page, "2027-03-05");
  const board = await boardOn(page);
  assert.deepEqual([(await state(board)).moves, await board.getAttribute("goal")], [["b2"], "draw"]);
});

test("a list of version 1 opens whole, and one that is learnt leaves it", async (t) => {
  const page = await visitWith(t, V1.stored, "learn.html");
  assert.equal(await openOn(page, "2027-03-08"), "2 to do today, of 2 on your list.");
  await page.goto(`${site.url}/learn.html`);
  await page.getByRole("link", { name: "My mistakes (2 to do)" }).click();
  await answer(await boardOn(page), "c1");
  await button(page, "Next mistake").click();
  await answer(await boardOn(page), "c1");
  await page.getByText("You have learnt this one").waitFor();
});

test("a list from a later version is left as it is", async (t) => {
  const later = '{"version":2}';
  const page = await visitWith(t, { [KEY]: later }, "learn/win-and-block.html");
  await answer(page.locator("#win-now tic-tac-toe"), "c3");
  await verdict(page.locator("#win-now tic-tac-toe"), "missed");
  assert.match(await openOn(page, "2027-03-08"), /cannot be read/);
  assert.equal(await page.evaluate((key) => localStorage[key], KEY), later);
});
