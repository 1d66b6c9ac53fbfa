import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { build } from "esbuild";
import { read } from "../../../tests/docs/manual.mjs";
import { layoutShift } from "../../../tests/support/first-paint.mjs";
import { DIST, PACKAGE } from "../../../tests/support/package.mjs";
import { html, serve } from "../../../tests/support/server.mjs";
import { ROOT } from "../../setup/shell.mjs";
import { writeSite } from "../../site/write.mjs";
import { browser, row } from "./lab.mjs";

const LIMIT = 0.02;
const WINDOWS = [
  { width: 320, height: 568 },
  { width: 900, height: 900 },
];

/** For what a page does once its boards are ready, such as a proof. */
const SETTLE_TIME = 500;

const KINDS = {
  match: { game: "dots-and-boxes", size: "4" },
  exercise: { game: "tic-tac-toe", position: "a1 b1 b2 c3", goal: "win" },
  diagram: { game: "dots-and-boxes", size: "3x2", position: "a1-b1 a1-a2", readonly: "" },
};

const RECORD =
  "pencil-games record 1, tic-tac-toe 3x3, first (Zoë) vs second (Li), moves a1 a2 b1 b2 c1, first wins, unassisted, check 895c7ac6";

/** The addresses that people send each other, which open a page in another state. */
const LINKS = {
  "play.html, an exercise": `play.html?${new URLSearchParams({ ...KINDS.exercise, label: "Find the fork" })}`,
  "study.html, a match": `study.html#${new URLSearchParams({ match: RECORD })}`,
  "friend.html, a match": `friend.html#${new URLSearchParams({ id: "bench", to: "second", match: RECORD })}`,
};

/** A shift is measured by what it moves, so the board has text under it, down to the bottom of the window. */
const TEXT = "Text that a reader has already begun. ".repeat(150);
const article = (body, head = "") => html(`<h1>An article</h1>${body}<p>${TEXT}</p>`, { head });

async function withWindow(viewport, work) {
  const page = await browser.newPage({ viewport });
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}

function readmePages(server) {
  const [, snippet] = read("README.md").match(/```html\n(.*?)```/s);
  const pasted = snippet.replace(/(src|href)="/g, "$&/dist/");
  return [
    ["README's snippet", server.add(article(pasted))],
    ["README's snippet without its style sheet", server.add(article(pasted.replace(/<link.*/, ""))), null],
  ];
}

async function builderPages(server) {
  const pages = [];
  for (const [kind, design] of Object.entries(KINDS)) {
    const snippet = await withWindow(WINDOWS[1], async (page) => {
      await page.goto(`${server.origin}/builder.html?${new URLSearchParams(design)}`);
      return page.locator("#code:not(:empty)").textContent();
    });
    pages.push([`Builder's snippet, ${kind}`, server.add(article(snippet))]);
  }
  return pages;
}

async function reactPages(server) {
  const contents = `import "pencil-games";
    import { createElement } from "react";
    import { hydrateRoot } from "react-dom/client";
    const app = document.getElementById("app");
    const { game, ...props } = JSON.parse(app.dataset.props);
    hydrateRoot(app, createElement(game, props));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: PACKAGE },
    nodePaths: [join(ROOT, "node_modules")],
    bundle: true,
    write: false,
  });
  const script = server.add(outputFiles[0].text, { path: "/app.js" });
  const head = `<link rel="stylesheet" href="/dist/pencil-games.css"><script src="${script}" defer></script>`;
  return Object.entries(KINDS).map(([kind, design]) => {
    const { game, ...props } = design;
    const app = createElement("div", { id: "app", "data-props": JSON.stringify(design) }, createElement(game, props));
    return [`React on a server, ${kind}`, server.add(article(renderToString(app), head))];
  });
}

function sitePages(server, folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /^(?!dist).*\.html$/.test(file));
  const paths = [...files.map((file) => [file, file]), ...Object.entries(LINKS)];
  return paths.map(([name, path]) => [`Site: ${name}`, `${server.origin}/${path}`]);
}

/** How far each page moves when its scripts arrive after its first paint. `PAGES` is a pattern that picks some. */
export async function shifting() {
  const folder = mkdtempSync(join(tmpdir(), "pencil-games-site-"));
  writeSite(folder, DIST);
  const server = await serve(folder);
  const pages = [
    ...readmePages(server),
    ...(await builderPages(server)),
    ...(await reactPages(server)),
    ...sitePages(server, folder),
  ];
  for (const [name, url, limit = LIMIT] of pages.filter(([name]) => name.match(process.env.PAGES ?? ""))) {
    for (const viewport of WINDOWS) {
      const { shift, moved } = await withWindow(viewport, (page) =>
        layoutShift(page, url, { settleTime: SETTLE_TIME }),
      );
      row(`${name}: layout shift at ${viewport.width} px`, shift, "", limit ?? undefined, 3);
      if (limit && shift > limit) console.log(`  moved: ${moved.join("; ")}`);
    }
  }
  server.close();
  rmSync(folder, { recursive: true });
}
