// Finds import circles among the files and folders that share a folder.

import { posix } from "node:path";
import ts from "typescript";
import { rustImports } from "./rust.mjs";

/** Imports of types count too: they tie two files together for a reader as much as any. */
function scriptImports(sources) {
  return Object.entries(sources).flatMap(([file, source]) =>
    ts
      .preProcessFile(source)
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => [file, posix.join(file, "..", fileName).replace(/\.js$/, ".ts")]),
  );
}

/** An import from `a/b/c` to `a/d/e` is one from `a/b` to `a/d`, so a circle of folders shows as well as one of files. */
function betweenSiblings(files) {
  const [from, to] = files.map((file) => file.split("/"));
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from, to].map((parts) => parts.slice(0, depth).join("/"));
}

/** Takes each file's source by its path. Each circle is a list of imports, as pairs of files. */
export function findCircles(sources) {
  const only = (ending) => Object.fromEntries(Object.entries(sources).filter(([file]) => file.endsWith(ending)));
  const graph = new Map();
  for (const files of [...rustImports(only(".rs"), Object.keys(only("Cargo.toml"))), ...scriptImports(only(".ts"))]) {
    if (files[0] === files[1]) continue;
    const [from, to] = betweenSiblings(files);
    graph.set(from, (graph.get(from) ?? new Map()).set(to, files));
  }

  const [circles, done] = [[], new Set()];
  function visit(node, trail) {
    const start = trail.findIndex(({ from }) => from === node);
    if (start >= 0) return circles.push(trail.slice(start).map(({ files }) => files));
    if (done.has(node)) return;
    for (const [to, files] of graph.get(node) ?? []) visit(to, [...trail, { from: node, files }]);
    done.add(node);
  }
  for (const node of graph.keys()) visit(node, []);
  return circles;
}
