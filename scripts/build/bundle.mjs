// Bundles TypeScript into a file with everything inside it: wasm, worker and styles.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build, transform } from "esbuild";
import { ROOT } from "../setup/shell.mjs";

const OPTIONS = { absWorkingDir: ROOT, bundle: true, minify: true, target: "es2022", logLevel: "warning" };

async function text(options) {
  const { outputFiles } = await build({ ...OPTIONS, ...options, write: false });
  return outputFiles[0].text.trim();
}

/** Provides the modules that `js/wasm/build.d.ts` declares. */
function embed(wasm) {
  const modules = {
    glue: async () => ({ contents: "export const instantiate = GLUE_FUNCTION, source = GLUE_SOURCE" }),
    wasm: async () => ({ contents: wasm.packed, loader: "text" }),
    worker: async () => ({
      contents: await text({ entryPoints: ["js/thinking/worker.ts"] }),
      loader: "text",
    }),
  };
  return {
    name: "embed",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^build:/ }, ({ path }) => ({ path: path.slice("build:".length), namespace: "build" }));
      onLoad({ filter: /./, namespace: "build" }, ({ path }) => modules[path]());
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await text({ entryPoints: [path] }),
        loader: "text",
      }));
    },
  };
}

/**
 * Writes a bundle in ASCII, so that it reads the same whatever encoding a page or a server declares.
 *
 * The glue goes in last, as code and as text. The two are then the same characters side by side, which gzip stores once.
 */
async function bundle(options, outfile, wasm) {
  const { code } = await transform(wasm.glue, { minify: true, target: OPTIONS.target });
  const glue = code.trim().replace(/^export default /, "");
  const escaped = glue.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n");
  const script = (await text({ ...options, plugins: [embed(wasm)] }))
    .replace("GLUE_FUNCTION", () => glue)
    .replace("GLUE_SOURCE", () => `'${escaped}'`);
  mkdirSync(dirname(join(ROOT, outfile)), { recursive: true });
  writeFileSync(join(ROOT, outfile), `${script}\n`);
}

export async function bundleModule(entry, outfile, wasm) {
  await bundle({ entryPoints: [entry], format: "esm" }, outfile, wasm);
}

/** A classic script that runs `entries` in order. */
export async function bundleScript(entries, outfile, wasm) {
  // With the wasm at one end, gzip sees the rest as one text.
  const stdin = {
    contents: ["build:wasm", ...entries.map((entry) => `./${entry}`)].map((path) => `import "${path}";`).join(""),
    resolveDir: ROOT,
  };
  await bundle({ stdin, format: "iife" }, outfile, wasm);
}

/** A translation neither imports nor exports, so one file serves as a classic script and as a module. */
export async function bundleLocale(lang) {
  const banner = {
    js: `/*! pencil-games, locale "${lang}". Model-translated, and not checked by a native speaker. */`,
  };
  await build({
    ...OPTIONS,
    entryPoints: [`js/locales/${lang}.ts`],
    outfile: `dist/locales/${lang}.js`,
    format: "iife",
    banner,
  });
}
