// The Puzzles page and its worksheet.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IDEAS, smallestBoardFor } from "../../demo/js/ideas.js";
import { GAMES, button, reload, state } from "../support/chromium.mjs";
import { createGame, createPuzzle, toSVG } from "./engine.mjs";
import { assertAccessible, site, solve, verdict, visit } from "./site.mjs";

async function puzzleOn(page) {
  await page.waitForFunction(() => document.querySelector("#stage > *").state?.moves.length > 0);
  return (await state(page.locator(GAMES))).moves;
}

function diagrams(page, sheet) {
  return page
    .locator(`#${sheet} li`)
    .evaluateAll((items) => items.map((item) => ({ caption: item.textContent, picture: item.lastChild.src })));
}

function made(page) {
  return page.locator("#print:enabled").waitFor({ timeout: 120_000 });
}

for (const game of ["dots-and-boxes", "tic-tac-toe"]) {
  test(`today's ${game} puzzle is everyone's, stays solved, and leads on to a run`, async (t) => {
    const [page, other] = [await visit(t, `puzzles.html?game=${game}`), await visit(t, `puzzles.html?game=${game}`)];
    assert.deepEqual(await puzzleOn(page), await puzzleOn(other));
    assert.equal(await button(page, "Keep going").count(), 0);
    await solve(page.locator(GAMES));
    await reload(page);
    await verdict(page.locator(GAMES), "solved");
    await assertAccessible(page);
    await button(page, "Keep going").click();
    await page.getByRole("heading", { name: "Your first medium puzzle" }).waitFor();
    await puzzleOn(page);
    await verdict(page.locator(GAMES), "open");
  });

  test(`a run of ${game} puzzles counts each once, and keeps its place`, async (t) => {
    const page = await visit(t, `puzzles.html?game=${game}`);
    await page.getByRole("radio", { name: "Easy" }).check();
    const first = await puzzleOn(page);
    await solve(page.locator(GAMES));
    await page.getByRole("heading", { name: "1 easy puzzle solved" }).waitFor();
    await reload(page);
    await page.locator(GAMES).evaluate((board) => board.undo());
    await solve(page.locator(GAMES));
    await button(page, "Next puzzle").click();
    await verdict(page.locator(GAMES), "open");
    const second = await puzzleOn(page);
    assert.notDeepEqual(second, first);
    await reload(page);
    assert.deepEqual(await puzzleOn(page), second);
    assert.equal(await page.locator("#heading").textContent(), "1 easy puzzle solved");
  });

  test(`a ${game} worksheet has different puzzles, their exact answers, and is the same after a reload`, async (t) => {
    const page = await visit(t, `worksheet.html?game=${game}&grade=easy&count=6&sheet=7`);
    await made(page);
    const [questions, answers] = [await diagrams(page, "questions"), await diagrams(page, "answers")];
    assert.equal(new Set(questions.map(({ picture }) => picture)).size, 6);
    const { position, goal, solutions, idea } = await createPuzzle(game, { size: 4, difficulty: "easy", seed: 7 });
    const { turn } = (await createGame(game, { size: 4, position })).state;
    const drawn = async (shown) => {
      const svg = await toSVG(game, { size: 4, position, theme: "ink", coordinates: true, ...shown });
      return `data:image/svg+xml,${encodeURIComponent(svg)}`;
    };
    assert.match(questions[0].caption, turn === "first" ? /^(X|Player 1) to move/ : /^(O|Player 2) to move/);
    assert.ok(questions[0].caption.endsWith(goal));
    assert.equal(questions[0].picture, await drawn({ label: "Puzzle 1" }));
    assert.deepEqual(answers[0], {
      caption: `${IDEAS[idea].title}: ${solutions.join(", ")}`,
      picture: await drawn({ label: "Answer 1", marks: solutions.join(" ") }),
    });
    await page.reload();
    await made(page);
    assert.deepEqual(await diagrams(page, "questions"), questions);
  });
}

test("the fullest worksheet of each layout prints on two sheets, of A4 or Letter", async (t) => {
  const page = await visit(t, "worksheet.html?count=6");
  for (const count of ["6", "9", "12"]) {
    await page.goto(`${site.url}/worksheet.html?size=5&grade=easy&sheet=1&count=${count}`);
    await made(page);
    assert.equal(await page.locator("#questions img").count(), Number(count));
    for (const format of ["A4", "Letter"])
      assert.equal(
        (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length,
        2,
        `${count} on ${format}`,
      );
  }
});

test("the site offers an idea on exactly the grades and boards where the engine has it", async () => {
  for (const [idea, { game, grades }] of Object.entries(IDEAS)) {
    for (const size of [3, 4, 5]) {
      for (const difficulty of ["easy", "medium", "hard"]) {
        const made = await createPuzzle(game, { size, difficulty, idea, seed: 1 }).catch(({ code }) => ({
          idea: code,
        }));
        const isOffered = grades.includes(difficulty) && size >= smallestBoardFor(idea);
        assert.equal(made.idea, isOffered ? idea : "bad-setting", `${idea}, ${difficulty}, ${size}`);
      }
    }
  }
});

test("an idea brings a grade that has it, goes on to the worksheet, and gives way to a later choice", async (t) => {
  const page = await visit(t, "puzzles.html");
  await page.getByLabel("Idea").selectOption({ label: "Hand back four" });
  assert.ok(await page.getByRole("radio", { name: "Medium" }).isChecked());
  const position = await puzzleOn(page);
  const { reason } = await (await createGame("dots-and-boxes", { size: 4, position })).hint({ time: Infinity });
  assert.equal(reason, "declines-four");
  await reload(page);
  assert.equal(await page.locator(GAMES).getAttribute("idea"), "decline-four");

  assert.equal(await page.getByRole("link", { name: "Read the lesson" }).getAttribute("href"), "learn/loops.html");

  await page.getByRole("link", { name: "print a worksheet" }).click();
  await made(page);
  const captions = await page.locator("#answers li > p").allTextContents();
  assert.deepEqual(
    captions.map((caption) => caption.split(":")[0]),
    Array(9).fill("Hand back four"),
  );
  await page.getByLabel("Difficulty").selectOption("easy");
  await page.getByText("“Hand back four” comes only in medium puzzles").waitFor();
  assert.equal(await page.getByLabel("Idea").inputValue(), "");
});
