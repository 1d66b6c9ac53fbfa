// Uses the Study page as a player would.

import { button, state } from "../support/chromium.mjs";

export const board = (page) => page.locator("#stage > *");

/** Waits until the board's state has these values, and gives the whole state. */
export async function shown(page, wanted) {
  await page.waitForFunction((values) => {
    const now = document.querySelector("#stage:not([hidden]) > *")?.state;
    return now && Object.entries(values).every(([name, value]) => JSON.stringify(now[name]) === JSON.stringify(value));
  }, wanted);
  return state(board(page));
}

export async function paste(page, text) {
  await page.getByLabel("Paste a match or a position").fill(text);
  await button(page, "Open it").click();
}

/** Clicks each of these lines, boxes or squares in the editor. */
export async function edit(page, names) {
  for (const name of names.split(" "))
    await page
      .locator("#editor")
      .getByRole("button", { name: new RegExp(`^\\w+ ${name}(,|$)`) })
      .click();
}
