// Builds dist/, installing what it lacks. Each wasm module is compiled again only when its sources have changed.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { IS_QUICK } from "./build/mode.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ROOT } from "./setup/shell.mjs";

ensurePackages();
const { buildWasm } = await import("./build/wasm.mjs");
const { bundleCommand, bundleLocale, bundleModule, bundleScript } = await import("./build/bundle.mjs");
const { buildEmbed } = await import("./build/embed.mjs");
const { writePlaceholder } = await import("./build/placeholder.mjs");
const { writeThemes } = await import("./build/themes.mjs");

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
writeThemes(join(dist, "themes"));
writePlaceholder(dist);
await buildEmbed();
await (await import("./build/manifest.mjs")).buildManifest();
process.send?.("the site can be shown");

await Promise.all([
  buildWasm("dots-and-boxes", "elements,dots").then((wasm) => bundleElements("dots-and-boxes", "dots-and-boxes", wasm)),
  buildWasm("tic-tac-toe", "elements,tictactoe").then((wasm) => bundleElements("tic-tac-toe", "tic-tac-toe", wasm)),
  buildWasm("engine", "engine,dots,tictactoe").then((wasm) => bundleModule("js/engine.ts", "dist/engine.js", wasm)),
]);

await bundleCommand();
await (await import("./build/declarations.mjs")).buildDeclarations();
await (await import("./build/interfaces.mjs")).buildInterfaces();
await (await import("./build/notices.mjs")).buildNotices();
