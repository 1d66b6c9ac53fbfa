// Builds the package, serves the site in demo/ on loopback with the published files under dist/, and builds again
// when a source changes.

import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { ensurePackages } from "./setup/packages.mjs";
import { ROOT, say, stop } from "./setup/shell.mjs";

ensurePackages();
const [{ default: sirv }, { watch }] = await Promise.all([import("sirv"), import("chokidar")]);

/** The latest build's process. Each has its own, so that one that fails does not end the server. */
let builder;
process.on("exit", () => builder.kill());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());

async function build(env, success) {
  builder = fork(join(ROOT, "scripts/build.mjs"), { env: { ...process.env, ...env } });
  const [code] = await once(builder, "exit");
  say(code === 0 ? success : "the build failed, and runs again when a source changes");
}

/** Settles when every build that is due has ended. */
let building = build({}, "dist/ is complete");
let isDue = false;
watch(["src", "js", "Cargo.toml"], { cwd: ROOT, ignoreInitial: true }).on("all", (_event, path) => {
  if (isDue) return;
  isDue = true;
  building = building.then(() => {
    isDue = false;
    say(`${path} has changed`);
    return build({ QUICK: "1" }, "reload the page. dist/ is now a quick build: `npm run build` makes the small one");
  });
});

const [site, published] = ["demo", "dist"].map((folder) => sirv(join(ROOT, folder), { dev: true }));
const server = createServer(async (request, response) => {
  if (!request.url.startsWith("/dist/")) return site(request, response);
  if (!existsSync(join(ROOT, request.url.split("?")[0]))) await building;
  request.url = request.url.slice("/dist".length);
  published(request, response);
});
server.on("error", (error) => stop(`The site could not be served: ${error.message}.`, "PORT=0 npm start"));
server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1");

await Promise.race([once(builder, "message"), building.then(() => existsSync(join(ROOT, "dist")) || process.exit(1))]);
say(`the site is at http://127.0.0.1:${server.address().port}/`);
