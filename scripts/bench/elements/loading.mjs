import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../setup/shell.mjs";
import { median, repeat, row, server, withPage } from "./lab.mjs";

/** Each file, and its tag. */
const SCRIPTS = [
  ["dist/tic-tac-toe.js", "tic-tac-toe"],
  ["dist/dots-and-boxes.js", "dots-and-boxes"],
  ["dist/pencil-games.js", "dots-and-boxes"],
  ["node_modules/chessboard-element/bundled/chessboard-element.bundled.js", "chess-board"],
];

async function timeToPlayable([src, tag]) {
  const start = performance.now();
  document.head.append(
    Object.assign(document.createElement("script"), { src, type: tag === "chess-board" ? "module" : "" }),
  );
  await customElements.whenDefined(tag);
  const board = document.querySelector(tag);
  await (board.ready ?? board.updateComplete);
  await window.painted();
  return performance.now() - start;
}

/** From adding the script tag to the first frame with a board, taking the scripts in turn so that noise is shared. */
export async function loading() {
  const sources = SCRIPTS.map(([file]) => readFileSync(join(ROOT, file)));
  const urls = sources.map((source, index) => server.add(source, { path: `/script-${index}.js` }));
  const rounds = await repeat(15, () =>
    repeat(SCRIPTS.length, (index) => {
      const tag = SCRIPTS[index][1];
      const body = `<${tag} ${tag === "chess-board" ? `position="start" draggable-pieces style="width: 416px"` : ""}></${tag}>`;
      return withPage({ body, head: "" }, (page) => page.evaluate(timeToPlayable, [urls[index], tag]));
    }),
  );
  for (const [index, [file]] of SCRIPTS.entries()) {
    const name = file.split("/").at(-1);
    row(`${name}: gzipped`, gzipSync(sources[index]).length / 1000, "kB");
    row(`${name}: script to playable board, median of 15`, median(rounds.map((round) => round[index])), "ms");
  }
}
