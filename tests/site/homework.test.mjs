// Homework as a pupil meets it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readWork } from "../../demo/js/homework/code.js";
import { LANGUAGES } from "../../demo/js/homework/languages.js";
import { tasksFor } from "../../demo/js/homework/places.js";
import { button, state } from "../support/chromium.mjs";
import { DECLINE, FORK, LESSON, MATCH, OWN, V1, WIN, homeworkOf } from "./homework-samples.mjs";
import { assertAccessible, site, verdict, visit } from "./site.mjs";
import { answer, downloaded, signIn, stands, taskOn, visitWith } from "./teaching.mjs";

const PHONE = { viewport: { width: 320, height: 568 } };

async function begin(t, homework, options) {
  const page = await visit(t, `homework.html#${homework.fragment}`, options);
  await signIn(page, "Zoë");
  return page;
}

async function handIn(page) {
  await page.locator("#steps").getByRole("button", { name: "Hand in" }).click();
  await page.locator("#code").waitFor();
  return page.locator("#code").textContent();
}

test("a pupil reads, solves, misses, and hands in a code that holds the moves", async (t) => {
  const homework = homeworkOf([LESSON, WIN, FORK, DECLINE, OWN]);
  const page = await begin(t, homework, PHONE);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await button(page, "Next step").click();
  await page.getByText("The block is a fork too!").first().waitFor();
  await button(page, "Next").click();
  await answer(await taskOn(page, "2. Puzzle"), "c1");
  await stands(page, "2. Puzzle: Solved unaided");
  await assertAccessible(page);

  await button(page, "Next").click();
  const fork = await taskOn(page, "3. Puzzle");
  await answer(fork, "b3");
  await button(fork, "Try again").click();
  await answer(fork, "a3", ["a2", "b2"]);
  await stands(page, "3. Puzzle: Solved with help");

  await button(page, "Next").click();
  await answer(await taskOn(page, "4. Puzzle"), "b3-b4");
  await stands(page, "4. Puzzle: Missed");
  await button(page, "Next").click();
  await answer(await taskOn(page, "5. Puzzle"), "c1");
  await stands(page, "5. Puzzle: Solved unaided");

  const code = await handIn(page);
  const { name, attempts } = readWork(homework, code);
  assert.deepEqual([name, ...attempts.map(({ miss }) => miss)], ["Zoë", null, ["b3"], ["b3-b4"], null]);
  await page.getByText("Solved: 3 of 4").waitFor();
  const file = await downloaded(page, "Save as a file");
  assert.deepEqual([file.name, file.bytes.includes(code)], ["Zoë-Week-1.txt", true]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertAccessible(page);
  assert.deepEqual(
    requests.filter((url) => /Zo|PGU/.test(url)),
    [],
  );
});

test("a hint counts as help after a reload, and an answer that is played through solves nothing", async (t) => {
  const page = await begin(t, homeworkOf([WIN, FORK]));
  const hinted = await taskOn(page, "1. Puzzle");
  await button(hinted, "Hint").click();
  await stands(page, "1. Puzzle: Started");
  await page.reload();
  await answer(await taskOn(page, "1. Puzzle"), "c1");
  await stands(page, "1. Puzzle: Solved with help");
  await page.locator("[part~=goal]").getByText("Solved, with help.").waitFor();

  await button(page, "Next").click();
  const game = await taskOn(page, "2. Puzzle");
  await button(game, "Give up").click();
  await button(game, "Play it through").click();
  await page.waitForFunction((board) => board.state.original && board.state.over, await game.elementHandle());
  await handIn(page);
  await stands(page, "2. Puzzle: Missed");
});

test("a match is resumed where it stopped, and a draw meets its goal", async (t) => {
  const page = await begin(t, homeworkOf([MATCH]));
  await answer(await taskOn(page, "1. Match"), "b2");
  await stands(page, "1. Match: Started");
  await page.reload();
  const game = await taskOn(page, "1. Match");
  assert.equal((await state(game)).moves[0], "b2");
  await game.evaluate(async (board) => {
    const { createGame } = await import("/dist/engine.js");
    while (!board.state.over) {
      const { turn, moves: position } = board.state;
      if (turn === "human") await board.play((await (await createGame("tic-tac-toe", { position })).hint()).move);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });
  await stands(page, "1. Match: Solved unaided");
});

test("two pupils share a device, each with their own work and their own turn of the board", async (t) => {
  const homework = homeworkOf([WIN, FORK], { isTurned: true });
  const page = await begin(t, homework);
  await taskOn(page, "1. Puzzle");
  const [{ position }] = tasksFor(homework, readWork(homework, await handIn(page)).pupil);
  await button(page, "1. Puzzle: Not tried").click();
  const game = await taskOn(page, "1. Puzzle");
  assert.deepEqual((await state(game)).moves, position);
  await game.evaluate(async (board) => board.play((await board.hint()).move));
  await verdict(game, "solved");
  const code = await handIn(page);

  await button(page, "Change pupil").click();
  assert.doesNotMatch(await page.content(), /Zoë|PGU1/);
  await signIn(page, "Ben");
  await stands(page, "1. Puzzle: Not tried");
  await button(page, "Change pupil").click();
  await signIn(page, " ZOË ");
  await button(page, "Yes, carry on").click();
  await taskOn(page, "2. Puzzle");
  assert.equal(await handIn(page), code);

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase my work").click();
  const names = await page.evaluate(() => Object.keys(localStorage).map((key) => key.split(":").at(-1)));
  assert.deepEqual(names, ["ben"]);
});

test("a pupil's two tabs lose none of each other's work", async (t) => {
  const page = await begin(t, homeworkOf([WIN, OWN]));
  const game = await taskOn(page, "1. Puzzle");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await signIn(other, "Zoë");
  await button(other, "Yes, carry on").click();
  await button(other, "Next").click();
  await answer(await taskOn(other, "2. Puzzle"), "c1");
  await stands(other, "2. Puzzle: Solved unaided");
  await answer(game, "c1");
  await handIn(page);
  await page.getByText("Solved: 2 of 2").waitFor();
});

test("work that version 1 stored opens whole", async (t) => {
  const page = await visitWith(t, V1.stored, `homework.html${new URL(V1.link).hash}`);
  await page.locator("#language").selectOption("en");
  await signIn(page, "Zoë O'Neil");
  await button(page, "Yes, carry on").click();
  await taskOn(page, "5. Puzzle");
  await handIn(page);
  assert.deepEqual(await page.locator("#summary b").allTextContents(), V1.pupils[0].results);
});

test("with storage refused, the pupil is told, and can still hand in", async (t) => {
  const homework = homeworkOf([WIN]);
  const page = await visit(t, `homework.html#${homework.fragment}`);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await signIn(page, "Zoë");
  await page.getByText("Your work could not be saved").waitFor();
  await answer(await taskOn(page, "1. Puzzle"), "c1");
  assert.deepEqual(readWork(homework, await handIn(page)).attempts[0].moves, ["c1"]);
});

test("a link that is cut off says so in the device's language", async (t) => {
  const page = await visit(t, `homework.html#${homeworkOf([WIN]).fragment.slice(0, -9)}`, { locale: "pt-BR" });
  assert.equal(await page.locator("#problem").textContent(), LANGUAGES.pt.words.damaged);
});

test("each language fits a phone, and the board speaks it too", async (t) => {
  const page = await begin(t, homeworkOf([WIN], { title: "" }), PHONE);
  const game = await taskOn(page, "1. Puzzle");
  for (const [tag, { words }] of Object.entries(LANGUAGES).slice(1)) {
    await page.locator("#language").selectOption("en");
    await button(game, "Give up").waitFor();
    assert.ok((await fetch(`${site.url}/dist/locales/${tag}.js`)).ok, tag);
    await page.locator("#language").selectOption(tag);
    await button(game, "Give up").waitFor({ state: "detached" });
    assert.equal(await page.locator("#next").textContent(), words.handIn);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, tag);
  }
});
