// An Eleventy plugin that bundles the script that each page names, with the npm libraries that it imports.

import { join } from "node:path";
import { build } from "esbuild";
import { SCRIPT_TARGETS } from "../floor/targets.mjs";
import { describePackage } from "./published.mjs";

/**
 * The package's own files stay out of the bundles, so that the site runs exactly what is published.
 *
 * @type {import("esbuild").Plugin}
 */
const publishedFiles = {
  name: "published-files",
  setup(bundler) {
    bundler.onResolve({ filter: /^(\.\.\/)+dist\// }, ({ path, importer }) =>
      importer.includes("node_modules") ? undefined : { path: path.replace(/^(\.\.\/)+/, "../"), external: true },
    );
  },
};

/** @param {import("@11ty/eleventy/UserConfig").default} eleventy */
export function pageScripts(eleventy) {
  /** @type {Set<string>} */
  const names = new Set();
  // A collection would lack the pages that import one themselves.
  eleventy.addPreprocessor("scripts", "*", ({ script }) => {
    if (script) names.add(script);
  });
  eleventy.on("eleventy.after", ({ directories }) => {
    /** @type {(entries: string[], splitting: boolean) => Promise<unknown>} */
    const bundle = (entries, splitting) =>
      build({
        entryPoints: entries.map((name) => join(directories.input, "js", `${name}.js`)),
        // Every bundle and chunk is directly in js/, so `../` is the site's root from any of them.
        outdir: join(directories.output, "js"),
        entryNames: "[name]",
        define: { PUBLISHED: JSON.stringify(describePackage()) },
        plugins: [publishedFiles],
        bundle: true,
        splitting,
        format: "esm",
        ...SCRIPT_TARGETS,
        minify: true,
        sourcemap: splitting,
        logLevel: "warning",
      });
    // A SCORM package takes its script away from the site, so that script shares no chunk with the pages'.
    return Promise.all([bundle([...names], true), bundle(["school"], false)]);
  });
}
