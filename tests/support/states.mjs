import assert from "node:assert/strict";
import { button, click, settled, state } from "./chromium.mjs";

/** Plays on with `play()`, for `count` moves or to the end, scattering the moves over the board. */
export async function advance(game, count = Infinity) {
  await game.evaluate(async (element, left) => {
    for (let now = element.state; !now.over && (left > 0 || now.turn === "computer"); now = element.state) {
      if (now.turn === "computer")
        await new Promise((resolve) => element.addEventListener("gamemove", resolve, { once: true }));
      else if (left--) await element.play(now.legalMoves[(now.moves.length * 5) % now.legalMoves.length]);
    }
  }, count);
}

/** Plays the hints of an exercise until it is solved. */
export async function solve(game) {
  for (let now = await settled(game); now.verdict !== "solved"; now = await settled(game)) {
    await game.evaluate(async (element) => {
      const { move } = await element.hint().catch(() => ({}));
      if (!move || element.state.verdict === "solved") return;
      const judged = new Promise((resolve) => element.addEventListener("gameverdict", resolve, { once: true }));
      await element.play(move);
      await judged;
    });
    assert.notEqual((await state(game)).verdict, "missed");
  }
}

/** Takes a game through every state that it can show, and calls `look` with the name of each. */
export async function tour(page, game, look) {
  const action = (name) => game.locator(`[data-action="${name}"]`).first().click();
  await look("start");
  await click(game, await game.evaluate((element) => element.state.legalMoves[0]));
  await advance(game, 1);
  await look("mid-match");
  await game.evaluate((element) => element.hint());
  await look("hint");
  for (const panel of ["help", "storage", "settings"]) {
    await action(panel);
    await look(panel);
  }
  await game.getByLabel("Two players").check();
  await look("pending");
  await action("settings");
  await advance(game);
  await look("end");
  await action("reset");
  await look("question");
  await action("cancel");
  await button(game, "Review").click();
  await action("previous-move");
  await action("previous-move");
  await action("results");
  await game.locator(".result").first().waitFor();
  await look("review");
  await action("close-review");
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => (localStorage[key] = "{")));
  await action("new");
  await look("notice");
}
