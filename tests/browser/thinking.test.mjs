// Long searches: in the worker, without it, and cancelled.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { click, heard, open, settled, state } from "../support/chromium.mjs";
import { holdSearches, watchWorkers } from "../support/probes.mjs";

const rows = readFileSync(new URL("../fixtures/solved-positions.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
const hard = rows.map((row) => JSON.parse(row)).filter((row) => row.undrawn === 42);

const expert = ({ position }, more = "") =>
  `<dots-and-boxes size="5" strategy="expert" first="computer" seed="4" delay="0" position="${position}" ${more}></dots-and-boxes>`;
const workers = (page) => page.evaluate(() => window.workers);
const ONE_CORE = `Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })`;
const WITHOUT_WORKERS = { "content-security-policy": "worker-src 'none'" };

test("short searches start no worker", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes size="2" strategy="crafty" delay="0"></dots-and-boxes>`, {
    init: watchWorkers,
  });
  await click(game, "a1-b1");
  assert.equal((await workers(page)).started, 0);
});

test("on one core boards share one worker, which ends when idle, and play the same without it", async (t) => {
  const body = hard
    .slice(0, 3)
    .map((row) => expert(row))
    .join("");
  const replies = async (headers) => {
    const { page } = await open(t, body, { init: `(${watchWorkers})(); ${ONE_CORE}`, headers });
    const states = await Promise.all((await page.locator("dots-and-boxes").all()).map(settled));
    await page.waitForFunction(() => window.workers.alive === 0);
    return [states.map((one) => one.moves.at(-1)), await workers(page)];
  };
  const [[inWorker, used], [onPage, refused]] = [await replies({}), await replies(WITHOUT_WORKERS)];
  assert.deepEqual(onPage, inWorker);
  assert.ok(used.started === 1 && used.answered >= 2, JSON.stringify(used));
  assert.ok(refused.started <= 1 && refused.answered === 0);
});

for (const [name, interrupt] of Object.entries({
  "a new match": (element) => ((element.delay = 60_000), element.newGame()),
  "a changed attribute": (element) => void (element.first = "human"),
  removal: (element) => element.remove(),
})) {
  test(`a long think shows in the status, and ${name} cancels it with no stale move`, async (t) => {
    const { page, game } = await open(t, expert(hard[0]), { init: `(${holdSearches})(); (${watchWorkers})()` });
    await game.getByRole("paragraph").filter({ hasText: "Computer is thinking…" }).first().waitFor();
    await page.waitForFunction(() => window.isAsked);
    const element = await game.elementHandle();
    await element.evaluate(interrupt);
    await page.evaluate(() => window.release());
    await page.waitForFunction(() => window.workers.alive === 0);
    assert.deepEqual([await heard(page, "gamemove"), (await state(element)).moves.join(" ")], [[], hard[0].position]);
  });
}

test("the player's move is painted before the computer starts to think", async (t) => {
  const { game } = await open(t, `<tic-tac-toe delay="0" strategy="unbeatable"></tic-tac-toe>`);
  const order = await game.evaluate(async (element) => {
    // A frame that is overdue is not waited for, so timers are kept out of this.
    window.setTimeout = () => 0;
    await element.play("a1");
    const frame = new Promise((resolve) => requestAnimationFrame(() => resolve("frame")));
    const reply = new Promise((resolve) => element.addEventListener("gamemove", () => resolve("reply")));
    return [await Promise.race([reply, frame]), await reply];
  });
  assert.deepEqual(order, ["frame", "reply"]);
});
