// Puzzles that the element makes for itself.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, click, heard, newPage, open, ready, reload, server, state } from "../support/chromium.mjs";
import { announced, call, moves, reaches, said, says, set, stored } from "../support/games.mjs";
import { DIST } from "../support/package.mjs";
import { holdSearches, watchWorkers } from "../support/probes.mjs";
import { html } from "../support/server.mjs";
import { solve } from "../support/states.mjs";

const { createPuzzle } = await import(pathToFileURL(join(DIST, "engine.js")));

for (const [tag, size] of [
  ["dots-and-boxes", 3],
  ["tic-tac-toe", 4],
]) {
  test(`${tag} sets createPuzzle's puzzle from a file on disk, names its idea, and goes on to the next`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "pencil-games-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const head = `<script src="${pathToFileURL(join(DIST, `${tag}.js`))}" defer></script>`;
    const body = `<${tag} puzzle="medium" size="${size}" seed="7" delay="0"></${tag}>`;
    writeFileSync(join(folder, "puzzle.html"), html(body, { head }));
    const page = await newPage(t);
    await page.goto(pathToFileURL(join(folder, "puzzle.html")).href);
    await ready(page);
    const game = page.locator(tag);

    const { position, goal, solutions } = await createPuzzle(tag, { size, difficulty: "medium", seed: 7 });
    assert.deepEqual(
      (await heard(page)).map(({ type, state }) => [type, state.moves.join(" "), state.verdict]),
      ["gameready", "gamestart"].map((type) => [type, position, "open"]),
    );
    assert.equal(await said(game, "goal"), { win: "Win from here.", draw: "Hold the draw." }[goal]);
    const { legalMoves } = await state(game);
    await click(
      game,
      legalMoves.find((move) => !solutions.includes(move)),
    );
    await reaches(game, { verdict: "missed" });
    await button(game, "Start again").click();
    assert.equal(await moves(game), position);

    await click(game, solutions[0]);
    await solve(game);
    await says(game, "goal", /^Solved, with help\. \w.*\./);
    await button(game, "Next puzzle").click();
    await reaches(game, { verdict: "open" });
    assert.match(await announced(game), /Win from here|Hold the draw/);
    const next = await moves(game);
    await reload(page);
    assert.deepEqual([next === position, await moves(game)], [false, next]);
  });
}

test("a puzzle under way is saved as a position, so a release that makes another cannot change it", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe puzzle="medium" seed="1" delay="0"></tic-tac-toe>`);
  const position = await moves(game);
  await click(game, (await state(game)).legalMoves[0]);
  const [[key, text]] = Object.entries(await stored(page));
  const save = JSON.parse(text);
  save.match.seed += 1;
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, JSON.stringify(save)]);
  await reload(page);
  assert.equal((await call(game, "newGame")).moves.join(" "), position);
});

test("the daily puzzle is that of the local date, stays solved that day, and changes with it", async (t) => {
  const page = await newPage(t, { timezoneId: "Pacific/Auckland" });
  const puzzleOf = async (seed) => (await createPuzzle("tic-tac-toe", { size: 4, seed })).position;
  await page.clock.setFixedTime("2031-03-04T20:00Z");
  await page.goto(server.add(html(`<tic-tac-toe puzzle="medium" size="4" seed="daily" delay="0"></tic-tac-toe>`)));
  await ready(page);
  const game = page.locator("tic-tac-toe");
  assert.equal(await moves(game), await puzzleOf(20310305));
  await solve(game);
  await reload(page);
  assert.deepEqual([(await state(game)).verdict, await button(game, "Next puzzle").count()], ["solved", 0]);

  await page.clock.setFixedTime("2031-03-05T20:00Z");
  await reload(page);
  assert.deepEqual([await moves(game), (await state(game)).verdict], [await puzzleOf(20310306), "open"]);
});

test("a long puzzle is made off the page's thread, says so, and calls wait for it", async (t) => {
  const { page } = await open(t, "", { init: `(${holdSearches})(); (${watchWorkers})()` });
  await page.evaluate(() => {
    document.body.innerHTML = `<dots-and-boxes puzzle="hard" size="5" seed="3"></dots-and-boxes>`;
    window.hint = document.body.firstChild.hint();
  });
  const game = page.locator("dots-and-boxes");
  await page.waitForFunction(() => window.isAsked);
  assert.deepEqual([await said(game, "goal"), await state(game), await heard(page)], ["Making a puzzle…", null, []]);
  await page.evaluate(() => window.release());
  const { move } = await page.evaluate(() => window.hint);
  const { position, solutions } = await createPuzzle("dots-and-boxes", { size: 5, difficulty: "hard", seed: 3 });
  assert.deepEqual([await moves(game), solutions.includes(move)], [position, true]);
});

test("giving up leads to the next puzzle whatever the controls, and taking the attribute away to a match", async (t) => {
  const { game } = await open(t, `<tic-tac-toe puzzle="easy" size="4" seed="1" controls="none"></tic-tac-toe>`);
  const first = await moves(game);
  await button(game, "Give up").click();
  await button(game, "Next puzzle").click();
  await reaches(game, { verdict: "open" });
  assert.notEqual(await moves(game), first);
  await set(game, { puzzle: null });
  await reaches(game, { verdict: null, moves: [] });
});

test("idea chooses what a series is about, and one that the board cannot show is refused with those it can", async (t) => {
  const { page, game } = await open(
    t,
    `<dots-and-boxes puzzle="medium" size="4" idea="loop-first" seed="3"></dots-and-boxes>`,
  );
  const { position } = await createPuzzle("dots-and-boxes", { size: 4, idea: "loop-first", seed: 3 });
  assert.equal(await moves(game), position);
  await button(game, "Give up").click();
  await says(game, "goal", /loop/);

  await set(game, { size: 2 });
  const { code, message } = (await heard(page, "gameerror"))[0];
  assert.equal(code, "bad-setting");
  assert.match(
    message,
    /^idea=.* have no loop-first: use take-all or last-safe-line; or for loop-first, use medium puzzles on 4x4/,
  );
});
