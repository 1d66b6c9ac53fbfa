// How embed.html sits in its frame: filling it, asking for a height, and letting the page show through.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { GAMES, button, click, newPage, server } from "../support/chromium.mjs";
import { html, serve } from "../support/server.mjs";

const blog = await serve();
after(() => blog.close());

/** Keeps each height that is asked for in `window.heights`, and gives it to a frame with the class `obeys`. */
const LISTENER = `<script>
  heights = [];
  addEventListener("message", ({ data }) => {
    if (data.type !== "resize") return;
    heights.push(data.detail.height);
    document.querySelector(".obeys")?.setAttribute("height", data.detail.height);
  });
</script>`;

async function framed(t, query, attributes, { css = "", ...options } = {}) {
  const page = await newPage(t, { reducedMotion: "reduce", viewport: { width: 1000, height: 1100 }, ...options });
  const head = `${LISTENER}<style>body { margin: 0 } iframe { border: 0 } ${css}</style>`;
  await page.goto(
    blog.add(html(`<iframe src="${server.origin}/dist/embed.html?${query}" ${attributes}></iframe>`, { head })),
  );
  await page.waitForFunction(() => window.heights.length > 0);
  return { page, game: page.frameLocator("iframe").locator(GAMES) };
}

/** Every height asked for, once ten frames have passed without another. */
function heights(page) {
  return page.evaluate(async () => {
    for (let quiet = 0; quiet < 10; quiet++) {
      const count = window.heights.length;
      await new Promise(requestAnimationFrame);
      if (count > 50) throw new Error(`the heights do not settle: ${window.heights}`);
      if (window.heights.length > count) quiet = 0;
    }
    return window.heights;
  });
}

/** How far the card's bottom is from the frame's, and how much is out of sight in the page and in the card. */
function fit(game) {
  return game.locator("[part~=game]").evaluate((card) => ({
    gap: Math.round(innerHeight - card.getBoundingClientRect().bottom),
    hidden: [document.documentElement, card].map((box) => box.scrollHeight - box.clientHeight),
  }));
}

function isInView(part) {
  return part.evaluate((node) => {
    const { top, bottom } = node.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
}

test("the card fills any frame that it is given", async (t) => {
  const { page, game } = await framed(t, "game=dots-and-boxes", "");
  for (const [width, height] of [
    [416, 630],
    [320, 480],
    [416, 760],
    [700, 340],
  ]) {
    await page.locator("iframe").evaluate((frame, size) => Object.assign(frame, size), { width, height });
    await heights(page);
    assert.deepEqual(await fit(game), { gap: 0, hidden: [0, 0] }, `${width}×${height}`);
  }
});

test("Settings opens in view in a frame of fixed height", async (t) => {
  const { game } = await framed(t, "game=dots-and-boxes", `width="416" height="630"`);
  await button(game, "Settings").click();
  assert.ok(await isInView(game.locator("[part~=settings] [part~=choice]").first()));
});

for (const [query, width, gap] of [
  ["game=dots-and-boxes", 416, 0],
  ["game=dots-and-boxes&size=2x7&lang=de", 320, 0],
  ["game=tic-tac-toe&theme=toybox", 900, 8],
  ["game=tic-tac-toe&readonly", 200, 0],
]) {
  test(`?${query} asks for one height, whatever the frame starts with, and fits it`, async (t) => {
    const asked = [];
    for (const height of [150, 1000]) {
      const { page, game } = await framed(t, query, `class="obeys" width="${width}" height="${height}"`);
      asked.push(await heights(page));
      assert.deepEqual(await fit(game), { gap, hidden: [0, 0] });
    }
    assert.deepEqual(asked, [[asked[0][0]], [asked[0][0]]]);
  });
}

test("the height that it asks for follows a panel and the frame's width", async (t) => {
  const { page, game } = await framed(t, "game=dots-and-boxes", `class="obeys" width="416"`);
  const after = async (act) => {
    const count = (await heights(page)).length;
    await act();
    await page.waitForFunction((before) => window.heights.length > before, count);
    const height = (await heights(page)).at(-1);
    assert.deepEqual(await fit(game), { gap: 0, hidden: [0, 0] });
    return height;
  };
  const [closed] = await heights(page);
  assert.ok((await after(() => button(game, "Settings").press("Enter"))) > closed + 100);
  assert.equal(await after(() => button(game, "Settings").press("Enter")), closed);
  assert.ok((await after(() => page.locator("iframe").evaluate((frame) => (frame.width = 320)))) < closed - 50);
});

for (const scheme of ["normal", "dark"]) {
  test(`a page whose color-scheme is ${scheme} shows round a dark card`, async (t) => {
    // Emulating a scheme would hide the page's own from the frame.
    const options = { css: `html { background: #47a; color-scheme: ${scheme} }`, colorScheme: null };
    const { page } = await framed(t, "game=tic-tac-toe&color-scheme=dark", `width="416" height="630"`, options);
    const pixel = (x, y) => page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    assert.deepEqual(await pixel(0, 0), await pixel(900, 0));
    assert.notDeepEqual(await pixel(200, 4), await pixel(900, 0));
  });
}

test("a frame that can never save says so once, in view, with nothing to press", async (t) => {
  const attributes = `sandbox="allow-scripts" width="416" height="630"`;
  const { game } = await framed(t, "game=tic-tac-toe&opponent=human", attributes);
  await click(game, "a1 a2 b1");
  const notice = game.locator("[part~=notice]");
  assert.ok(await isInView(notice));
  assert.equal(await notice.getByRole("button").count(), 0);
  const errors = await game.evaluate(() => window.heard.filter(({ type }) => type === "gameerror").length);
  assert.equal(errors, 1);
});
