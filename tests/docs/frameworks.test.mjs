// Builds the manual's React and Vue snippets with Vite, and plays in them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, clickToEnd, newPage } from "../support/chromium.mjs";
import { createProject, run, tool } from "../support/project.mjs";
import { html, serve } from "../support/server.mjs";
import { snippets } from "./manual.mjs";

const MOUNT_REACT = `import { createElement } from "react"; import { createRoot } from "react-dom/client"; import { Game } from "./Game.jsx";
  createRoot(document.querySelector("main")).render(createElement(Game));`;
const MOUNT_VUE = `import { createApp } from "vue"; import Game from "./Game.vue"; createApp(Game).mount("main");`;

const apps = [
  ...snippets("jsx").map(({ name, code }) => ({
    name,
    code,
    files: { "Game.jsx": code, "main.js": MOUNT_REACT },
    linked: ["react", "react-dom"],
  })),
  ...snippets("vue").map(({ name, code }) => ({
    name,
    code,
    files: {
      "Game.vue": code,
      "main.js": MOUNT_VUE,
      "vite.config.ts": snippets("ts").find((one) => one.code.includes("vite.config.ts")).code,
    },
    linked: ["vue", "@vitejs/plugin-vue"],
  })),
];

for (const { name, code, files, linked } of apps) {
  test(`${name} builds, and its listener hears the match`, async (t) => {
    const index = html("<main></main>", { head: `<script type="module" src="/main.js"></script>` });
    const project = await createProject({ files: { ...files, "index.html": index }, linked });
    await run(project, tool("vite"), ["build", "--outDir", "site"]);
    const server = await serve(join(project, "site"));
    t.after(() => server.close());

    const [page, logs] = [await newPage(t), []];
    page.on("console", (message) => logs.push(message.text()));
    await page.goto(server.origin);
    const game = page.locator(GAMES);
    await game.evaluate((element) => ((element.delay = 0), element.ready));
    const { moves, winner } = await clickToEnd(game);
    if (code.includes("console.log")) assert.deepEqual(logs, [String(winner)]);
    else await page.getByText(`${moves.length} moves`, { exact: true }).waitFor();
  });
}
