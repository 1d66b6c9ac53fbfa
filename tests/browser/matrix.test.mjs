// Every state of a game, in every space and language: nothing overflows, overlaps, is clipped or is too small to hit.
//
// The states are those of `tour`, `tourMore` and `tourStudy`. With PICTURES=folder, each cell of the matrix is also saved as a picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../support/chromium.mjs";
import { drawn, faults } from "../support/faults.mjs";
import { set } from "../support/games.mjs";
import { LOCALES } from "../support/messages.mjs";
import { SCRIPT } from "../support/server.mjs";
import { tour, tourMore, tourStudy } from "../support/states.mjs";

const LANGUAGES = LOCALES.map(({ lang }) => lang);
const NAMES = ".name, .count-name, .token, .status-text, .who";
const BESIDE_TEXT = "main p { display: block }";

/** A window's width and height, the page's CSS, and the languages to try besides English. */
const SPACES = {
  phone: [320, 568, "", LANGUAGES],
  "phone with 200% text": [320, 568, "html { font-size: 200% }", LANGUAGES],
  "phone on its side": [740, 300, "", ["ar", "de"]],
  "small phone on its side": [568, 320, ""],
  "square window": [400, 400, ""],
  projector: [1920, 1080, "", ["de"]],
  slide: [1280, 720, "main { font-size: 42px }"],
  "flex row": [390, 800, `main { display: flex } ${BESIDE_TEXT}`, ["de", "fr"]],
  "grid cell": [900, 800, `main { display: grid; grid-template-columns: auto 1fr } ${BESIDE_TEXT}`],
  float: [900, 800, `#game { float: right } ${BESIDE_TEXT}`],
  "table cell": [900, 800, `main { display: table } main > *, main > p:last-child { display: table-cell }`],
  "upright frame": [416, 630, "body { margin: 0 } #game { height: 100dvh }", ["de"]],
  "low box": [900, 800, "#game { height: 300px }", ["ar"]],
};

const head = `${LANGUAGES.map((lang) => `<script src="/dist/locales/${lang}.js"></script>`).join("")}${SCRIPT}
  <style>main { font-family: sans-serif } main p { display: none }</style><style id="space"></style>`;

async function arrange(page, game, [width, height, css]) {
  await page.setViewportSize({ width, height });
  await page.locator("#space").evaluate((style, text) => ((style.textContent = text), scrollTo(0, 0)), css);
  await drawn(game);
}

function speak(game, lang) {
  return game.evaluate(
    (element, code) => Object.assign(element, { lang: code, dir: code === "ar" ? "rtl" : "ltr" }).id,
    lang,
  );
}

/** The faults of the state on show, in every space and language. */
async function survey(page, game, state, mayBeCut) {
  const found = [];
  for (const [name, space] of Object.entries(SPACES)) {
    await arrange(page, game, space);
    for (const lang of [...(space[3] ?? []), "en"]) {
      await speak(game, lang);
      const cell = `${state}, ${name}, ${lang}`;
      found.push(...(await game.evaluate(faults, mayBeCut)).map((fault) => `${cell}: ${fault}`));
      if (process.env.PICTURES) await game.screenshot({ path: `${process.env.PICTURES}/${cell}.png` });
    }
  }
  return found;
}

function openGame(t, tag, attributes) {
  const text = "Join two dots, and take another turn whenever you close a box. ".repeat(10);
  const body = `<main><${tag} id="game" seed="1" delay="0" ${attributes}></${tag}><p>${text}</p></main>`;
  return open(t, body, { head, reducedMotion: "reduce" });
}

for (const [tag, attributes] of [
  ["dots-and-boxes", `size="4x3"`],
  ["tic-tac-toe", `size="4"`],
]) {
  test(`${tag} fits every space in every state`, async (t) => {
    const { page, game } = await openGame(t, tag, attributes);
    const found = [];
    await tour(page, game, async (state) => found.push(...(await survey(page, game, `${tag} ${state}`))));
    assert.deepEqual(found, []);
  });
}

for (const tag of ["dots-and-boxes", "tic-tac-toe"]) {
  test(`${tag} fits every space with names, in an exercise and in the other states that a page asks for`, async (t) => {
    const { page, game } = await openGame(t, tag, "");
    const found = [];
    await tourMore(page, game, async (state) => found.push(...(await survey(page, game, `${tag} ${state}`, NAMES))));
    assert.deepEqual(found, []);
  });

  test(`${tag} fits every space in a side line and as an analysis board`, async (t) => {
    const { page, game } = await openGame(t, tag, "");
    const found = [];
    await tourStudy(page, game, async (state) => found.push(...(await survey(page, game, `${tag} ${state}`))));
    assert.deepEqual(found, []);
  });
}

test("the longest names are cut short and move nothing", async (t) => {
  const { page, game } = await openGame(t, "dots-and-boxes", `opponent="human"`);
  const board = () => game.locator(".surface").boundingBox();
  const before = await board();
  for (const name of ["W".repeat(40), "عبد الرحمن ".repeat(4).slice(0, 40)]) {
    await set(game, { names: [name, name] });
    assert.equal(await game.locator(".name").first().textContent(), name);
    assert.deepEqual(await board(), before);
    assert.deepEqual(await survey(page, game, "long names", NAMES), []);
    await arrange(page, game, [1280, 720, ""]);
  }
});

test("the measure finds each kind of fault", async (t) => {
  const { page, game } = await openGame(t, "tic-tac-toe", "");
  for (const [css, fault] of [
    ["::part(actions) { width: 200vw }", /outside the card/],
    ["::part(tally) { translate: 0 -40px }", /overlaps/],
    ["::part(name) { width: 10px }", /clipped/],
    ["::part(toggle) { min-width: 0; max-width: 30px }", /is broken/],
    ["::part(toggle) { min-height: 0; height: 20px }", /small target/],
    ["#game { --pg-fit: none; --pg-board-size: 900px }", /do not fit in view/],
  ]) {
    await arrange(page, game, [1280, 720, css]);
    assert.match((await game.evaluate(faults)).join(), fault);
  }
  // Unicode will never assign this character.
  await set(game, { opponent: "human", names: ["\u{1fffe}", "B"] });
  assert.match((await game.evaluate(faults)).join(), /no installed font has a glyph/);
});
