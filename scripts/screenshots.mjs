// `npm run screenshots` takes the three pictures of the README and the home page, from the last build.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { writeCode } from "../demo/js/homework/code.js";
import { DECLINE, FORK, OWN, WIN, attempt, homeworkOf } from "../tests/site/homework-samples.mjs";
import { DIST } from "../tests/support/package.mjs";
import { html, serve } from "../tests/support/server.mjs";
import { CHROMIUM_FLAGS, ensureBrowser } from "./setup/browsers.mjs";
import { ROOT } from "./setup/shell.mjs";
import { writeSite } from "./site/write.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** The shape that demo/index.html holds for each picture. */
const SIZE = { width: 720, height: 540 };
const HEAD = `<link rel="stylesheet" href="/css/site.css"><script src="/dist/pencil-games.js" defer></script>`;

const folder = mkdtempSync(join(tmpdir(), "pencil-games-site-"));
writeSite(folder, DIST);
const server = await serve(folder);

/** @param {Page} page */
async function embed(page) {
  const article = `<main style="display: grid; grid-template-columns: 1fr 380px; gap: 28px; align-items: center; height: 100vh">
    <div>
      <h1 style="font-size: 44px">Your page</h1>
      <p class="lead" style="font-size: 22px">One tag puts a game among your own words.</p>
      <pre style="font-size: 22px"><code>&lt;dots-and-boxes\n  size="4"></code></pre>
    </div>
    <dots-and-boxes size="4" controls="new undo" storage="none" style="--pg-fit: none" position="
      a1-b1 a1-a2 b1-b2 a2-b2 c3-d3 c4-d4 d3-d4 b1-c1 c3-c4 d1-e1 e1-e2 a4-a5 a5-b5 b3-b4 d5-e5 c2-d2 e3-e4 b5-c5">
    </dots-and-boxes>
  </main>`;
  await page.goto(server.add(html(article, { head: HEAD })));
  await page.locator("dots-and-boxes [part~=board]").waitFor();
}

/** @param {Page} page */
async function study(page) {
  const position = "b1-b2 b2-c2 a1-b1 b3-b4 c1-d1 c2-d2 b3-c3 b1-c1";
  const board = `<dots-and-boxes analysis coordinates controls="review" storage="none" position="${position}"
    style="--pg-board-size: 60em"></dots-and-boxes>`;
  await page.goto(server.add(html(board, { head: HEAD })));
  await page.addStyleTag({ content: "body { display: grid; align-content: center; height: 100vh; padding: 0 8px }" });
  await page.waitForFunction(() =>
    document.querySelector("dots-and-boxes").state?.values?.every(({ margin }) => margin !== null),
  );
}

/** @param {Page} page */
async function teach(page) {
  const homework = homeworkOf([WIN, OWN, FORK, DECLINE]);
  const [win, fork, none] = [attempt("c1"), attempt("a3 b2 a2"), attempt()];
  const [helped, missed] = [attempt("a3 b2 a2", { miss: "b3" }), attempt("", { miss: "b3" })];
  const keptAll = attempt("", { miss: "b3-b4" });
  const work = [
    [win, win, fork, keptAll],
    [win, win, helped, none],
    [win, attempt("c1", { isHelped: true }), missed, keptAll],
    [win, win, fork, none],
  ];
  const codes = work.map((attempts, pupil) =>
    writeCode(homework, { name: `Pupil ${pupil + 1}`, pupil, revision: 1, attempts }),
  );
  await page.goto(`${server.origin}/results.html#${homework.fragment}`);
  await page.getByLabel("Paste the codes").fill(codes.join("\n"));
  await page.getByRole("button", { name: "Add the codes" }).click();
  await page.locator("#table[aria-busy=false] tbody tr").first().waitFor();
  await page.addStyleTag({ content: "html { font-size: 21px } #ideas, #class .note, #class .row { display: none }" });
  await page.locator("#class").evaluate((section) => scrollBy(0, section.getBoundingClientRect().top - 36));
}

const browser = await chromium.launch({ executablePath: ensureBrowser("chromium").program, args: CHROMIUM_FLAGS });
try {
  for (const [name, arrange] of Object.entries({ embed, study, teach })) {
    const page = await browser.newPage({ viewport: SIZE, reducedMotion: "reduce" });
    await arrange(page);
    await page.screenshot({ path: join(ROOT, "demo/screenshots", `${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
