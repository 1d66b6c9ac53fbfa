// Builds the package and the site, serves them on loopback, and builds again when a source changes.

import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { ensurePackages } from "./setup/packages.mjs";
import { ROOT, say, stop } from "./setup/shell.mjs";
import { ELEVENTY } from "./site/write.mjs";

ensurePackages();
const [{ default: sirv }, { watch }] = await Promise.all([import("sirv"), import("chokidar")]);

/** The site's pages alone. The package is served from dist/, so that a page shows before all of it is built. */
const PAGES = "build/pages";

/**
 * Each build has a process of its own, so that one that fails does not end the server.
 *
 * @type {Set<import("node:child_process").ChildProcess>}
 */
const builders = new Set();
process.on("exit", () => builders.forEach((builder) => builder.kill()));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

/**
 * @param {string} script
 * @param {{ args?: string[], env?: Record<string, string>, success: string, onMessage?: () => void }} options
 * @returns {Promise<void>}
 */
async function build(script, { args = [], env = {}, success, onMessage = () => {} }) {
  const builder = fork(script, args, { cwd: ROOT, env: { ...process.env, ...env } }).on("message", onMessage);
  builders.add(builder);
  const [code] = await once(builder, "exit");
  builders.delete(builder);
  say(code === 0 ? success : "the build failed, and runs again when a source changes");
}

/**
 * Makes a task run one at a time. Requests that come while it runs share one more run.
 *
 * @param {() => Promise<void>} task
 * @param {Promise<void>} [running] What the first run waits for.
 * @returns {{ request: () => Promise<void>, finished: () => Promise<void> }}
 */
function oneAtATime(task, running = Promise.resolve()) {
  let isDue = false;
  function request() {
    if (isDue) return running;
    isDue = true;
    running = running.then(() => {
      isDue = false;
      return task();
    });
    return running;
  }
  return { request, finished: () => running };
}

const pages = oneAtATime(() =>
  build(ELEVENTY, { args: ["--quiet", `--output=${PAGES}`], success: "the site's pages are written" }),
);

const BUILD = join(ROOT, "scripts/build.mjs");
let firstBuild;
/** Settles when dist/ has what the home page needs, or when the first build has failed. */
const canBeShown = new Promise((resolve) => {
  firstBuild = build(BUILD, { success: "dist/ is complete", onMessage: resolve }).then(resolve);
});
const published = oneAtATime(async () => {
  const success = "dist/ is now a quick build: `npm run build` makes the small one";
  await build(BUILD, { env: { QUICK: "1" }, success });
  await pages.request();
}, firstBuild);

const watching = { cwd: ROOT, ignoreInitial: true };
watch(["src", "js", "Cargo.toml"], watching).on("all", published.request);
watch(["demo", "scripts/site", "eleventy.config.js"], watching).on("all", pages.request);

const [servePage, servePublished] = [PAGES, "dist"].map((folder) => sirv(join(ROOT, folder), { dev: true }));
const server = createServer(async (request, response) => {
  if (!request.url.startsWith("/dist/")) {
    await pages.finished();
    return servePage(request, response);
  }
  if (!existsSync(join(ROOT, request.url.split("?")[0]))) await published.finished();
  request.url = request.url.slice("/dist".length);
  servePublished(request, response);
});
server.on("error", (error) =>
  stop(`The site could not be served: ${error.message}. Set the variable PORT to another port, or to 0 for any.`),
);
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1");

await canBeShown;
if (!existsSync(join(ROOT, "dist"))) process.exit(1);
await pages.request();
say(`the site is at http://127.0.0.1:${server.address().port}/`);
