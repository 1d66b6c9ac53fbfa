// Keys that the game shares with an input method, and with the page's own scripts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { read } from "../docs/manual.mjs";
import { button, open, state } from "../support/chromium.mjs";
import { pair } from "../support/games.mjs";

/** Puts the focus in the first name field. `pageKeys()` takes the keys that have bubbled to the page since. */
async function openName(t) {
  const { page, game } = await open(t, pair());
  await button(game, "Settings").click();
  const field = game.getByRole("textbox").first();
  await field.click();
  await page.evaluate(() => {
    window.keys = [];
    for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ key }) => window.keys.push(`${type} ${key}`));
  });
  return { page, game, field, pageKeys: () => page.evaluate(() => window.keys.splice(0)) };
}

test("every key in a name field but Tab stays out of the page, and still edits", async (t) => {
  const { page, field, pageKeys } = await openName(t);
  await page.keyboard.type("Ada L");
  for (const key of ["Alt+ArrowRight", "Meta+ArrowLeft", "Control+ArrowLeft", "PageDown", "Enter", "Control+a", "z"])
    await page.keyboard.press(key);
  // Shift comes up first, so the letter goes down as a capital and comes up small.
  await page.keyboard.down("Shift");
  await page.keyboard.down("KeyO");
  await page.keyboard.up("Shift");
  await page.keyboard.up("KeyO");
  assert.deepEqual([await field.inputValue(), await pageKeys()], ["zO", []]);
  await page.keyboard.press("Tab");
  assert.deepEqual(await pageKeys(), ["keydown Tab", "keyup Tab"]);
});

for (const order of ["Chrome", "Safari"]) {
  test(`Escape cancels a composition and leaves Settings open, with events in ${order}'s order`, async (t) => {
    const { page, game, field, pageKeys } = await openName(t);
    await page.keyboard.type("Ada");
    const session = await page.context().newCDPSession(page);
    const compose = (text) =>
      session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    const escape = (type, windowsVirtualKeyCode) =>
      session.send("Input.dispatchKeyEvent", { type, key: "Escape", code: "Escape", windowsVirtualKeyCode });

    await compose("たろ");
    if (order === "Safari") await compose("");
    await escape("rawKeyDown", 229);
    if (order === "Chrome") await compose("");
    await escape("keyUp", 27);
    assert.ok(await field.isVisible());
    assert.deepEqual([(await state(game)).names.first, await pageKeys()], ["Ada", []]);

    await page.keyboard.press("Escape");
    assert.ok(await field.isHidden());
  });
}

test("with the manual's option, focus-trap takes Tab through the board and its buttons, and round again", async (t) => {
  const [, options] = read("docs/accessibility.md").match(/`createFocusTrap\(dialog, (.*?)\)`/);
  const contents = `import { createFocusTrap } from "focus-trap"; createFocusTrap("#dialog", ${options}).activate();`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, write: false });
  const { page } = await open(
    t,
    `<div id="dialog"><button id="close">Close</button>${pair()}</div><a href="#">Out</a>`,
  );
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.locator("#close:focus").waitFor();

  for (const key of ["Tab", "Shift+Tab"]) {
    const stops = [];
    do {
      await page.keyboard.press(key);
      const stop = await page.evaluate(() => {
        const { id, shadowRoot } = document.activeElement;
        return shadowRoot ? (shadowRoot.activeElement.dataset.action ?? "board") : id || "outside";
      });
      stops.push(stop);
    } while (stops.at(-1) !== "close" && stops.length < 20);
    assert.ok(stops.includes("board") && stops.includes("settings") && !stops.includes("outside"), `${key}: ${stops}`);
    assert.equal(stops.at(-1), "close");
  }
});
