// What the tests of the course and of homework do as a visitor would.

import { readFileSync } from "node:fs";
import { GAMES, button, place } from "../support/chromium.mjs";
import { site, visit } from "./site.mjs";

/** Opens a page on a device that has already stored these entries. */
export function visitWith(t, stored, path, options) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const origins = [{ origin: new URL(site.url).origin, localStorage }];
  return visit(t, path, { storageState: { cookies: [], origins }, ...options });
}

/** Presses a button, and gives the file that it downloads. */
export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function signIn(page, name) {
  await page.locator("#name").fill(name);
  await page.locator("#name").press("Enter");
}

/** The board of the item with this heading, once it is on show. `page` may be a frame. */
export async function taskOn(page, heading) {
  await page.getByRole("heading", { name: heading, exact: true }).waitFor();
  const game = page.locator("#stage").locator(GAMES);
  await game.evaluate((board) => board.ready.then(() => undefined));
  return game;
}

/** Clicks each move once it is the pupil's turn. A move may be a list, of which the first free one is taken. */
export async function answer(game, ...moves) {
  for (const move of moves) {
    const legalMoves = await game.evaluate(async (board) => {
      while (board.state.turn !== "human") await new Promise((resolve) => setTimeout(resolve, 10));
      return board.state.legalMoves;
    });
    await place(
      game,
      [move].flat().find((choice) => legalMoves.includes(choice)),
    ).click();
  }
}

/** Waits until the row of items says this of one of them. */
export function stands(page, label) {
  return button(page, label).waitFor();
}
