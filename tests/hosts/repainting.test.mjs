// Browsers, extensions and libraries that repaint a page must keep every dot, line and mark.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { open } from "../support/chromium.mjs";
import { contrast } from "../support/colors.mjs";
import { drawn } from "../support/faults.mjs";
import { bytesOf, pixels } from "../support/pixels.mjs";

const { resolve } = createRequire(import.meta.url);

/** Each gives a picture of the board's surface. */
const PAINTERS = {
  "the browser": (page, surface) => surface.screenshot(),
  async "automatic dark mode"(page, surface) {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    return surface.screenshot();
  },
  async "Dark Reader"(page, surface) {
    await page.addScriptTag({ path: resolve("darkreader") });
    await page.evaluate(() => window.DarkReader.enable({}));
    await drawn(surface);
    return surface.screenshot();
  },
  async html2canvas(page, surface) {
    await page.addScriptTag({ path: resolve("html2canvas") });
    const address = await page.evaluate(
      async (box) => (await window.html2canvas(document.documentElement, { ...box, logging: false })).toDataURL(),
      await surface.boundingBox(),
    );
    return bytesOf(address);
  },
};

/** Returns a function from a point of a 3×3 board, in cells, to its colour. `margin` is in cells too. */
async function paint(t, body, painter, margin) {
  const { page, game } = await open(t, body, { reducedMotion: "reduce", colorScheme: null, deviceScaleFactor: 2 });
  const read = pixels(await painter(page, game.locator(".surface")));
  return (...point) => read(point.map((cells) => (cells + margin) / (3 + 2 * margin)));
}

function assertStandsOut(name, ink, ground, least = 3) {
  assert.ok(contrast(ink, ground) >= least, `${name} is ${ink} on ${ground}`);
}

const DOTS = `<dots-and-boxes opponent="human" position="a1-b1 a1-a2 a2-b2 b1-b2 a4-b4 c3-d3"></dots-and-boxes>`;

for (const [name, painter] of Object.entries(PAINTERS)) {
  test(`${name} paints the dots, both sides' lines, the newest line's outline and a taken box`, async (t) => {
    const at = await paint(t, DOTS, painter, 0.21);
    const paper = at(2.5, 0.5);
    if (/dark/i.test(name)) assertStandsOut("white", "rgb(255, 255, 255)", paper, 7);
    assertStandsOut("a dot", at(3, 0), paper);
    assertStandsOut("the first side's line", at(0.3, 0), paper, 2.5);
    assertStandsOut("the second side's line", at(0, 0.3), paper, 2.5);
    assertStandsOut("the outline", at(2.3, 2.048), paper);
    assert.notEqual(at(2.3, 2.048), at(2.3, 2));
    assert.notEqual(at(0.2, 0.2), paper);
  });

  test(`${name} paints an X as a cross and an O as a ring`, async (t) => {
    const at = await paint(t, `<tic-tac-toe opponent="human" position="b2 a1 c3 c1"></tic-tac-toe>`, painter, 0);
    const paper = at(1.5, 0.5);
    assertStandsOut("the X", at(1.65, 1.65), paper, 2.5);
    assertStandsOut("the O", at(0.5, 0.28), paper, 2.5);
    assert.deepEqual([at(1.5, 1.32), at(0.5, 0.5)], [paper, paper]);
  });
}

test("both sides' lines are solid, but for a small hole in the middle of the second's", async (t) => {
  const at = await paint(t, DOTS, PAINTERS["the browser"], 0.21);
  const across = [-0.03, -0.015, 0, 0.015, 0.03];
  const colours = (point) =>
    new Set([0.15, 0.3, 0.44, 0.56, 0.85].flatMap((along) => across.map((by) => point(along, by))));
  assert.deepEqual(
    colours((along, by) => at(along, by)),
    new Set(["rgb(20, 120, 76)"]),
  );
  assert.deepEqual(
    colours((along, by) => at(by, along)),
    new Set(["rgb(203, 64, 41)"]),
  );
  assert.deepEqual([at(0.5, 0), at(0, 0.5)], ["rgb(20, 120, 76)", at(2.5, 0.5)]);
});

test("a page's background replaces the ink of a line, a dot and a box, and its width sets a line's", async (t) => {
  const css = `::part(stroke two) { background: #00f } ::part(dot) { background: #f0f } ::part(box two) { background: #ff0 }
    dots-and-boxes { --pg-line-width: 22px }`;
  const at = await paint(t, `<style>${css}</style>${DOTS}`, PAINTERS["the browser"], 0.21);
  assert.deepEqual(
    [at(0, 0.5), at(3, 0), at(0.25, 0.25), at(0.5, 0.08)],
    ["rgb(0, 0, 255)", "rgb(255, 0, 255)", "rgb(255, 255, 0)", "rgb(20, 120, 76)"],
  );
});
