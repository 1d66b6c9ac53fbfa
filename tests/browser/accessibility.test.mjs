// Automated audits, focus, keys, and what must not rest on colour or motion.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { button, click, open, place, reload, settled } from "../support/chromium.mjs";
import { focused } from "../support/keyboard.mjs";
import { SCRIPT } from "../support/server.mjs";
import { advance, tour, tourMore, tourStudy } from "../support/states.mjs";

const head = `${SCRIPT}<meta name="color-scheme" content="light dark">`;

for (const [tag, size] of [
  ["dots-and-boxes", 7],
  ["tic-tac-toe", 3],
]) {
  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing in any state of ${tag}, ${colorScheme}, at 320 px`, async (t) => {
      const body = `<main><h1>Test</h1><${tag} size="${size}" seed="1" delay="0" coordinates></${tag}></main>`;
      const { page, game } = await open(t, body, {
        head,
        colorScheme,
        reducedMotion: "reduce",
        viewport: { width: 320, height: 1200 },
      });
      await page.evaluate(axe.source);
      const audit = async (name) => {
        const { violations } = await page.evaluate(() =>
          window.axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }),
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          [],
          name,
        );
      };
      await tour(page, game, audit);
      for (const walk of [tourMore, tourStudy]) {
        await page.evaluate(() => localStorage.clear());
        await reload(page);
        await page.evaluate(axe.source);
        await walk(page, game, audit);
      }
    });
  }
}

test("names give place, owner and the sides of the boxes beside a line, and claimed boxes can be read", async (t) => {
  const { game } = await open(
    t,
    `<dots-and-boxes size="2" position="a1-b1 a2-b2 a1-a2" delay="60000" label="Puzzle 1"></dots-and-boxes>`,
  );
  const name = (move) => place(game, move).getAttribute("aria-label");
  assert.equal(await name("b1-b2"), "Line b1-b2, free, box a1 has 3 sides, box b1 has 0 sides");
  assert.equal(await name("a1-a2"), "Line a1-a2, drawn, newest move");
  await place(game, "b1-b2").click();
  assert.equal(await name("b1-b2"), "Line b1-b2, drawn by you, newest move");
  assert.equal(await name("b1-c1"), "Line b1-c1, free, box b1 has 1 side");
  assert.equal(
    await game.getByRole("group", { name: "Puzzle 1" }).getByRole("img").getAttribute("aria-label"),
    "Box a1, yours",
  );
});

test("the focus is never lost, and is always visible", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes size="2" delay="0" seed="1"></dots-and-boxes>`, {
    reducedMotion: "reduce",
  });
  async function expectFocus(key, expected) {
    await page.keyboard.press(key);
    await settled(game);
    assert.equal(await focused(game), expected, `after ${key}`);
    const control = await game.evaluateHandle((element) => element.shadowRoot.activeElement);
    const withFocus = await game.screenshot();
    await control.evaluate((node) => node.blur());
    assert.ok(!withFocus.equals(await game.screenshot()), `the focus on ${expected} must show`);
    await control.evaluate((node) => node.focus());
  }
  await expectFocus("Tab", "a1-b1");
  await expectFocus("Enter", "a1-b1");
  await expectFocus("Tab", "new");
  await expectFocus("Enter", "cancel");
  await expectFocus("Escape", "new");
  await expectFocus("Enter", "cancel");
  await expectFocus("Tab", "confirm");
  await expectFocus("Enter", "a1-b1");

  await button(game, "Settings").press("Enter");
  await game.getByLabel("2×2").focus();
  await expectFocus("ArrowRight", "size");
  await expectFocus("Escape", "settings");
  await place(game, "c2-c3").focus();
  await game.evaluate((element) => element.newGame());
  assert.equal(await focused(game), "c2-c3");

  await advance(game);
  await button(game, "Review").focus();
  await expectFocus("Enter", "previous-move");
  await expectFocus("Escape", "open-review");
});

test("the board hands the arrow keys over, and every control has the tabindex that Safari needs", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes size="2" delay="0" seed="1"></dots-and-boxes>`);
  assert.equal(await game.getByRole("toolbar").getByRole("button").count(), 12);
  await tour(page, game, async (name) =>
    assert.equal(await game.locator(":is(button, input, summary, a):not([tabindex])").count(), 0, name),
  );
});

test("a question is a dialog that is not modal: Tab leaves it, and a move answers it", async (t) => {
  const { page, game } = await open(t, `<dots-and-boxes opponent="human"></dots-and-boxes>`);
  await click(game, "a1-b1");
  await button(game, "Start new game").press("Enter");
  assert.equal(await game.getByRole("dialog").getAttribute("aria-modal"), null);
  await page.keyboard.press("Shift+Tab");
  assert.equal(await focused(game), "a1-b1");
  await click(game, "a1-a2");
  assert.equal(await game.getByRole("dialog").count(), 0);
});

test("the element never takes the focus or scrolls the page by itself", async (t) => {
  const body = `<input autofocus><div style="height: 3000px"></div><dots-and-boxes size="2" first="computer" delay="0"></dots-and-boxes>`;
  const { page, game } = await open(t, body);
  await page.locator("body > input").focus();
  await settled(game);
  await game.evaluate((element) => element.hint());
  await advance(game);
  await game.evaluate((element) =>
    Promise.all([element.undo(), element.newGame(), element.resetTally(), element.clearSaved()]),
  );
  assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), ["input", 0]);
});

test("keys that the game handles do not reach a slide deck, and all others do", async (t) => {
  const { page, game } = await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`);
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ["keydown", "keyup"])
      addEventListener(type, ({ key }) => key !== "Alt" && window.keys.push(key));
  });
  async function reaching(control, keys) {
    for (const key of keys) await control.press(key);
    return [...new Set(await page.evaluate(() => window.keys.splice(0)))];
  }
  const handled = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Enter", "Space"];
  assert.deepEqual(await reaching(place(game, "b2"), [...handled, "n", "PageDown", "Escape", "Alt+ArrowUp"]), [
    "n",
    "PageDown",
    "Escape",
    "ArrowUp",
  ]);
  assert.deepEqual(await reaching(button(game, "Settings"), ["Space", "ArrowRight"]), ["ArrowRight"]);
  assert.deepEqual(await reaching(game.getByLabel("3×3"), ["ArrowRight", "f", "Escape"]), ["f"]);
});

const GREY = `${head}<style>:root { --pg-one: #555; --pg-two: #555; --pg-win: #555 }</style>`;
for (const [name, media] of [
  ["one colour", {}],
  ["forced colours", { forcedColors: "active" }],
  ["print", { media: "print" }],
]) {
  test(`owners, the newest move and the winning row can be told apart in ${name}`, async (t) => {
    const positions = ["a1-b1 c3-c4", "c3-c4 a1-b1 c4-d4", "c3-c4 c4-d4 a1-b1", "c3-c4"];
    const dots = positions.map((position) => `<dots-and-boxes readonly position="${position}"></dots-and-boxes>`);
    const squares = ["a1 a2 b1 b2 c1", "a1 a2 b1 b2"].map(
      (position) => `<tic-tac-toe readonly position="${position}"></tic-tac-toe>`,
    );
    // One board is shown at a time, in the same place, so that equal drawings give equal pixels.
    const { page } = await open(t, [...dots, ...squares].join(""), { head: GREY, reducedMotion: "reduce" });
    await page.emulateMedia(media);
    const pictures = [];
    for (const [index, move] of [[0, "a1-b1"], ...[0, 1, 2, 3].map((one) => [one, "a1-b1"]), [4, "a1"], [5, "a1"]]) {
      await page.evaluate(
        (shown) => [...document.body.children].forEach((game, at) => (game.hidden = at !== shown)),
        index,
      );
      pictures.push((await place(page.locator("body > *").nth(index), move).screenshot()).toString("base64"));
    }
    assert.equal(pictures[0], pictures[1]);
    assert.equal(new Set(pictures).size, 6);
    assert.equal(
      await page
        .locator(".stroke")
        .first()
        .evaluate((stroke) => getComputedStyle(stroke).printColorAdjust),
      "exact",
    );
  });
}

test("lines grow as they are drawn, unless the visitor prefers reduced motion", async (t) => {
  for (const [reducedMotion, name] of [
    ["no-preference", "grow"],
    ["reduce", "none"],
  ]) {
    const { game } = await open(t, `<dots-and-boxes opponent="human"></dots-and-boxes>`, { reducedMotion });
    await click(game, "a1-b1");
    assert.equal(
      await game.locator("[data-newest] .stroke").evaluate((stroke) => getComputedStyle(stroke).animationName),
      name,
    );
  }
});
