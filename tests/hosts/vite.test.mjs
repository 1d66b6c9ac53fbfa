// The app in apps/plain, which has no Vite configuration.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { GAMES, click, newPage, ready } from "../support/chromium.mjs";
import { attempt, createProject, tool } from "../support/project.mjs";
import { serve } from "../support/server.mjs";

const project = await createProject({ template: fileURLToPath(new URL("apps/plain", import.meta.url)) });

async function assertPlays(t, url) {
  const page = await newPage(t);
  const complaints = [];
  page.on("console", (message) => /warning|error/.test(message.type()) && complaints.push(message.text()));
  await page.goto(url);
  await page.locator("output:not(:empty)").waitFor();
  await ready(page);

  const [dots, noughts] = await page.locator(GAMES).all();
  assert.equal(await noughts.locator("[lang]").getAttribute("lang"), "de");
  assert.equal((await click(noughts, "a1 a2 b1 b2 c1")).winner, "first");
  assert.equal((await click(dots, "a1-b1")).moves.length, 2);
  assert.equal(await page.locator("output:not(:empty)").textContent(), "c1");

  // A bundler rewrites the code that the worker is made from, and a worker that fails is silently done without.
  const move = await dots.evaluate(async (element) => {
    window.answers = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      this.addEventListener("message", ({ data }) => window.answers.push(data), { once: true });
      postMessage.apply(this, args);
    };
    Object.assign(element, { size: 5, position: "a1-b1 c3-c4 e5-f5 b5-b6 d1-d2 a3-b3" });
    return (await element.hint()).move;
  });
  assert.equal((await page.evaluate(() => window.answers)).at(-1)[0].move, move);
  assert.deepEqual(complaints, []);
}

test("vite dev", async (t) => {
  const server = await createServer({ root: project, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await assertPlays(t, server.resolvedUrls.local[0]);
});

test("vite build, with no warning", async (t) => {
  const { code, stderr } = await attempt(project, tool("vite"), ["build"], { NODE_ENV: "production" });
  assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
  const site = await serve(join(project, "dist"));
  t.after(() => site.close());
  await assertPlays(t, site.origin);
});
