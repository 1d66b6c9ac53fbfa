// Runs what the manual tells people to paste.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { GAMES, heard, newPage, open, reload, server, state } from "../support/chromium.mjs";
import { DIST, PACKAGE } from "../support/package.mjs";
import { html } from "../support/server.mjs";
import { PAGES, read, snippets } from "./manual.mjs";

/** A page that finds a published file in whatever folder a snippet puts it, and fails on a warning or an error. */
async function strictPage(t) {
  const page = await newPage(t);
  const [logs, complaints] = [[], []];
  page.on("console", (message) => (message.type() === "log" ? logs : complaints).push(message.text()));
  t.after(() => assert.deepEqual(complaints, []));
  await page.route("**", (route) => {
    const file = join(DIST, new URL(route.request().url()).pathname.match(/(locales\/|themes\/)?[^/]*$/)[0]);
    return /\.\w+$/.test(file) && existsSync(file) ? route.fulfill({ path: file }) : route.continue();
  });
  return { page, logs };
}

for (const { name, code } of snippets("html")) {
  test(`${name} shows working games`, async (t) => {
    const { page } = await strictPage(t);
    await page.goto(server.add(html(code, { head: "" })));
    const frame = page.frames().at(-1);
    await frame.locator("[data-move]").first().waitFor();
    await frame.locator(GAMES).evaluateAll((games) => Promise.all(games.map((game) => game.ready)));
    assert.deepEqual(await heard(frame, "gameerror"), []);
  });
}

for (const { name, code } of snippets("js")) {
  test(`${name} runs, and logs what it says it does`, async (t) => {
    const stdin = { contents: `${code}\nwindow.hasFinished = true;`, resolveDir: PACKAGE };
    const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
    const { page, logs } = await strictPage(t);
    const head = `<script type="module" src="${server.add(outputFiles[0].text, { path: "/snippet.js" })}"></script>`;
    await page.goto(server.add(html("", { head })));
    await page.waitForFunction(() => window.hasFinished);
    assert.deepEqual(
      logs,
      [...code.matchAll(/\/\/ logs: (.*)/g)].map(([, line]) => line),
    );
  });
}

test("every iframe in the manual may write to the clipboard, which Copy match needs in a frame from another origin", () => {
  const frames = snippets("html").flatMap(({ code }) => code.match(/<iframe[^>]*>/g) ?? []);
  assert.ok(frames.length > 0);
  for (const frame of frames) assert.match(frame, /allow="clipboard-write"/);
});

test("the save in the manual opens, and is what the element writes back", async (t) => {
  const [{ code }] = snippets("json").filter(({ name }) => name.startsWith("docs/saving.md"));
  const { page, game } = await open(t, `<tic-tac-toe storage-key="daily"></tic-tac-toe>`);
  await page.evaluate((text) => localStorage.setItem("pencil-games:tic-tac-toe:daily", text), code);
  await reload(page);
  assert.deepEqual((await state(game)).moves, ["a1", "b2"]);

  await game.evaluate((element) => element.resetTally());
  const expected = JSON.parse(code);
  expected.tallies.computer = { human: 0, computer: 0, draws: 0 };
  const written = await page.evaluate(() => JSON.parse(Object.values(localStorage)[0]));
  // The reset has an identity of its own.
  expected.applied.push(written.applied.at(-1));
  assert.deepEqual(written, expected);
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  for (const page of PAGES) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(ROOT, target)), `${page}: ${link}`);
      const slugs =
        anchor &&
        read(target)
          .match(/(?<=^#+ ).*/gm)
          .map((heading) =>
            heading
              .toLowerCase()
              .replace(/[^\w -]/g, "")
              .replaceAll(" ", "-"),
          );
      assert.ok(!anchor || slugs.includes(anchor), `${page}: ${link}`);
    }
  }
});
