import { longestTask, median, repeat, row, withPage } from "./lab.mjs";

async function mountBoards(count) {
  const start = performance.now();
  const tags = Array.from({ length: count }, (_, index) => (index % 2 ? "tic-tac-toe" : "dots-and-boxes"));
  await Promise.all(tags.map((tag) => window.mount(tag).ready));
  await window.painted();
  return performance.now() - start;
}

export async function mounting() {
  const runs = (times, work) =>
    repeat(times, () =>
      withPage({}, async (page) => {
        await page.evaluate(mountBoards, 2);
        return work(page);
      }),
    );
  const tasks = await runs(5, (page) => longestTask(page, () => page.evaluate(mountBoards, 100)));
  row("100 boards: longest task, median of 5 runs", median(tasks.map((task) => task.clock)), "ms", 50);
  row("100 boards: longest task, worst of 5 runs", Math.max(...tasks.map((task) => task.clock)), "ms", 50);
  row("100 boards: longest task, worst of 5 runs, in CPU time", Math.max(...tasks.map((task) => task.cpu)), "ms", 50);

  const time = async (times, count) => median(await runs(times, (page) => page.evaluate(mountBoards, count)));
  const [few, many] = [await time(5, 100), await time(1, 1000)];
  row("100 boards: time to mount, median of 5", few, "ms");
  row("1,000 boards: time to mount", many, "ms");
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
