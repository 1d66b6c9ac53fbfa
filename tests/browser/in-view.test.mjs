// Whatever has the focus, and whatever has just been asked or reported, is on screen and uncovered.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, open, place } from "../support/chromium.mjs";
import { drawn, unseen } from "../support/faults.mjs";
import { FORK, WAYS, call, fillStorage, says, set } from "../support/games.mjs";
import { advance } from "../support/states.mjs";

/** A window's width and height, and the element's style. It stands between a heading and more of the page. */
const SPACES = {
  "a small phone": [320, 568, ""],
  "a phone": [390, 664, ""],
  "a phone on its side": [740, 300, ""],
  "a box of a given height": [416, 630, "height: 480px"],
};

function openIn(t, [width, height, style], tag, attributes, options) {
  const body = `<header style="height: 150px"></header><${tag} ${attributes} style="${style}"></${tag}><p style="height: 900px"></p>`;
  return open(t, body, { viewport: { width, height }, reducedMotion: "reduce", init: fillStorage, ...options });
}

async function assertSeen(game, ...selectors) {
  for (const selector of selectors) assert.equal(await game.evaluate(unseen, selector), null, selector);
}

for (const [space, shape] of Object.entries(SPACES)) {
  for (const [way, work, options] of WAYS) {
    test(`in ${space}, by ${way}: a question, the board after it, and a notice`, async (t) => {
      const { page, game } = await openIn(t, shape, "dots-and-boxes", `delay="0" seed="1"`, options);
      // A pause keeps two taps from being taken for a double tap.
      const press = async (control) => (await page.waitForTimeout(way === "touch" ? 450 : 0), work(control));
      await click(game, "a1-b1");
      await press(button(game, "Settings"));
      await game.getByLabel("4×4").check();
      await page.evaluate(() => scrollTo(0, 0));
      await press(button(game, "Start it now"));
      await assertSeen(game, ".deck > .question", ":focus");
      await page.evaluate(() => scrollBy(0, 250));
      await press(button(game, "Start new game"));
      await assertSeen(game, ":focus");
      await page.evaluate(() => ((window.isFull = true), scrollTo(0, 0)));
      await press(place(game, "a1-b1"));
      await assertSeen(game, ".notice", ":focus");
    });
  }

  test(`in ${space}, Tab never stops under the note of waiting settings or off screen`, async (t) => {
    const { page, game } = await openIn(t, shape, "dots-and-boxes", `opponent="human"`);
    await click(game, "a1-b1");
    await button(game, "Settings").click();
    await game.getByLabel("4×4").check();
    await page.evaluate(() => scrollTo(0, 0));
    await place(game, "a1-b1").focus();
    let stops = 0;
    for (; await game.evaluate((element) => element.shadowRoot.activeElement !== null); stops++) {
      await assertSeen(game, ":focus");
      await page.keyboard.press("Tab");
    }
    assert.ok(stops > 8);
  });

  test(`in ${space}, a verdict that comes later, a hint and a review`, async (t) => {
    const { page, game } = await openIn(t, shape, "tic-tac-toe", FORK);
    await place(game, "c1").click();
    await says(game, "goal", "After");
    await assertSeen(game, ".goal");
    await set(game, { goal: null });
    await button(game, "Hint").click();
    await says(game, "hint", "Try");
    await assertSeen(game, ".hint", ":focus");
    await advance(game);
    await page.evaluate(() => scrollTo(0, 0));
    await button(game, "Review").press("Enter");
    await assertSeen(game, ".verdict", ":focus");
  });
}

test("a visitor who has scrolled away is not pulled back by a late message", async (t) => {
  const { page, game } = await openIn(t, SPACES["a small phone"], "tic-tac-toe", `opponent="human"`);
  await click(game, "a1");
  await page.evaluate(() => scrollTo(0, 900));
  await call(game, "hint");
  await drawn(game);
  assert.equal(await page.evaluate(() => scrollY), 900);
});

test("the measure finds what is off screen or covered", async (t) => {
  const { page, game } = await openIn(t, SPACES["a phone"], "tic-tac-toe", "");
  await assertSeen(game, ".status");
  await page.evaluate(() => scrollTo(0, 190));
  assert.match(await game.evaluate(unseen, ".status"), /off screen/);
  await page.locator("header").evaluate((node) => (node.style = "position: fixed; inset: 0; z-index: 1"));
  await page.evaluate(() => scrollTo(0, 0));
  assert.match(await game.evaluate(unseen, ".status"), /under/);
});
