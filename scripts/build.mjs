// Builds dist/, installing what it lacks. Each wasm module is compiled again only when its sources have changed.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { IS_QUICK } from "./build/mode.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ROOT, run, say } from "./setup/shell.mjs";

ensurePackages();
const { buildWasm } = await import("./build/wasm.mjs");
const { bundleLocale, bundleModule, bundleScript } = await import("./build/bundle.mjs");
const { buildEmbed } = await import("./build/embed.mjs");

async function bundleElements(name, entry, wasm) {
  await bundleScript(["js/global.ts", `js/${entry}.ts`], `dist/${name}.js`, wasm);
  await bundleModule(`js/${entry}.ts`, `dist/modules/${entry}.js`, wasm);
}

// What the site's pages load comes first, and Rust that does not compile leaves the last build in place.
const both = await buildWasm("pencil-games", "elements,dots,tictactoe");
const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
// Even `npm publish --ignore-scripts` then leaves a quick build out.
if (IS_QUICK) writeFileSync(join(dist, ".npmignore"), "*\n");
await bundleElements("pencil-games", "index", both);
for (const file of readdirSync(join(ROOT, "js/locales"))) await bundleLocale(basename(file, ".ts"));
await buildEmbed();
await (await import("./build/manifest.mjs")).buildManifest();
process.send?.("the site can be shown");

await bundleElements("dots-and-boxes", "dots-and-boxes", await buildWasm("dots-and-boxes", "elements,dots"));
await bundleElements("tic-tac-toe", "tic-tac-toe", await buildWasm("tic-tac-toe", "elements,tictactoe"));
await bundleModule("js/engine.ts", "dist/engine.js", await buildWasm("engine", "engine,dots,tictactoe"));

say("writing the types and the licences");
run("tsc", ["--project", "tsconfig.json"]);
await (await import("./build/interfaces.mjs")).buildInterfaces();
(await import("./build/notices.mjs")).buildNotices();
