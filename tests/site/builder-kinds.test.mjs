// The builder's exercises, puzzles, players and records, as their recipients get them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { button, click, open, place, state } from "../support/chromium.mjs";
import { DIST } from "../support/package.mjs";
import { choose, code, composer, lastLine, receive, refusal } from "./builder.mjs";
import { verdict, visit } from "./site.mjs";

const worth = (page) => page.locator("#worth", { hasText: "best play" }).textContent();

test("an exercise says what its position is worth, and refuses a goal that cannot be met", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe");
  await page.getByRole("radio", { name: "Exercise" }).check();
  await button(page, "Play out a position").click();
  await click(await composer(page, 0), "a1");
  assert.match(await refusal(page), /No move wins from here\. Ask for the draw/);
  await choose(page, { Goal: "Hold the draw" });
  assert.equal(await lastLine(page), `<tic-tac-toe position="a1" goal="draw"></tic-tac-toe>`);
  assert.equal(await worth(page), "With best play, the player to move draws. Solved by 1 of the 8 moves: b2.");

  await click(await composer(page, 1), "c3 c1");
  assert.match(await refusal(page), /No move holds the draw/);
  assert.equal(await worth(page), "With best play, the player to move loses.");
});

for (const format of ["Snippet", "Iframe", "Link"]) {
  test(`an exercise's ${format.toLowerCase()} judges by itself`, async (t) => {
    const page = await visit(t, "builder.html?game=tic-tac-toe&position=a1+a2+b1+b2&goal=win&marks=c3=A");
    const { game } = await receive(t, format, await code(page, format));
    assert.match(await place(game, "c3").getAttribute("aria-label"), /\bA\b/);
    await place(game, "c2").click();
    await button(game, "Try again").click();
    await place(game, "c1").click();
    await game
      .getByText(/Solved/)
      .first()
      .waitFor();
  });
}

test("an exercise with no controls is still saved, and has one button to start again", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&position=a1+a2+b1+b2&goal=win&controls=none");
  const { page: pupil, game } = await receive(t, "Link", await code(page, "Link"));
  await click(game, "c1");
  await verdict(game, "solved");
  await pupil.reload();
  await verdict(game, "solved");
  await button(pupil, "Start again").click();
  await verdict(game, "open");
});

test("each field writes its attribute, and the address brings the design back", async (t) => {
  const page = await visit(t, "builder.html");
  const gives = async (attributes) => {
    assert.equal(await lastLine(page), `<dots-and-boxes ${attributes}></dots-and-boxes>`);
    await page.reload();
    assert.equal(await lastLine(page), `<dots-and-boxes ${attributes}></dots-and-boxes>`);
  };
  await choose(page, { Strategy: "Ladder", Level: "2" });
  await gives(`strategy="ladder" level="2"`);
  await page.getByRole("radio", { name: "Puzzles" }).check();
  await choose(page, { Difficulty: "Easy" });
  await page.getByRole("checkbox", { name: "One puzzle a day" }).check();
  await gives(`puzzle="easy" seed="daily"`);

  await page.getByRole("radio", { name: "Match" }).check();
  await page.getByText("More options").click();
  await choose(page, { Opponent: "Two players", "This device plays": "The second player" });
  await page.getByLabel("Names").fill("Zoë, Li");
  await page.getByRole("checkbox", { name: "Resign" }).check();
  await gives(
    `opponent="human" names="Zoë, Li" seat="second" controls="settings new undo hint review analysis tally storage help resign"`,
  );
});

test("a record becomes a replay, and a damaged one is refused", async (t) => {
  const { record, moves } = await click(
    (await open(t, `<tic-tac-toe opponent="human"></tic-tac-toe>`)).game,
    "a1 a2 b1 b2 c1",
  );
  const page = await visit(t, "builder.html?game=tic-tac-toe&readonly&controls=review&size=4");
  await page.getByText("More options").click();
  await page.getByLabel("Match record").fill(record.slice(0, -12));
  assert.match(await refusal(page), /cut off/);
  await page.getByLabel("Match record").fill(record);
  assert.deepEqual((await state((await receive(t, "Iframe", await code(page, "Iframe"))).game)).moves, moves);
});

test("a link can carry every attribute that the elements read, but for id", async (t) => {
  const { modules } = JSON.parse(readFileSync(join(DIST, "custom-elements.json"), "utf8"));
  const attributes = modules.flatMap(({ declarations }) => declarations.flatMap((one) => one.attributes ?? []));
  const names = new Set(attributes.map(({ name }) => name).filter((name) => name !== "id"));
  const page = await visit(t, `play.html?${[...names].join("&")}`);
  assert.deepEqual(new Set(await page.locator("#stage > *").evaluate((game) => game.getAttributeNames())), names);
});

test("an analysis board comes back from the address, logs its values, and shows them in an iframe", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&setup=a1=x+b1=x+b2=o+turn=o");
  await page.getByRole("radio", { name: "Analysis" }).check();
  await page.reload();
  assert.equal(await lastLine(page), `<tic-tac-toe setup="a1=x b1=x b2=o turn=o" analysis></tic-tac-toe>`);
  await page.getByRole("log").getByText("gamevalues").first().waitFor();

  const { game } = await receive(t, "Iframe", await code(page, "Iframe"));
  await place(game, "c1").and(game.getByLabel(/draw/i)).waitFor();
});

test("ticks narrow Settings, and the board always starts with one of their choices", async (t) => {
  const page = await visit(t, "builder.html");
  const tick = (name) => page.getByRole("checkbox", { name, exact: true });
  for (const name of ["3 × 3", "5 × 5", "6 × 6", "7 × 7"]) await tick(name).uncheck();
  assert.equal(await lastLine(page), `<dots-and-boxes size="2" sizes="2 4"></dots-and-boxes>`);
  await choose(page, { Size: "4 × 3" });
  await tick("Calm").uncheck();
  await page.reload();
  assert.match(await lastLine(page), /^(?=.* sizes="2 4 4x3")(?=.* strategies="(?![^"]*calm))(?=.* strategy=)/);

  const { game } = await receive(t, "Iframe", await code(page, "Iframe"));
  await button(game, "Settings").click();
  await game.getByRole("radio", { name: /Crafty/ }).waitFor();
  assert.equal(await game.getByRole("radio", { name: /Calm|^5/ }).count(), 0);
});

test("an idea brings a difficulty that has it, and one that lacks it is refused", async (t) => {
  const page = await visit(t, "builder.html?game=tic-tac-toe&puzzle=easy");
  await choose(page, { Idea: "Make a fork" });
  await page.reload();
  assert.equal(await lastLine(page), `<tic-tac-toe puzzle="medium" idea="fork"></tic-tac-toe>`);
  const { game } = await receive(t, "Iframe", await code(page, "Iframe"));
  assert.equal(await game.getAttribute("idea"), "fork");
  await choose(page, { Difficulty: "Easy" });
  assert.match(await refusal(page), /idea="fork"/);
});
