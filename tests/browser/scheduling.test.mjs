// Which searches run, and which wait. Workers hold their searches until told, so nothing here depends on speed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, settled } from "../support/chromium.mjs";

const { position } = readFileSync(new URL("../fixtures/solved-positions.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((row) => JSON.parse(row))
  .find((row) => row.undrawn === 42);

/** A review that takes minutes. Its size tells its searches from those of the other boards, which are 5×5. */
const REVIEWED = "a1-b1 c3-c4 e5-f5 b5-b6 d1-d2 a3-b3";
const diagram = (more = "") =>
  `<dots-and-boxes class="diagram" size="6" readonly controls="review" position="${REVIEWED}" ${more}></dots-and-boxes>`;
const PAIR = `<dots-and-boxes class="pair" size="5" opponent="human" storage="none" position="${position}"></dots-and-boxes>`;
const EXPERT = `<dots-and-boxes id="expert" size="5" strategy="expert" seed="4" delay="0" position="${position}"></dots-and-boxes>`;

/** `window.searches` has each search that a worker holds. A worker gets its search only at `window.finish(kind)`. */
function superviseWorkers(cores) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  const { postMessage } = Worker.prototype;
  const searches = (window.searches = new Map());
  const workers = (window.workers = new Set());
  const forward = (worker) => {
    if (searches.has(worker)) postMessage.call(worker, searches.get(worker).order);
    searches.delete(worker);
  };
  Worker.prototype.postMessage = function (order) {
    workers.add(this);
    if (order.question) {
      const { size, task } = order.question;
      return void searches.set(this, { order, kind: size.startsWith("6") ? "review" : task, isPaused: false });
    }
    if (searches.has(this) && order !== "cancel") return void (searches.get(this).isPaused = order === "pause");
    forward(this);
    postMessage.call(this, order);
  };
  window.finish = (kind) => searches.forEach((search, worker) => search.kind === kind && forward(worker));
  window.held = () => [...searches.values()].map(({ kind, isPaused }) => (isPaused ? `paused ${kind}` : kind)).sort();
  window.setHidden = (isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

async function openWith(t, cores, body) {
  const { page } = await open(t, body, { init: `(${superviseWorkers})(${cores})` });
  /** Waits until the workers hold exactly these searches. */
  const holds = async (...kinds) => {
    const isSo = (wanted) => String(window.held()) === wanted;
    await page.waitForFunction(isSo, String(kinds.sort()), { polling: 10 }).catch(() => undefined);
    assert.deepEqual(await page.evaluate(() => window.held()), kinds);
  };
  /** Calls a method of each board that matches, without waiting for it. */
  const ask = (selector, method, ...args) =>
    page
      .locator(selector)
      .evaluateAll(
        (boards, [name, given]) => void (window.calls = boards.map((one) => one[name](...given))),
        [method, args],
      );
  return { page, holds, ask };
}

/** A review that may ask for several searches fills every lane, so the tests of one review have one lane. */
const ONE_CORE = 1;

test("a hint goes ahead of a reply, and a reply ahead of a review, and each goes on afterwards", async (t) => {
  const { page, holds, ask } = await openWith(t, ONE_CORE, diagram() + PAIR + EXPERT);
  await ask(".diagram", "review");
  await holds("review");
  await page.evaluate(() => void (document.getElementById("expert").first = "computer"));
  await holds("choose", "paused review");
  await ask(".pair", "hint");
  await holds("hint", "paused choose", "paused review");

  await page.evaluate(() => (window.finish("hint"), window.calls[0]));
  await holds("choose", "paused review");
  await page.evaluate(() => setInterval(() => window.finish("choose"), 10));
  assert.notEqual((await settled(page.locator("#expert"))).turn, "computer");
  await holds("review");
});

test("four hints run at once, and a review gives up its worker to them and starts again", async (t) => {
  const { page, holds, ask } = await openWith(t, ONE_CORE, diagram() + PAIR.repeat(4));
  await page.evaluate(() => void document.querySelector(".diagram").review());
  await holds("review");
  await ask(".pair", "hint");
  await holds("hint", "hint", "hint", "hint");
  assert.equal(await page.evaluate(() => window.workers.size), 4);
  await page.evaluate(() => (window.finish("hint"), Promise.all(window.calls)));
  await holds("review");
});

for (const [cores, lanes] of [
  [2, 2],
  [4, 3],
  [16, 4],
]) {
  test(`${cores} cores run ${lanes} searches at once`, async (t) => {
    const { page, ask } = await openWith(t, cores, diagram().repeat(6) + PAIR);
    await ask(".diagram", "review");
    // One board's first share goes ahead of another's second, which then waits in its worker.
    const countOnceFull = ([least, wanted]) => {
      const running = window.held().filter((kind) => !kind.startsWith("paused"));
      return running.length >= least && running.includes(wanted) && running.length;
    };
    const runningWith = async (kind) => (await page.waitForFunction(countOnceFull, [lanes, kind])).jsonValue();
    assert.equal(await runningWith("review"), lanes);
    await ask(".pair", "hint");
    assert.equal(await runningWith("hint"), lanes);
  });
}

test("the workers share the moves of one position", async (t) => {
  const { page, holds, ask } = await openWith(t, 2, diagram());
  await ask(".diagram", "review");
  await holds("review", "review");
  const questions = await page.evaluate(() => [...window.searches.values()].map(({ order }) => order.question));
  assert.deepEqual(questions.map(({ position, share }) => [position, share]).sort(), [
    [REVIEWED, "0/6"],
    [REVIEWED, "1/6"],
  ]);
});

for (const [name, more, hide] of [
  ["the page is hidden", "", (isAway) => window.setHidden(isAway)],
  ["the board is off screen", "", (isAway) => scrollTo(0, isAway ? 5000 : 0)],
  ["a board with no box is off screen", `style="display: contents"`, (isAway) => scrollTo(0, isAway ? 5000 : 0)],
  ["the board is not displayed", "", (isAway) => (document.querySelector(".diagram").hidden = isAway)],
]) {
  test(`a review pauses while ${name}, unless the page is waiting for it`, async (t) => {
    const { page, holds, ask } = await openWith(t, ONE_CORE, `${diagram(more)}<div style="height: 9000px"></div>`);
    await ask(".diagram", "showMove", 6);
    await holds("review");
    await page.evaluate(hide, true);
    await holds("paused review");
    await page.evaluate(hide, false);
    await holds("review");
    await page.evaluate(hide, true);
    await holds("paused review");
    await ask(".diagram", "review");
    await page.waitForFunction(() => window.held().includes("review"));
  });
}

test("in a hidden page an open review starts no search, and every promise still settles", async (t) => {
  const body = `${diagram()}<tic-tac-toe readonly position="a1 a2 b1 b2 c1"></tic-tac-toe>${PAIR}`;
  const { page, holds, ask } = await openWith(t, 2, body);
  await page.evaluate(() => window.setHidden(true));
  await ask(".diagram", "showMove", 6);
  const review = await page.locator("tic-tac-toe").evaluate((board) => board.review());
  assert.equal(review[1].better, "b2");
  await ask(".pair", "hint");
  await holds("hint");
  await page.evaluate(() => (window.finish("hint"), window.calls[0]));
  await holds();
  await page.evaluate(() => window.setHidden(false));
  await page.waitForFunction(() => window.held().includes("review"));
});

test("a worker that is told to pause does not answer until it is told to go on", async (t) => {
  const init = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  const { page } = await open(t, "", { init });
  const order = await page.evaluate(async (position) => {
    const { createGame } = await import("/dist/engine.js");
    const game = await createGame("dots-and-boxes", { size: 5, position });
    const order = [];
    const { postMessage } = Worker.prototype;
    let analysis;
    // The short analysis reaches its worker just before the pause, and the hint only after twice the analysis's time.
    const isAsked = new Promise((resolve) => {
      Worker.prototype.postMessage = function (message) {
        if (message.question?.task === "analyze") return resolve((analysis = message));
        if (message === "pause") postMessage.call(this, analysis);
        if (message.question) setTimeout(() => postMessage.call(this, message), 2000);
        else postMessage.call(this, message);
      };
    });
    const analyzed = game.analyze({ time: 1000 }).then(() => order.push("analysis"));
    await isAsked;
    await Promise.all([analyzed, game.hint({ time: 100 }).then(() => order.push("hint"))]);
    return order;
  }, position);
  assert.deepEqual(order, ["hint", "analysis"]);
});
