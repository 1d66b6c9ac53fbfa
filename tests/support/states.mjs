import assert from "node:assert/strict";
import { button, click, settled, state } from "./chromium.mjs";
import { LOOP_AND_CHAIN, LOST_CONTROL, call, reaches, says, set } from "./games.mjs";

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

/** Takes a game through every state of a plain match, and calls `look` with the name of each. */
export async function tour(page, game, look) {
  const action = (name) => game.locator(`[data-action="${name}"]:visible`).first().click();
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
  await says(game, "summary", /\.$/);
  await look("review");
  await action("previous-move");
  await action("previous-move");
  await action("more");
  await action("results");
  await game.locator(".result").first().waitFor();
  await look("review with every value");
  await action("close-review");
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => (localStorage[key] = "{")));
  await action("new");
  await look("notice");
}

const MARKS = { "dots-and-boxes": "a1-b1 b2-b3 a3=1 c2-d2=A c3=WWW", "tic-tac-toe": "a1 b2=A c3=WWW" };

/** Takes a game through the states that a page asks for: names, resigning, marks, exercises, levels, chains. */
export async function tourMore(page, game, look) {
  const action = (name) => game.locator(`[data-action="${name}"]:visible`).first().click();
  const tag = (await state(game)).game;
  await set(game, { size: 3, opponent: "human", controls: "all resign" });
  await action("settings");
  await game.getByRole("textbox").first().fill("👨‍👩‍👧 Smith");
  await game.getByRole("textbox").last().fill("عبد الرحمن ".repeat(4).slice(0, 40));
  await advance(game, tag === "tic-tac-toe" ? 4 : 19);
  await look("typed names");
  await action("settings");
  await action("resign");
  await look("question about resigning");
  await set(game, { names: ["W".repeat(40), "語".repeat(40)] });
  await look("question with a wide name");
  await action("resign-as");
  await look("resigned");

  await action("open-review");
  await action("more");
  await game.locator(".mistake").first().waitFor();
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await action("copy");
  await game.locator(".review .field").waitFor();
  await look("copy refused");

  await set(game, { names: null, opponent: null, controls: null, puzzle: "medium", marks: MARKS[tag] });
  await reaches(game, { verdict: "open" });
  await look("exercise");
  await set(game, { marks: null });
  for (const move of (await state(game)).legalMoves) {
    if ((await click(game, move)).verdict === "missed") break;
    await call(game, "undo");
  }
  await says(game, "goal", "After");
  await look("missed");
  await action("try-again");
  await solve(game);
  await look("solved");
  await action("open-review");
  await says(game, "summary", /\.$/);
  await look("review of an exercise");
  if (tag === "tic-tac-toe") return;

  await set(game, { puzzle: null, strategy: "ladder" });
  await call(game, "resign");
  await action("settings");
  await look("levels");
  await set(game, { readOnly: true, controls: "review", position: LOOP_AND_CHAIN });
  await action("chains");
  await call(game, "showMove", 14);
  await game.locator(".costs").waitFor();
  await look("chains");
}

/** For each game: a finished match with a mistake whose reason looks ahead, and a position that is too large to prove. */
const STUDIES = {
  "dots-and-boxes": { lost: { size: 3, position: LOST_CONTROL }, open: { size: 7, position: null } },
  "tic-tac-toe": { lost: { size: 3, position: "a1 b1 b2 c3 a2 a3 c2" }, open: { size: 5, position: null } },
};

/** Takes a game through a reason, the side lines of a review, and the analysis board. */
export async function tourStudy(page, game, look) {
  const action = (name) => game.locator(`[data-action="${name}"]:visible`).first().click();
  const { lost, open } = STUDIES[(await state(game)).game];
  await set(game, { size: lost.size, opponent: "human" });
  await click(game, lost.position);
  await action("open-review");
  await game.locator("[data-foreseen]").first().waitFor();
  await look("reason");

  await game.locator("[data-move][data-suggested]").click();
  await game.locator(".line-move").nth(2).waitFor();
  await look("tried move");
  await action("back-to-match");
  await action("more");
  await action("play-on");
  await action("results");
  await game.locator(".line-move:visible").first().waitFor();
  await look("side line with values");

  await set(game, { opponent: null, analysis: true, ...open });
  await action("more");
  await game.locator(".result").first().waitFor();
  await look("analysis");
  await set(game, { controls: "none" });
  await look("bare analysis");
}
