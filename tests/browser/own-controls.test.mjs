// What a page needs to narrow the card's controls, or to replace them with its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, open, reload, state } from "../support/chromium.mjs";

/** Resolves to the state, or to the code and the message of the refusal. */
function call(game, method, argument) {
  const attempt = (element, [name, value]) => element[name](value).catch(({ code, message }) => ({ code, message }));
  return game.evaluate(attempt, [method, argument]);
}

/** The types of the events that fire while `act` runs. */
async function eventsDuring(game, act) {
  await game.evaluate((element) => {
    window.note ??= ({ type }) => window.types.push(type);
    window.types = [];
    for (const type of ["gamestart", "gamemove", "gamehint", "gamechange"]) element.addEventListener(type, window.note);
  });
  await act();
  return game.evaluate(() => window.types);
}

function radios(game, name) {
  return game.locator(`input[name=${name}]:visible`).evaluateAll((inputs) => inputs.map(({ value }) => value));
}

test("Settings and Help have only what sizes and strategies offer", async (t) => {
  const { game } = await open(t, `<dots-and-boxes sizes="2 3 4x5" strategies="calm crafty"></dots-and-boxes>`);
  await button(game, "Settings").click();
  assert.deepEqual(await radios(game, "size"), ["2x2", "3x3", "4x5"]);
  assert.deepEqual(await radios(game, "strategy"), ["calm", "crafty"]);
  await game.locator("[part~=toggle][aria-controls=help]").click();
  assert.deepEqual(await game.locator("dt.term").allTextContents(), ["Calm", "Crafty"]);

  await game.evaluate((element) => Object.assign(element, { sizes: [4, 2], strategies: ["crafty"] }));
  assert.deepEqual(await game.locator("dt.term").allTextContents(), ["Crafty"]);
  await button(game, "Settings").click();
  assert.deepEqual([await radios(game, "size"), await radios(game, "strategy")], [["4x4", "2x2"], []]);
  const { size, strategy } = await state(game);
  assert.deepEqual([size.columns, strategy], [4, "crafty"]);
});

test("configure() starts one match, waits once a person has moved, and is saved", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes id="own" controls="none"></dots-and-boxes>`);
  const chosen = { size: { columns: 4, rows: 2 }, opponent: "human", names: ["Lovelace, A.", null] };
  assert.deepEqual(await eventsDuring(game, () => call(game, "configure", chosen)), ["gamestart", "gamechange"]);
  const begun = await click(game, "a1-b1");
  assert.deepEqual([begun.size, begun.names.first, begun.pending], [chosen.size, "Lovelace, A.", false]);
  assert.deepEqual(await eventsDuring(game, () => call(game, "configure", begun.settings)), []);

  assert.deepEqual(await eventsDuring(game, () => call(game, "configure", { size: "2", level: 4 })), ["gamechange"]);
  assert.equal(await game.locator("[data-action]:visible").count(), 0);
  await reload(page);
  const { moves, pending, settings } = await state(game);
  assert.deepEqual([moves, pending, settings.strategy, settings.level], [["a1-b1"], true, "ladder", 4]);
  assert.deepEqual([(await call(game, "newGame")).size.rows, await game.getAttribute("size")], [2, null]);
});

test("a refused configure() or perform() names its cause and changes nothing", async (t) => {
  const { game } = await open(t, `<tic-tac-toe sizes="3 4" names="Ada"></tic-tac-toe>`);
  const before = await state(game);
  for (const [method, argument, code, message] of [
    ["configure", { strategy: "easy", size: 5 }, "bad-setting", /^size="5" is not among the sizes.*3x3 or 4x4$/],
    ["configure", { size: 4, sise: 4 }, "bad-setting", /^"sise" is not a setting: use size, /],
    ["configure", { size: 4, names: ["Bo", "Cy"] }, "bad-setting", /the names attribute/],
    ["configure", { size: 4, names: [null, "x".repeat(41)] }, "bad-setting", /too long/],
    ["configure", { level: 2 }, "bad-setting", /no ladder/],
    ["configure", 4, "bad-setting", /takes an object/],
    ["perform", "undo", "bad-setting", /^action="undo" is not known: use dismiss-hint, /],
    ["perform", "give-up", "unavailable", /state\.actions/],
  ]) {
    const refusal = await call(game, method, argument);
    assert.equal(refusal.code, code);
    assert.match(refusal.message, message);
    assert.deepEqual(await state(game), before);
  }
  await game.evaluate((element) => (element.puzzle = "easy"));
  assert.equal((await call(game, "configure", { size: 4 })).code, "unavailable");
});

test("state has the hint, undo and the card's sentences, whatever the controls hide", async (t) => {
  const tag = (controls) => `<tic-tac-toe opponent="human" names="Ada, Bo" controls="${controls}"></tic-tac-toe>`;
  const { page, game } = await open(t, tag("none") + tag("all"));
  const card = page.locator("tic-tac-toe").last();
  async function compare(...names) {
    const { text } = await state(game);
    assert.deepEqual(
      Object.keys(text).filter((name) => text[name] !== null),
      names,
    );
    for (const name of names)
      assert.equal((await card.locator(`[part=${name}]:visible`).innerText()).trim(), text[name]);
  }
  assert.equal((await state(game)).canUndo, false);
  for (const one of [game, card]) await click(one, "a1 a2 b1 b2");
  let hint;
  const events = await eventsDuring(game, async () => (hint = await call(game, "hint")));
  await call(card, "hint");
  const now = await state(game);
  assert.deepEqual([events.slice(-2), now.hint, now.canUndo], [["gamehint", "gamechange"], hint, true]);
  await compare("status", "hint");
  assert.equal((await call(game, "perform", "dismiss-hint")).hint, null);

  for (const one of [game, card]) {
    await click(one, "c1");
    await call(one, "review");
    await call(one, "showMove", 5);
  }
  await compare("status", "summary", "verdict");
});

test("gamechange tells of a move in another tab and of another language", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe id="own" opponent="human" controls="none"></tic-tac-toe>`);
  await game.evaluate((element) =>
    element.addEventListener("gamechange", ({ detail }) => (window.told = detail.state)),
  );
  const other = await page.context().newPage();
  await other.goto(page.url());
  await call(other.locator("tic-tac-toe"), "play", "b2");
  await page.waitForFunction(() => window.told?.moves.length === 1);
  await page.evaluate(() => {
    window.PencilGames.registerTranslation("nl", { "turn.player": "{mark} is aan zet" });
    document.documentElement.lang = "nl";
  });
  await page.waitForFunction(() => window.told.text.status === "O is aan zet");
});

test("perform() takes an exercise through a miss, another try and its answer", async (t) => {
  const { page, game } = await open(
    t,
    `<tic-tac-toe position="a1 a2 b1 b2" goal="win" delay="0" controls="none"></tic-tac-toe>`,
  );
  const offers = (action) =>
    page.waitForFunction((one) => document.querySelector("tic-tac-toe").state.actions.includes(one), action);
  assert.deepEqual((await state(game)).actions, ["give-up"]);
  await call(game, "play", "c3");
  await offers("try-again");
  assert.equal((await call(game, "perform", "try-again")).moves.length, 4);
  await call(game, "perform", "give-up");
  await offers("play-answer");
  assert.match((await state(game)).text.goal, /c1/);
});

test("perform() turns a review's values and chains on and off, and starts a side line", async (t) => {
  const { game } = await open(t, `<dots-and-boxes size="2" opponent="human" controls="none"></dots-and-boxes>`);
  await click(game, "a1-b1 b1-c1 a2-b2 b2-c2");
  assert.deepEqual((await call(game, "resign")).actions, ["open-review"]);
  assert.deepEqual((await call(game, "showMove", 4)).actions, ["play-on", "show-values", "show-chains"]);
  for (const action of ["show-values", "show-chains", "show-values", "show-chains"])
    await call(game, "perform", action);
  const { actions, values } = await state(game);
  assert.deepEqual([actions.slice(-2), values.length], [["hide-values", "hide-chains"], 8]);
  assert.ok(await game.locator("[part~=chain]:visible").count());
  await call(game, "perform", "hide-chains");
  assert.equal(await game.locator("[part~=chain]:visible").count(), 0);
  assert.equal((await call(game, "perform", "hide-values")).values, null);
  assert.notEqual((await call(game, "perform", "play-on")).original, null);
});
