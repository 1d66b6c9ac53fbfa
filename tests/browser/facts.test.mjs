// What the board says of who played, who had help, which day it is and what was erased.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, heard, newPage, open, ready, reload, server, state } from "../support/chromium.mjs";
import {
  FORK,
  X_WINS,
  announced,
  call,
  fillStorage,
  moves,
  pair,
  reaches,
  said,
  says,
  secondTab,
  stored,
  suggested,
} from "../support/games.mjs";
import { focused } from "../support/keyboard.mjs";
import { html } from "../support/server.mjs";

async function typeName(game, index, name) {
  await game.getByRole("textbox").nth(index).fill(name);
  await game.getByRole("textbox").nth(index).press("Tab");
}

/** Ada has just beaten Bo, and Settings is open. */
async function adaAndBo(t, more, options) {
  const opened = await open(t, pair(`delay="0" ${more ?? ""}`), options);
  await button(opened.game, "Settings").click();
  await typeName(opened.game, 0, "Ada");
  await typeName(opened.game, 1, "Bo");
  await click(opened.game, X_WINS);
  return opened;
}

test("two people can take turns to open, and each keeps their own wins", async (t) => {
  const { game } = await adaAndBo(t);
  await game.getByLabel("Take turns").check();
  await call(game, "newGame");
  assert.match(await said(game, "status"), /^Bo/);
  const { players, winner, tally } = await click(game, X_WINS);
  assert.deepEqual([players, winner, tally], [["second", "first"], "second", { first: 1, second: 1, draws: 0 }]);
  assert.equal(await said(game, "status"), "Bo wins");
});

test("a new name changes no finished match, and starts with no wins", async (t) => {
  const { page, game } = await adaAndBo(t);
  await typeName(game, 0, "Cy");
  await reload(page);
  assert.equal(await said(game, "status"), "Ada wins");
  assert.match((await state(game)).record, /first \(Ada\)/);
  const { names, tally } = await call(game, "newGame");
  assert.deepEqual([names.first, tally], ["Cy", { first: 0, second: 0, draws: 0 }]);
});

test("a retried move is answered by the computer, and the match is kept", async (t) => {
  const { page, game } = await adaAndBo(t);
  const { record, tally } = await state(game);
  await button(game, "Review").click();
  await reaches(game, { step: 2 });
  await button(game, "Retry this move").click();
  await click(game, "b2");
  await game.page().waitForFunction(() => document.body.firstChild.state.moves.length === 3);
  assert.match(await announced(game), /The computer played/);
  assert.doesNotMatch(await announced(game), /Ada/);
  assert.match(await game.locator("[data-move=a1]").getAttribute("aria-label"), /X/);

  await reload(page);
  assert.equal((await state(game)).original, record);
  await button(game, "Back to the match").click();
  const back = await state(game);
  assert.deepEqual([back.record, back.original, back.step, back.tally], [record, null, 2, tally]);
  assert.ok(await focused(game), "the focus must not vanish with the button");
});

test("moves that are played for a learner are not called theirs", async (t) => {
  const { game } = await open(t, `<tic-tac-toe ${FORK}></tic-tac-toe>`);
  await click(game, "c1");
  await game.locator("[aria-live]").evaluate((region) => {
    window.spoken = [];
    const listen = () => window.spoken.push(region.textContent);
    new MutationObserver(listen).observe(region, { childList: true, characterData: true, subtree: true });
  });
  await button(game, "Show why").click();
  await reaches(game, { over: true });
  const spoken = await game.evaluate(() => window.spoken.join(" "));
  assert.match(spoken, /The computer played \w+ for you/);
  assert.doesNotMatch(spoken, /You played (?!c1)/);
});

test("the moves of a starting position are nobody's", async (t) => {
  const { game } = await open(t, `<tic-tac-toe position="a1 b1 c1 a2" goal="draw"></tic-tac-toe>`);
  await button(game, "Give up").click();
  await call(game, "showMove", 3);
  await says(game, "verdict", "c1 is part of the starting position.");
  assert.doesNotMatch(await said(game, "verdict"), /You|turned/);
});

test("Resign asks which of two players", async (t) => {
  const { game } = await open(t, pair(`names="Ada, Bo" controls="resign"`));
  await button(game, "Resign").click();
  await game.getByRole("button", { name: /^Bo/ }).click();
  assert.deepEqual([(await state(game)).resigned, await said(game, "status")], ["second", "Ada wins"]);
});

test("a hint counts as help after Start again and a reload", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe ${FORK}></tic-tac-toe>`);
  await button(game, "Hint").click();
  await reaches(game, { assisted: true });
  await button(game, "Start again").click();
  await reload(page);
  const { legalMoves } = await click(game, "a3");
  await click(game, legalMoves.includes("a2") ? "a2" : "c1");
  assert.equal(await said(game, "goal"), "Solved, with help.");
  assert.equal((await heard(page, "gameverdict")).at(-1).assisted, true);
});

test("Give up names the answer, shows it and plays it through, with no controls", async (t) => {
  const { game } = await open(t, `<tic-tac-toe ${FORK} controls="none"></tic-tac-toe>`);
  await button(game, "Give up").click();
  await says(game, "goal", /The answer is a[23], which wins\. \S/);
  assert.ok((await said(game, "goal")).includes(await suggested(game)));
  assert.equal(await said(game, "status"), "Given up");
  await button(game, "Play it through").click();
  await reaches(game, { over: true });
  assert.equal(await said(game, "status"), "Your side wins");
});

async function dailyInTheEvening(t) {
  const page = await newPage(t, { timezoneId: "UTC" });
  await page.clock.install({ time: "2026-03-28T20:00Z" });
  await page.goto(server.add(html(`<dots-and-boxes puzzle="hard" seed="daily" delay="0"></dots-and-boxes>`)));
  await ready(page);
  return { page, game: page.locator("dots-and-boxes") };
}

for (const [when, passNight] of [
  ["at midnight", (page) => page.clock.fastForward("04:00:05")],
  [
    "on waking",
    async (page) => {
      await page.clock.setSystemTime("2026-03-29T09:00Z");
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    },
  ],
]) {
  test(`an untouched daily puzzle turns over ${when}, and a move in it survives a reload`, async (t) => {
    const { page, game } = await dailyInTheEvening(t);
    const before = await moves(game);
    await passNight(page);
    await reaches(game, { day: "2026-03-29", verdict: "open" });
    assert.notEqual(await moves(game), before);
    const played = await call(game, "play", (await state(game)).legalMoves[0]);
    await reload(page);
    assert.ok((await moves(game)).startsWith(played.moves.join(" ")));
  });
}

test("a daily puzzle in play keeps its date until the visitor asks for today's", async (t) => {
  const { page, game } = await dailyInTheEvening(t);
  await call(game, "play", (await state(game)).legalMoves[0]);
  await page.clock.fastForward("05:00:00");
  await says(game, "goal", /This is the puzzle for 2026.03.28/);
  await button(game, "Today’s puzzle").click();
  await reaches(game, { day: "2026-03-29" });
});

test("a deletion reaches a second tab, whose next move brings nothing back", async (t) => {
  const { page, game } = await adaAndBo(t);
  const other = (await secondTab(page)).locator("tic-tac-toe");
  await button(game, "Manage saved play").click();
  await button(game, "Delete saved play").click();
  await button(game, "Delete").click();
  await reaches(other, { names: { first: null, second: null }, tally: { first: 0, second: 0, draws: 0 } });
  await call(other, "newGame");
  await click(other, "b2");
  assert.doesNotMatch(JSON.stringify(await stored(page)), /Ada|Bo/);
});

test("Reset score never says that it has worked when a reload would undo it", async (t) => {
  const { page, game } = await adaAndBo(t, "", { init: fillStorage });
  await page.evaluate(() => (window.isFull = true));
  await button(game, "Reset score").click();
  await button(game, "Erase score").click();
  assert.match(await announced(game), /in this tab only/);
});
