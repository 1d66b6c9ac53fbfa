// Builds the manual's React and Vue snippets with Vite, and plays in them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, clickToEnd, newPage } from "../support/chromium.mjs";
import { snippets } from "./manual.mjs";
import { MOUNT_REACT, serveApp } from "./vite-app.mjs";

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
    const [page, logs] = [await newPage(t), []];
    page.on("console", (message) => logs.push(message.text()));
    await page.goto(await serveApp(t, files, linked));
    const game = page.locator(GAMES);
    await game.evaluate((element) => ((element.delay = 0), element.ready));
    const { moves, winner } = await clickToEnd(game);
    if (code.includes("console.log")) assert.deepEqual(logs, [String(winner)]);
    else await page.getByText(`${moves.length} moves`, { exact: true }).waitFor();
  });
}
