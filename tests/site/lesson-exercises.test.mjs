// The course as a learner meets it. Whether the lessons are right is in the two lesson tests.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, button, place, reload, state } from "../support/chromium.mjs";
import { V1 } from "./homework-samples.mjs";
import { assertAccessible, site, solve, verdict, visit } from "./site.mjs";
import { visitWith } from "./teaching.mjs";

const standings = (page) => page.locator(".standing").allTextContents();

for (const lesson of ["handing-back-two", "forks"]) {
  test(`each puzzle of ${lesson} rejects a wrong move, is solved from its answer, and stays ticked`, async (t) => {
    const page = await visit(t, `learn/${lesson}.html`);
    const exercises = await page.locator(".puzzle").all();
    for (const [index, exercise] of exercises.entries()) {
      await page.getByText(`${index} of ${exercises.length} puzzles solved`).waitFor();
      const game = exercise.locator(GAMES);
      const answers = await exercise.locator(".answer").allTextContents();
      const wrong = (await state(game)).legalMoves.find((move) => !answers.includes(move));
      await place(game, wrong).click();
      await verdict(game, "missed");
      await button(game, "Try again").click();
      await verdict(game, "open");
      await place(game, answers[0]).click();
      await solve(game);
    }

    await exercises[0].locator(GAMES).evaluate((game) => game.newGame());
    await reload(page);
    await page.getByText("3 of 3 puzzles solved").waitFor();
    await assertAccessible(page, { runOnly: ["color-contrast"] });
  });
}

test("a worked example steps both ways, with one step's words at a time", async (t) => {
  const page = await visit(t, "learn/forks.html");
  const example = page.locator(".example");
  const shown = async () => [
    (await state(example.locator(GAMES))).moves.join(" "),
    ...(await example.locator("li:visible").allTextContents()).map((text) => text.slice(0, 12)),
  ];
  await button(example, "Next step").click();
  await button(example, "Next step").click();
  assert.deepEqual(await shown(), ["b2 a1 c3 b1 c1 a3", "O blocks one"]);
  await button(example, "Back").click();
  assert.deepEqual(await shown(), ["b2 a1 c3 b1 c1", "The block is"]);
});

test("reading a puzzle's answer counts as help, also after a reload", async (t) => {
  const page = await visit(t, "learn/forks.html");
  const puzzle = page.locator(".puzzle").first();
  assert.equal((await state(puzzle.locator(GAMES))).assisted, false);
  await puzzle.getByText("Show the answer").click();
  await page.waitForFunction(() => document.querySelector(".puzzle tic-tac-toe").state.assisted);
  await page.reload();
  await page.waitForFunction(() => document.querySelector(".puzzle tic-tac-toe").state?.assisted);
});

test("reaching the goal of a lesson's match ticks it off", async (t) => {
  const page = await visit(t, "learn/never-lose.html");
  await page.locator("#match tic-tac-toe").evaluate(async (board) => {
    board.delay = 0;
    while (!board.state.over) {
      if (board.state.turn === "human") await board.play((await board.hint()).move);
      else await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });
  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await page.getByText("0 of 3 puzzles solved · match done").waitFor();
});

test("the contents show stored progress of version 1 and where to go on, and erase only that", async (t) => {
  const page = await visitWith(t, V1.stored, "learn-tic-tac-toe.html");
  assert.deepEqual((await standings(page)).slice(0, 3), [
    "Done",
    "2 of 3 puzzles solved · match to do",
    "3 puzzles and a match",
  ]);
  await page.getByRole("link", { name: "Go on: Forks" }).click();
  const game = page.locator("#a-fork-for-o tic-tac-toe");
  await solve(game);
  await page.goBack();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Erase my progress").click();
  await page.getByRole("link", { name: "Start: Win and block" }).waitFor();
  await page.getByRole("link", { name: "Forks", exact: true }).click();
  await verdict(game, "open");
  assert.ok(await page.evaluate(() => localStorage["pencil-games-site:mistakes"]));
});

/** The ids in the first release's two long pages. */
const RELEASED_ANCHORS = {
  "dots-and-boxes": `safe-lines a-third-side last-safe-line chains three-chains give-the-least declining the-choice
    declined keep-control split-the-pair loops a-loop decline-four counting count-them long-chain-rule even-chains
    odd-chains count-the-chains sacrifices a-sacrifice give-two-away`,
  "tic-tac-toe": `win win-now block block-now fork a-fork make-a-fork stop-a-fork the-corner-trap escape-the-trap
    squares opposite-corner answer-a-corner draw positions counts a-perfect-game minimax tree-root tree-draw tree-win
    tree-loss pruning sooner-is-better edge random-first random-second openings punish-the-reply`,
};

for (const [game, anchors] of Object.entries(RELEASED_ANCHORS)) {
  test(`a link into the first release's page on ${game} leads to the same content`, async (t) => {
    const page = await visit(t, `learn-${game}.html`);
    const known = await page.locator("li").evaluateAll((all) => all.flatMap((li) => li.dataset.anchors.split(" ")));
    const released = anchors.split(/\s+/);
    assert.deepEqual(
      released.filter((anchor) => !known.includes(anchor)),
      [],
    );
    await page.goto(`${site.url}/learn-${game}.html#${released[3]}`);
    await page.locator(`main.lesson #${released[3]}`).waitFor();
  });
}
