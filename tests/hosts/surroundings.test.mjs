// What a page may put around a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, clickToEnd, heard, open, place, reload, state } from "../support/chromium.mjs";

const TAGS = ["dots-and-boxes", "tic-tac-toe"];

test("inside another shadow root, it takes clicks and keys, saves, and is heard by the document", async (t) => {
  const body = `<div id="host"><template shadowrootmode="open"><tic-tac-toe opponent="human"></tic-tac-toe></template></div>`;
  const { page, game } = await open(t, body);
  await click(game, "a1 a2");
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(
    (await heard(page, "gamemove")).map(({ id, move }) => `${id} ${move}`),
    ["host a1", "host a2", "host b1"],
  );

  await reload(page);
  await game.evaluate((element) => element.ready);
  assert.equal((await click(game, "b2 c1")).winner, "first");
});

for (const tag of TAGS) {
  test(`<${tag}> in a form submits nothing, adds no field, and is not reset with it`, async (t) => {
    const body = `<form><input type="radio" name="opponent" value="own" checked><input name="size" value="own">
      <${tag} delay="0"></${tag}><button>Send</button></form>`;
    const { page, game } = await open(t, body);
    const form = page.locator("form");
    await form.evaluate((element) => {
      window.leaks = [];
      for (const type of ["submit", "reset", "input", "change", "invalid", "formdata"])
        element.addEventListener(type, (event) => (window.leaks.push(type), event.preventDefault()));
    });

    await button(game, "Settings").click();
    await game.getByRole("radio", { name: "Two players" }).click();
    await page.keyboard.press("Enter");
    await game.locator(".new").click();
    await place(game, (await state(game)).legalMoves[0]).press("Enter");
    await button(game, "Hint").click();
    await button(game, "Undo").click();
    await clickToEnd(game);
    await button(game, "Review").click();
    await game.getByRole("slider").press("ArrowLeft");
    await game.getByRole("slider").press("Enter");
    assert.deepEqual(await page.evaluate(() => window.leaks), []);

    const fields = await form.evaluate((element) => [
      element.length,
      String(new URLSearchParams(new FormData(element))),
    ]);
    assert.deepEqual(fields, [3, "opponent=own&size=own"]);
    await form.evaluate((element) => {
      addEventListener("reset", (event) => event.stopPropagation(), true);
      element.reset();
    });
    assert.ok(await game.getByRole("radio", { name: "Two players" }).isChecked());
  });
}

test("a page's own global variables may have names that browsers have since taken", async (t) => {
  const script = `<script>var navigation = ["Home"], scheduler = {}, origin = [0, 0], event = "fair"</script>`;
  const { game } = await open(t, `${script}<tic-tac-toe delay="0"></tic-tac-toe>`);
  assert.equal((await click(game, "b2")).moves.length, 2);
});

/** Resets, rules for the names that the elements use inside, and all that is inherited but the font itself. */
const HOSTILE = `<style>
  * { box-sizing: content-box !important; margin: 0; padding: 0 }
  div, span, p, button, input, label, fieldset, [data-move], .frame, .game, .board { display: none !important }
  body {
    color: transparent; line-height: 4; letter-spacing: 0.4em; word-spacing: 2em; text-align: right; text-indent: 5em;
    text-transform: uppercase; text-shadow: 2px 2px red; white-space: pre; word-break: break-all;
    font-style: italic; font-weight: 900; font-variant: small-caps; -webkit-text-fill-color: red;
    -webkit-text-stroke-width: 1px; text-align-last: right; text-emphasis: dot;
    --text: red; --background: red; --one: red; --two: red; --side: red; --cell: 1px; --width: 99px; --radius: 99px;
    --x: 9; --y: 9; --columns: 9; --rows: 9;
  }
</style>`;

/** Finishes the match and opens the settings. Returns, as JSON, the style of all that is then drawn. */
async function finalStyles(game) {
  while (!game.state.over) await game.play(game.state.legalMoves[0]);
  game.shadowRoot.querySelector("[data-action=settings]").click();
  const nodes = [...game.shadowRoot.querySelectorAll(".frame *")];
  const styles = nodes.flatMap((node) => [null, "::before", "::after"].map((pseudo) => getComputedStyle(node, pseudo)));
  const read = (style) =>
    [...style].filter((name) => !name.startsWith("--")).map((name) => [name, style.getPropertyValue(name)]);
  return JSON.stringify(
    styles.filter(({ content }) => content !== "none").map((style) => Object.fromEntries(read(style))),
  );
}

for (const tag of TAGS) {
  test(`<${tag}> computes the same styles under hostile page CSS`, async (t) => {
    const stylesUnder = async (style) => {
      const body = `${style}<style>body { margin: 0 }</style><${tag} size="3" opponent="human" coordinates></${tag}>`;
      const { game } = await open(t, body, { reducedMotion: "reduce" });
      return JSON.parse(await game.evaluate(finalStyles));
    };
    const [hostile, plain] = [await stylesUnder(HOSTILE), await stylesUnder("")];
    const leaks = hostile.flatMap((style, index) =>
      Object.keys(style).filter((name) => style[name] !== plain[index][name]),
    );
    assert.ok(plain.length > 100);
    assert.deepEqual([...new Set(leaks)], []);
  });

  test(`<${tag}> fits a narrow column, a flex row, a grid and a table`, async (t) => {
    const game = `<${tag} size="5" storage="none"></${tag}>`;
    const body = `<style>section { width: 260px }</style><section>${game}</section>
      <section style="display: flex">${game}</section><section style="display: grid; place-items: center">${game}</section>
      <section><table><tr><td>${game}</table></section>`;
    const { page } = await open(t, body);
    for (const card of await page.locator("[part~=game]").all()) {
      const { width } = await card.boundingBox();
      assert.ok(width > 240 && width <= 260, `the card is ${width} pixels wide`);
    }
  });
}
