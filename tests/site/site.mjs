// Builds the site as `npm run site` does, and opens its pages.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { writeSite } from "../../scripts/site/write.mjs";
import { newPage, ready } from "../support/chromium.mjs";
import { DIST } from "../support/package.mjs";
import { serve } from "../support/server.mjs";

/** The site is served under a path, so an address that assumes the host's root fails every test. */
const PATH = "/school/games";
const host = mkdtempSync(join(tmpdir(), "pencil-games-site-"));
const folder = join(host, PATH);
writeSite(folder, DIST);
const server = await serve(host);
after(() => {
  server.close();
  rmSync(host, { recursive: true });
});

/** `url` is the address of the site's root, with no slash at its end. */
export const site = { folder, path: PATH, url: server.origin + PATH };

/** What the site of the first release remembered, and the links that it gave out. */
export const RELEASED = JSON.parse(
  readFileSync(new URL("../fixtures/site/v1-friend-and-links.json", import.meta.url), "utf8"),
);

/** One of the first release's links, as a path to visit. */
export function releasedLink(name) {
  const { href, origin } = new URL(RELEASED.links[name]);
  return href.slice(origin.length + 1);
}

export async function visit(t, path, options) {
  const page = await newPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(`${site.url}/${path}`);
  await ready(page);
  return page;
}

export async function assertAccessible(page, options = {}) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (given) => window.axe.run({ resultTypes: ["violations"], ...given }),
    options,
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
    ),
    [],
  );
}

/** Waits until a board's exercise has this verdict. */
export async function verdict(game, wanted) {
  await game
    .page()
    .waitForFunction(([board, name]) => board.state?.verdict === name, [await game.elementHandle(), wanted]);
}

/** Plays proven moves until a board's exercise is solved. */
export function solve(game) {
  return game.evaluate(async (board) => {
    const { createGame } = await import("/dist/engine.js");
    board.delay = 0;
    await board.ready;
    for (const deadline = Date.now() + 60_000; board.state.verdict !== "solved";) {
      const { game: name, size, moves, turn, verdict: now } = board.state;
      if (now === "missed" || Date.now() > deadline) throw new Error(`the verdict is ${now} after ${moves}`);
      if (turn === "human" && moves.length > 0) {
        const { move } = await (await createGame(name, { size, position: moves })).hint({ time: Infinity });
        if (board.state.moves.length === moves.length && board.state.verdict !== "solved") await board.play(move);
      }
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  });
}

/** Presses a button that saves a file, and gives the file's name and bytes. */
export async function downloadBy(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}
