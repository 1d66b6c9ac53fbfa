// `toSVG`: what the file holds, and what resvg and the browsers make of it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { findBrowser, installCommand } from "../scripts/setup/browsers.mjs";
import { click, newPage, open, server, state } from "./support/chromium.mjs";
import { call } from "./support/games.mjs";
import { DIST } from "./support/package.mjs";
import { bytesOf, pixels } from "./support/pixels.mjs";
import { html } from "./support/server.mjs";
import { launch } from "./support/webdriver.mjs";

const { toSVG } = await import(pathToFileURL(join(DIST, "engine.js")));

const BOX = "a1-b1 a1-a2 a2-b2 b1-b2 c3-d3";
const [WHITE, BLACK] = ["rgb(255, 255, 255)", "rgb(0, 0, 0)"];
const PALETTES = {
  light: { paper: "rgb(245, 243, 238)", text: "rgb(29, 35, 43)", one: "rgb(20, 120, 76)", two: "rgb(203, 64, 41)" },
  dark: { paper: "rgb(36, 42, 49)", text: "rgb(236, 239, 243)", one: "rgb(82, 201, 147)", two: "rgb(255, 142, 120)" },
  ink: { paper: WHITE, text: BLACK, one: BLACK, two: BLACK },
};

/** Points of each game's picture, in hundredths of a cell, and the colour that each must have. */
const SAMPLES = [
  ["dots-and-boxes", BOX, { paper: [250, 50], text: [300, 0], one: [30, 0], two: [0, 30] }],
  ["tic-tac-toe", "b2 a1 c3", { paper: [50, 50], one: [165, 165], two: [50, 28] }],
];

const described = (svg) => svg.match(/<desc[^>]*>(.*)<\/desc>/)[1];

async function assertRenders(render) {
  for (const [game, position, points] of SAMPLES) {
    for (const [theme, palette] of Object.entries(PALETTES)) {
      const svg = await toSVG(game, { position, theme, coordinates: true, marks: "c2=<&>", label: `"A" & <B>` });
      const [left, top, width, height] = svg.match(/viewBox="(.*?)"/)[1].split(" ");
      const read = pixels(await render(svg));
      for (const [name, [x, y]] of Object.entries(points))
        assert.equal(read([(x - left) / width, (y - top) / height]), palette[name], `${name} of ${game} in ${theme}`);
    }
  }
}

/** Runs in a browser. */
async function rasterize(svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.toDataURL();
}

test("resvg draws both games in every theme", () =>
  assertRenders((svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng()));

test("Chromium draws both games in every theme", async (t) => {
  const page = await newPage(t);
  await assertRenders(async (svg) => bytesOf(await page.evaluate(rasterize, svg)));
});

for (const engine of ["firefox", "webkit"]) {
  const found = findBrowser(engine);
  const missing = `${engine} or its driver is missing. Install them with: ${installCommand(engine)}`;
  test(
    `${engine} draws both games in every theme`,
    { skip: !found && process.env.CI !== "true" && missing },
    async (t) => {
      assert.ok(found, missing);
      const { driver, stop } = await launch(engine, found);
      t.after(stop);
      await driver.get(server.add(html("", { head: "" })));
      await assertRenders(async (svg) => bytesOf(await driver.executeScript(rasterize, svg)));
    },
  );
}

test("the light and dark pictures have the elements' default colours", async (t) => {
  for (const theme of ["light", "dark"]) {
    const { game } = await open(
      t,
      `<dots-and-boxes readonly position="${BOX}" style="color-scheme: ${theme}"></dots-and-boxes>`,
    );
    const style = (selector, name) =>
      game
        .locator(selector)
        .first()
        .evaluate((node, key) => getComputedStyle(node)[key], name);
    assert.deepEqual(PALETTES[theme], {
      paper: await style(".surface", "backgroundColor"),
      text: await style("[part=dot]", "color"),
      one: await style("[part='stroke one']", "color"),
      two: await style("[part='stroke two']", "color"),
    });
  }
});

test("a picture has only plain shapes, text and opaque colours, and ink has only black and white", async () => {
  for (const [game, position] of SAMPLES) {
    for (const theme of Object.keys(PALETTES)) {
      const svg = await toSVG(game, { position, theme, coordinates: true, marks: "a1 c2=A" });
      for (const [tag] of svg.matchAll(/(?<=<)\w+/g)) assert.match(tag, /^(svg|title|desc|g|line|circle|rect|text)$/);
      assert.doesNotMatch(svg, / (style|class|id|href|[\w-]*opacity)=/);
      for (const [, paint] of svg.matchAll(/ (?:fill|stroke)="(.*?)"/g))
        assert.match(paint, theme === "ink" ? /^(none|#0{6}|#f{6})$/ : /^(none|#[\da-f]{6})$/);
    }
  }
});

test("a label and a mark stay text", async (t) => {
  const label = `</title><script>alert("x")</script> & \u0001`;
  const svg = await toSVG("tic-tac-toe", { label, marks: "b2=<b>" });
  const page = await newPage(t);
  const texts = await page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    return [...file.querySelectorAll("title, text, script, parsererror")].map((node) => node.textContent);
  }, svg);
  assert.deepEqual(texts, [label.replace("\u0001", "\ufffd"), "<b>"]);
});

test("the description says what is on the board", async () => {
  assert.equal(
    described(await toSVG("dots-and-boxes", { position: BOX, marks: "b2-c2 c1=A" })),
    "A board of 3 by 3 boxes. Lines of player 1: a1-b1, a2-b2. Lines of player 2: a1-a2, b1-b2, c3-d3. " +
      "Boxes of player 2: a1. Last move: c3-d3. Marked: b2-c2, box c1 (A). Player 1 is to move.",
  );
  assert.equal(
    described(await toSVG("tic-tac-toe", { position: ["a1", "a2", "b1", "b2", "c1"] })),
    "A board of 3 by 3 squares. X: a1, b1, c1. O: a2, b2. Last move: c1. X has won.",
  );
});

test("a record gives the picture of its last position, and how the match ended", async (t) => {
  const { game } = await open(t, `<tic-tac-toe size="4" opponent="human"></tic-tac-toe>`);
  const { record } = await click(game, "a1 d4");
  assert.equal(await toSVG("tic-tac-toe", { record }), await toSVG("tic-tac-toe", { size: 4, position: "a1 d4" }));
  await assert.rejects(toSVG("tic-tac-toe", { record, position: "a1" }), { code: "bad-setting" });
  await assert.rejects(toSVG("dots-and-boxes", { record }), { code: "bad-record" });
  await call(game, "resign");
  assert.match(described(await toSVG("tic-tac-toe", { record: (await state(game)).record })), /X has resigned\.$/);
});

test("a bad option is refused with what would work", async () => {
  for (const [options, message] of [
    [{ theme: "sepia" }, /light.*dark.*ink/],
    [{ marks: "z9" }, /not on this board/],
    [{ size: 99 }, /size="99"/],
    [{ position: "a1 a1" }, /position=/],
    [{ coordinates: "sometimes" }, /true.*false/],
    [{ colour: "red" }, /"colour" is not an option/],
  ])
    await assert.rejects(toSVG("tic-tac-toe", options), { code: "bad-setting", message });
  await assert.rejects(toSVG("chess"), { code: "bad-setting" });
});
