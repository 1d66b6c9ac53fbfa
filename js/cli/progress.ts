/** Shows on a terminal that a search is under way. A pipe or a log gets none of it. */

import { clearLine, cursorTo } from "node:readline";

/** A search that ends sooner than this shows nothing. */
const INTERVAL = 500;

/** `limit` is the most milliseconds that the search may take. */
export async function withProgress<T>(activity: string, limit: number, search: Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY) return search;
  const show = (text: string): void => {
    cursorTo(stderr, 0);
    stderr.write(text);
    clearLine(stderr, 1);
  };
  const start = performance.now();
  const most = Number.isFinite(limit) ? ` of at most ${limit / 1000} s` : "";
  const timer = setInterval(() => {
    show(`${activity}: ${((performance.now() - start) / 1000).toFixed(1)} s${most}`);
  }, INTERVAL);
  try {
    return await search;
  } finally {
    clearInterval(timer);
    show("");
  }
}
