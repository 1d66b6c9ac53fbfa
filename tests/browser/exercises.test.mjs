// A board with a goal says right or wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, heard, open, place, reload, state } from "../support/chromium.mjs";
import {
  FORK,
  WAYS,
  announced,
  call,
  moves,
  reaches,
  said,
  says,
  secondTab,
  set,
  suggested,
} from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";

const verdicts = async (page) => (await heard(page, "gameverdict")).map(({ move, verdict }) => `${move} ${verdict}`);
const offered = (game) => game.locator("[part~=goal] button:visible").allTextContents();

/** Takes whichever square of X's fork the computer has left. */
async function finishFork(game) {
  const { legalMoves } = await click(game, "a3");
  await click(game, legalMoves.includes("a2") ? "a2" : "c1");
}

for (const [way, press, options] of WAYS) {
  test(`a miss is explained, refuted and tried again by ${way}, and each step survives a reload`, async (t) => {
    const { page, game } = await open(t, `<tic-tac-toe ${FORK}></tic-tac-toe>`, options);
    assert.deepEqual([await said(game, "goal"), (await state(game)).verdict], ["Win from here.", "open"]);
    await press(place(game, "c2"));
    const miss = "After c2, best play only draws. It missed a fork.";
    await says(game, "goal", miss);
    assert.deepEqual([await verdicts(page), (await announced(game)).includes(miss)], [["c2 missed"], true]);
    await reload(page);
    await says(game, "goal", miss);
    assert.deepEqual(await offered(game), ["Try again", "Show why", "Give up"]);

    await press(button(game, "Show why"));
    await reaches(game, { over: true, winner: null });
    await press(button(game, "Try again"));
    assert.deepEqual([await moves(game), (await state(game)).verdict], ["a1 b1 b2 c3", "open"]);
    assert.ok(await focused(game), "the focus must not vanish with the button");
    await finishFork(game);
    assert.match(await announced(game), /Solved, with help\./);
    await reload(page);
    const { verdict, tally } = await state(game);
    assert.deepEqual(
      [verdict, await said(game, "status"), await said(game, "goal"), tally],
      ["solved", "Solved", "Solved, with help.", { human: 0, computer: 0, draws: 0 }],
    );
  });
}

test("every move that keeps the goal is right, and no other", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe ${FORK}></tic-tac-toe>`);
  for (const move of (await state(game)).legalMoves) {
    await click(game, move);
    await call(game, "undo");
  }
  assert.deepEqual(await verdicts(page), ["c1 missed", "a2 on-track", "c2 missed", "a3 on-track", "b3 missed"]);
});

test("a solution without help says so, and is no match of the tally", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe ${FORK} controls="none"></tic-tac-toe>`);
  await finishFork(game);
  assert.match((await verdicts(page)).join(), /^a3 on-track,(a2|c1) solved$/);
  const [{ counted, assisted }] = await heard(page, "gameover");
  assert.deepEqual([await said(game, "goal"), counted, assisted], ["Solved, with no help!", false, false]);
  await button(game, "Start again").click();
  await click(game, "a3");
  assert.equal(await said(game, "goal"), "Win from here. Right so far.");
  assert.match(await announced(game), /You played a3\..*Right so far\..*The computer played/);
});

test("a later miss can be tried again from just before it, or from the start", async (t) => {
  const { game } = await open(t, `<tic-tac-toe ${FORK}></tic-tac-toe>`);
  const before = await click(game, "a3");
  for (const [name, expected] of [
    ["Try again", before.moves.join(" ")],
    ["From the start", "a1 b1 b2 c3"],
  ]) {
    await click(game, "c2");
    await button(game, name).click();
    assert.equal(await moves(game), expected);
  }
});

test("a second tab follows an exercise, and the verdicts are told where the learner plays", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe ${FORK}></tic-tac-toe>`);
  const tab = await secondTab(page);
  await click(game, "c2");
  await says(tab.locator("tic-tac-toe"), "goal", "It missed a fork.");
  await button(tab.locator("tic-tac-toe"), "Try again").click();
  await reaches(game, { verdict: "open" });
  assert.deepEqual(await verdicts(page), ["c2 missed"]);
});

test("a draw is held to the end", async (t) => {
  const { game } = await open(t, `<tic-tac-toe position="a1 b2 c3" goal="draw" delay="0"></tic-tac-toe>`);
  assert.equal(await said(game, "goal"), "Hold the draw.");
  let now = await click(game, "b1");
  while (!now.over) now = await click(game, (await call(game, "hint")).move);
  assert.deepEqual([now.winner, now.verdict], [null, "solved"]);
});

test("nothing gives the answer away until the exercise is given up", async (t) => {
  const { game } = await open(t, `<tic-tac-toe ${FORK}></tic-tac-toe>`);
  await click(game, "c2");
  await button(game, "Show why").click();
  await reaches(game, { over: true });
  assert.equal(await button(game, "Review").getAttribute("aria-disabled"), "true");
  for (const method of ["review", "showMove"]) assert.equal((await call(game, method, 4)).code, "unavailable");
  await button(game, "Give up").click();
  assert.ok(["a2", "a3"].includes(await suggested(game)));
  assert.deepEqual([(await state(game)).step, await focused(game)], [5, "previous-move"]);
});

test("once the rest is only taking boxes, they are taken for the learner", async (t) => {
  const chain = "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 d2-d3 a3-b3 b3-c3 c3-d3 d1-d2 a2-a3";
  const { page, game } = await open(t, `<dots-and-boxes size="3x2" position="${chain}" goal="win"></dots-and-boxes>`);
  await place(game, "b2-b3").click();
  await reaches(game, { verdict: "solved", scores: { human: 6, computer: 0 } });
  assert.deepEqual(await verdicts(page), ["b2-b3 solved"]);
});

test("a goal that the position does not allow is a bad setting, and the board plays on", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe goal="win" delay="0"></tic-tac-toe>`);
  await reaches(game, { verdict: null });
  const [{ code, message }, ...rest] = await heard(page, "gameerror");
  assert.deepEqual([code, rest, await game.locator("[part~=goal]").isVisible()], ["bad-setting", [], false]);
  assert.match(message, /^goal="win" cannot be reached.*use draw/);
  assert.equal((await click(game, "a1")).moves.length, 2);
  await set(game, { goal: "draw" });
  await says(game, "goal", "Hold the draw.");
});
