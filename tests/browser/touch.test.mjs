// A finger on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, place, state } from "../support/chromium.mjs";
import { touch } from "../support/touch.mjs";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
const board = (more, tag = "dots-and-boxes") =>
  `<${tag} opponent="human" storage="none" ${more}></${tag}><div style="height: 2000px"></div>`;

/** Points all over the board, each with the one line or square that is clearly nearest to it. */
function survey(element, step) {
  const { shadowRoot: root } = element;
  const area = root.querySelector(".surface").getBoundingClientRect();
  const shapes = [...root.querySelectorAll("[data-move]")].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    // A line reaches a button's width either way from its middle; a square is measured from its middle.
    const reach = button.part.contains("line") ? width : 0;
    const [reachX, reachY] = button.dataset.vertical ? [0, reach] : [reach, 0];
    const distance = (atX, atY) =>
      Math.hypot(
        Math.max(0, Math.abs(atX - x - width / 2) - reachX),
        Math.max(0, Math.abs(atY - y - height / 2) - reachY),
      );
    return { move: button.dataset.move, distance };
  });
  const points = [];
  // The rounded corners are not board, and a browser tests a whole pixel, not a point.
  for (let y = Math.ceil(area.top) + 4; y < area.bottom - 4; y += step) {
    for (let x = Math.ceil(area.left) + 4; x < area.right - 4; x += step) {
      const [best, next] = shapes
        .map(({ move, distance }) => [distance(x + 0.5, y + 0.5), move])
        .sort((a, b) => a[0] - b[0]);
      points.push({
        x,
        y,
        nearest: next[0] - best[0] > 2 ? best[1] : null,
        hit: root.elementFromPoint(x, y).dataset.move,
      });
    }
  }
  return points;
}

for (const [more, tag] of [
  [`size="7"`],
  [`size="2"`],
  [`size="2x7"`],
  [`size="7x3" coordinates`],
  [`size="5"`, "tic-tac-toe"],
]) {
  test(`every point of ${tag ?? "dots-and-boxes"} ${more} belongs to the nearest move`, async (t) => {
    const { game } = await open(t, board(more, tag), PHONE);
    const points = await game.evaluate(survey, 5);
    assert.ok(points.length > 500);
    assert.deepEqual(points.filter(({ hit, nearest }) => !hit || (nearest && hit !== nearest)).slice(0, 5), []);
  });
}

test("a real tap on 7×7 draws the nearest line", async (t) => {
  const { page, game } = await open(t, board(`size="7"`), PHONE);
  const points = (await game.evaluate(survey, 29)).filter((point) => point.nearest);
  assert.ok(points.length > 50);
  for (const { x, y, nearest } of points) {
    await page.touchscreen.tap(x, y);
    assert.deepEqual((await state(game)).moves, [nearest]);
    await game.evaluate((element) => element.undo());
  }
});

test("a swipe scrolls the page and plays nothing", async (t) => {
  const { page, game } = await open(t, board(""), PHONE);
  const moves = [250, 200, 150, 100].map((y) => ["touchMove", 160, y]);
  await touch(page, [["touchStart", 160, 300], ...moves, ["touchEnd"]]);
  await page.waitForFunction(() => scrollY > 50);
  assert.deepEqual((await state(game)).moves, []);
});

test("a double tap that strays onto the next line neither plays twice nor zooms", async (t) => {
  const { page, game } = await open(t, board(`size="7"`), PHONE);
  const { x, y, width } = await place(game, "c3-d3").boundingBox();
  const [first, second] = [
    [x + width - 2, y + width - 2],
    [x + width + 4, y + width + 4],
  ];
  const hit = (point) =>
    game.evaluate((element, [atX, atY]) => element.shadowRoot.elementFromPoint(atX, atY).dataset.move, point);
  assert.deepEqual([await hit(first), await hit(second)], ["c3-d3", "d3-d4"]);
  await page.evaluate(() => ((window.clicks = 0), addEventListener("click", () => window.clicks++)));

  await touch(page, [["touchStart", ...first], ["touchEnd"], ["touchStart", ...second], ["touchEnd"]]);
  await page.waitForFunction(() => window.clicks === 2);
  assert.deepEqual([(await state(game)).moves, await page.evaluate(() => visualViewport.scale)], [["c3-d3"], 1]);
});

test("a hovered line previews under a mouse, and no hover sticks after a tap", async (t) => {
  const thickness = (game, move) => place(game, move).evaluate((line) => line.querySelector(".stroke").offsetHeight);
  const desktop = await open(t, board(""));
  await place(desktop.game, "a1-b1").hover();
  assert.ok((await thickness(desktop.game, "a1-b1")) > (await thickness(desktop.game, "b1-c1")));

  const { game } = await open(t, board(""), PHONE);
  await place(game, "a1-b1").tap();
  await game.evaluate((element) => element.undo());
  assert.equal(await thickness(game, "a1-b1"), await thickness(game, "b1-c1"));
});
