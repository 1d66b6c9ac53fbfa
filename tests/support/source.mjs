import { build } from "esbuild";
import { ROOT } from "../../scripts/setup/shell.mjs";

/** Imports a module whose text may name TypeScript files by their paths from the root, which Node 20 cannot load. */
export async function importSource(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
