// Bundles TypeScript into a file with everything inside it: wasm, worker and styles.

import { build } from "esbuild";
import { ROOT } from "../setup/shell.mjs";

const OPTIONS = { absWorkingDir: ROOT, bundle: true, minify: true, target: "es2022", logLevel: "warning" };

async function text(options) {
  const { outputFiles } = await build({ ...OPTIONS, ...options, write: false });
  return outputFiles[0].text.trim();
}

/** Provides the modules that `js/wasm/build.d.ts` declares. */
function embed(wasm) {
  const modules = {
    glue: async () => ({ contents: wasm.glue }),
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

/** The output is ASCII, so it reads the same whatever encoding a page or a server declares. */
export async function bundleModule(entry, outfile, wasm) {
  await build({ ...OPTIONS, entryPoints: [entry], outfile, format: "esm", plugins: [embed(wasm)] });
}

/** A classic script that runs `entries` in order. */
export async function bundleScript(entries, outfile, wasm) {
  // With the wasm at one end, gzip sees the rest as one text.
  const stdin = {
    contents: ["build:wasm", ...entries.map((entry) => `./${entry}`)].map((path) => `import "${path}";`).join(""),
    resolveDir: ROOT,
  };
  await build({ ...OPTIONS, stdin, outfile, format: "iife", plugins: [embed(wasm)] });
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
