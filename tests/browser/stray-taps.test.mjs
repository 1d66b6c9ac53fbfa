// The second half of a double tap or a double click does nothing, unless it repeats a control that is made for that.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, open, state } from "../support/chromium.mjs";
import { touch } from "../support/touch.mjs";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 1100 }, reducedMotion: "reduce" };
const WON = "a1 a2 b1 b2 c1";

/** Returns a function that taps a point, this many seconds after its last tap, and waits for the click. */
async function finger(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    // A slider takes the touch itself, and may have no click.
    const isSlider = (event) => event.composedPath()[0].type === "range";
    addEventListener("click", (event) => isSlider(event) || window.clicks++);
    addEventListener("pointerup", (event) => isSlider(event) && window.clicks++);
  });
  let time = Date.now() / 1000;
  return async ({ x, y }, pause) => {
    const clicks = await page.evaluate(() => window.clicks);
    await touch(page, [["touchStart", x, y], ["touchEnd"]], (time += pause));
    await page.waitForFunction((before) => window.clicks > before, clicks);
  };
}

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** All that a tap could change. */
function snapshot(game) {
  return game.evaluate(({ state, shadowRoot }) => ({
    state,
    text: shadowRoot.querySelector(".game").innerText,
    inputs: [...shadowRoot.querySelectorAll("input")].map(({ value, checked }) => [value, checked]),
    events: window.heard.length,
  }));
}

/** Plays `moves` of tic-tac-toe, and presses the buttons with these names. */
async function prepare(t, options, attributes, moves, names) {
  const { page, game } = await open(t, `<tic-tac-toe delay="60000" ${attributes}></tic-tac-toe>`, options);
  if (moves) await click(game, moves);
  for (const name of names) await button(game, name).press("Enter");
  return { page, game };
}

/** Moves `victim` to the point, so that a case does not depend on what the layout happens to put there. */
async function putUnder(victim, { x, y }) {
  await victim.evaluate(
    (node, [toX, toY]) => {
      const { left, top, width, height } = node.getBoundingClientRect();
      // Off its middle, so that a slider would move.
      const translate = `${toX - left - width * 0.7}px ${toY - top - height / 2}px`;
      Object.assign(node.style, { translate, position: "relative", zIndex: 9 });
    },
    [x, y],
  );
}

const TWO = `opponent="human"`;
/** The button that is tapped twice, what the second tap hits, and how the game gets there. */
const CASES = [
  ["Keep it", ".new", TWO, WON, ["Reset score"]],
  ["Erase score", ".undo", TWO, WON, ["Reset score"]],
  ["Reset score", ".confirm", TWO, WON, []],
  ["Close", ".size .radio:last-child", TWO, WON, ["Settings", "Review"]],
  ["Play from here", ".size .radio:last-child", TWO, WON, ["Settings", "Review", "Previous move"]],
  ["Review", ".timeline", TWO, WON, []],
  ["Rematch", ".new", `first="alternate"`, "", []],
  ["Resign", ".resigns-two", `${TWO} controls="all resign"`, "a1", []],
  ["Keep playing", ".undo", `${TWO} controls="all resign"`, "a1", ["Resign"]],
  ["Delete saved play", "#storage .confirm", TWO, "a1", ["Manage saved play"]],
  ["Settings", "button.settings", TWO, "", []],
];

for (const [name, victim, ...setup] of CASES) {
  test(`a double tap on ${name} does not work ${victim}, and a later tap does`, async (t) => {
    const { page, game } = await prepare(t, PHONE, ...setup);
    const [tap, point, start] = [await finger(page), await centre(button(game, name)), await snapshot(game)];
    await tap(point, 0);
    const once = await snapshot(game);
    assert.notDeepEqual(once, start);
    await putUnder(game.locator(victim), point);
    await tap({ x: point.x + 4, y: point.y - 3 }, 0.2);
    assert.deepEqual(await snapshot(game), once);
    await tap(point, 0.6);
    assert.notDeepEqual(await snapshot(game), once);
  });

  test(`a double click on ${name} does not work ${victim}`, async (t) => {
    const { page, game } = await prepare(t, { viewport: PHONE.viewport }, ...setup);
    const point = await centre(button(game, name));
    await page.mouse.click(point.x, point.y);
    const once = await snapshot(game);
    await putUnder(game.locator(victim), point);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.deepEqual(await snapshot(game), once);
  });
}

test("Undo and the steps of a review take every one of a run of quick taps", async (t) => {
  const { page, game } = await prepare(t, PHONE, TWO, WON, ["Review", "Go to the start"]);
  const tap = await finger(page);
  async function run(name, count) {
    const point = await centre(button(game, name));
    for (let done = 0; done < count; done++) await tap(point, done ? 0.12 : 1);
  }
  await run("Next move", 4);
  assert.equal(await game.getByRole("slider").inputValue(), "4");
  await run("Previous move", 3);
  assert.equal(await game.getByRole("slider").inputValue(), "1");
  await run("Close", 1);
  await run("Undo", 3);
  assert.deepEqual((await state(game)).moves, ["a1", "a2"]);
  await button(game, "Undo").dblclick();
  assert.deepEqual((await state(game)).moves, []);
});

test("a quick tap somewhere else, and a key straight after a tap, are meant", async (t) => {
  const { page, game } = await prepare(t, PHONE, TWO, WON, []);
  const tap = await finger(page);
  await tap(await centre(button(game, "Rematch")), 0);
  await tap(await centre(game.locator("[data-move=b2]")), 0.1);
  await game.locator("[data-move=c3]").press("Enter");
  assert.deepEqual((await state(game)).moves, ["b2", "c3"]);
});
