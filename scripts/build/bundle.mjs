// Bundles TypeScript into a file with everything inside it: wasm, worker and styles.

import { build } from "esbuild";
import { ROOT } from "../setup/shell.mjs";

const OPTIONS = { absWorkingDir: ROOT, bundle: true, minify: true, target: "es2022", logLevel: "warning" };

/**
 * wasm-bindgen's glue holds one instance in its own variables. Inside a function it can be run again after a trap.
 *
 * The shell frees what it makes. A finaliser could only call into an instance that has trapped, so it is left out.
 */
function factory(glue) {
  const loader =
    /async function __wbg_load[\s\S]*?(?=function initSync)|async function __wbg_init[\s\S]*?(?=return Object\.assign\(__wbg_init)/g;
  const trimmed = glue
    .replace(loader, "")
    .replace("Object.assign(__wbg_init,", "Object.assign(")
    .replaceAll("typeof FinalizationRegistry === 'undefined'", "true");
  if (/fetch\(|__wbg_init\b/.test(trimmed))
    throw new Error("wasm-bindgen's glue has changed shape: its loader was not removed");
  return `export default function instantiate(module) { ${trimmed}; wasm_bindgen.initSync({ module }); return wasm_bindgen; }`;
}

async function text(options) {
  const { outputFiles } = await build({ ...OPTIONS, ...options, write: false });
  return outputFiles[0].text.trim();
}

/** Provides the modules that `js/wasm/build.d.ts` declares. */
function embed(wasm) {
  const modules = {
    glue: async () => ({ contents: factory(wasm.glue) }),
    wasm: async () => ({ contents: wasm.packed, loader: "text" }),
    worker: async () => ({
      contents: await text({ entryPoints: ["js/thinking/worker.ts"], plugins: [embed(wasm)] }),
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
  const stdin = { contents: entries.map((entry) => `import "./${entry}";`).join(""), resolveDir: ROOT };
  await build({ ...OPTIONS, stdin, outfile, format: "iife", plugins: [embed(wasm)] });
}
