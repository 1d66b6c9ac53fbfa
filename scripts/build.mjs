// Builds dist/, installing what it lacks. Each wasm module is compiled again only when its sources have changed.

import { readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { ensurePackages } from "./setup/packages.mjs";
import { ROOT, run } from "./setup/shell.mjs";

ensurePackages();
const { buildWasm } = await import("./build/wasm.mjs");
const { bundleLocale, bundleModule, bundleScript } = await import("./build/bundle.mjs");
const { buildManifest } = await import("./build/manifest.mjs");
const { buildNotices } = await import("./build/notices.mjs");
const { buildEmbed } = await import("./build/embed.mjs");

// Zopfli rethrows every uncaught error from inside its own minified source, which buries the message.
for (const event of ["uncaughtException", "unhandledRejection"]) process.removeAllListeners(event);

const ELEMENTS = [
  { name: "pencil-games", entry: "index", features: "elements,dots,tictactoe" },
  { name: "dots-and-boxes", entry: "dots-and-boxes", features: "elements,dots" },
  { name: "tic-tac-toe", entry: "tic-tac-toe", features: "elements,tictactoe" },
];

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
for (const { name, entry, features } of ELEMENTS) {
  const wasm = await buildWasm(name, features);
  await bundleScript(["js/global.ts", `js/${entry}.ts`], `dist/${name}.js`, wasm);
  await bundleModule(`js/${entry}.ts`, `dist/modules/${entry}.js`, wasm);
}
await bundleModule("js/engine.ts", "dist/engine.js", await buildWasm("engine", "engine,dots,tictactoe"));
for (const file of readdirSync(join(ROOT, "js/locales"))) await bundleLocale(basename(file, ".ts"));
run("tsc", ["--project", "tsconfig.json"]);
await buildEmbed();
buildManifest();
buildNotices();
