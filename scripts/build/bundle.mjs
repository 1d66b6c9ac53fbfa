// Bundles TypeScript into a file with everything inside it: wasm, worker and styles.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, transform } from "esbuild";
import { SCRIPT_TARGETS } from "../floor/targets.mjs";
import { ROOT } from "../setup/shell.mjs";
import { banner } from "./banner.mjs";
import { lowerCss } from "./css.mjs";

/** esbuild's options for every published script. */
export const OPTIONS = { absWorkingDir: ROOT, bundle: true, minify: true, logLevel: "warning", ...SCRIPT_TARGETS };

async function text(options) {
  const { outputFiles } = await build({ ...OPTIONS, ...options, write: false });
  return outputFiles[0].text.trim();
}

/** Provides the modules that `js/wasm/build.d.ts` declares. `bundle` adds the functions that the first two name. */
const MODULES = {
  glue: async () => ({
    contents: "const create = createGlue; export { create as createGlue }; export const source = glueSource",
  }),
  wasm: async () => ({ contents: "export default packedWasm" }),
  worker: async () => ({
    contents: await text({ entryPoints: ["js/thinking/worker.ts"] }),
    loader: "text",
  }),
};

const EMBED = {
  name: "embed",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^build:/ }, ({ path }) => ({ path: path.slice("build:".length), namespace: "build" }));
    onLoad({ filter: /./, namespace: "build" }, ({ path }) => MODULES[path]());
    onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: lowerCss(path), loader: "text" }));
  },
};

/**
 * A bundle in ASCII, so that it reads the same whatever encoding a page or a server declares.
 *
 * Its end is laid out for gzip. The glue as code and as text are the same characters side by side, so they are stored
 * once, which saves 1.9 kB. The wasm comes last, so that all the rest is one text.
 */
async function bundle(options, wasm) {
  const code = await text({ ...options, plugins: [EMBED] });
  const glue = (await transform(wasm.glue, { minify: true, ...SCRIPT_TARGETS })).code.trim();
  return [
    code,
    glue,
    `function glueSource(){return'${glue.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'}`,
    `function packedWasm(){return"${wasm.packed}"}`,
  ].join("\n");
}

function write(outfile, contents) {
  mkdirSync(dirname(join(ROOT, outfile)), { recursive: true });
  writeFileSync(join(ROOT, outfile), `${banner()}\n${contents}\n`);
}

export async function bundleModule(entry, outfile, wasm) {
  write(outfile, await bundle({ entryPoints: [entry], format: "esm" }, wasm));
}

function inOrder(entries) {
  return { contents: entries.map((entry) => `import "./${entry}";`).join(""), resolveDir: ROOT };
}

/** A classic script that runs `entries` in order. */
export async function bundleScript(entries, outfile, wasm) {
  write(outfile, `(()=>{"use strict";${await bundle({ stdin: inOrder(entries), format: "iife" }, wasm)}})();`);
}

/** A translation neither imports nor exports, so one file serves as a classic script and as a module. */
export async function bundleLocale(lang) {
  await build({
    ...OPTIONS,
    stdin: inOrder(["js/global.ts", `js/locales/${lang}.ts`]),
    outfile: `dist/locales/${lang}.js`,
    format: "iife",
    banner: { js: banner(`Locale "${lang}". Model-translated, and not checked by a native speaker.`) },
  });
}

/** The command imports the published engine, which is one folder up from it in dist/ as it is in js/. */
export async function bundleCommand() {
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["js/cli/main.ts"],
    outfile: "dist/bin/cli.js",
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["../engine.js"],
    banner: { js: banner() },
    logLevel: "warning",
  });
}
