import { median, repeat, row, withPage } from "./lab.mjs";

async function mountBoards(count) {
  await window.mount("tic-tac-toe", { storage: "none" }).ready;
  const start = performance.now();
  const longest = await window.longestTask(() =>
    Promise.all(
      Array.from({ length: count }, (_, index) => window.mount(index % 2 ? "tic-tac-toe" : "dots-and-boxes").ready),
    ),
  );
  return { longest, total: performance.now() - start };
}

export async function mounting() {
  const runs = (count, times) => repeat(times, () => withPage({}, (page) => page.evaluate(mountBoards, count)));
  const [hundred, thousand] = [await runs(100, 5), await runs(1000, 3)];
  const [few, many] = [hundred, thousand].map((results) => median(results.map((run) => run.total)));
  row("100 boards: longest task, worst of 5", Math.max(...hundred.map((run) => run.longest)), "ms", 50);
  row("100 boards: time to mount, median of 5", few, "ms");
  row("1,000 boards: time to mount, median of 3", many, "ms");
  row("1,000 boards over 100", many / few, "times", 11);
}

async function createAndRemove(count) {
  for (let cycle = 0; cycle < count; cycle++) {
    const game = window.mount(cycle % 2 ? "tic-tac-toe" : "dots-and-boxes", { first: "computer" });
    await game.ready;
    game.remove();
  }
  await window.painted();
}

export async function cycles() {
  await withPage({}, async (page) => {
    const session = await page.context().newCDPSession(page);
    async function after(count) {
      await page.evaluate(createAndRemove, count);
      await repeat(3, () => session.send("HeapProfiler.collectGarbage"));
      const [{ usedSize }, { nodes }] = [
        await session.send("Runtime.getHeapUsage"),
        await session.send("Memory.getDOMCounters"),
      ];
      return { script: usedSize / 1000, nodes, wasm: 1000 * (await page.evaluate(() => window.megabytes())) };
    }
    // The first cycles fill the engine's caches.
    const [warm, end] = [await after(1000), await after(10_000)];
    row("10,000 create-and-remove cycles: growth of the JavaScript heap", end.script - warm.script, "kB", 200);
    row("10,000 create-and-remove cycles: growth of wasm memory", end.wasm - warm.wasm, "kB", 0);
    row("10,000 create-and-remove cycles: growth in DOM nodes", end.nodes - warm.nodes, "nodes", 0);
  });
}
