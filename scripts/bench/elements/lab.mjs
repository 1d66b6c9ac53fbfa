import { chromium } from "playwright-core";
import { watchWasm } from "../../../tests/support/probes.mjs";
import { html, serve } from "../../../tests/support/server.mjs";
import { CHROMIUM_FLAGS, ensureBrowser } from "../../setup/browsers.mjs";

export const server = await serve();
export const browser = await chromium.launch({
  executablePath: ensureBrowser("chromium").program,
  args: CHROMIUM_FLAGS,
});

function probes() {
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.mount = (tag, properties) => document.body.appendChild(Object.assign(document.createElement(tag), properties));
  window.personsTurn = async (game) => {
    while (game.state.turn === "computer")
      await new Promise((resolve) => game.addEventListener("gamemove", resolve, { once: true }));
  };
  window.megabytes = () => window.wasm.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0) / 1e6;
}

/** Runs `work` with a fresh page. */
export async function withPage({ body = "", head, headers, init }, work) {
  const context = await browser.newContext();
  for (const script of [probes, watchWasm, init].filter(Boolean)) await context.addInitScript(script);
  const page = await context.newPage();
  await page.goto(server.add(html(body, { head }), { headers }));
  try {
    return await work(page);
  } finally {
    await context.close();
  }
}

/** Runs `work`, and gives the longest task of the page's main thread meanwhile, by the clock and in CPU time. */
export async function longestTask(page, work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
  await page.evaluate(() => void performance.mark("main thread"));
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find((event) => event.name === "main thread");
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && event.pid === pid && event.tid === tid);
  const longest = (field) => tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { clock: longest("dur"), cpu: longest("tdur") };
}

export async function repeat(count, work) {
  const results = [];
  while (results.length < count) results.push(await work(results.length));
  return results;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Prints a figure, and whether it is within `limit`. */
export function row(measure, value, unit, limit, decimals = 1) {
  const verdict = limit === undefined ? "" : `${value <= limit ? "meets" : "MISSES"} ${limit}`;
  console.log(`${measure.padEnd(72)} ${value.toFixed(decimals).padStart(8)} ${unit.padEnd(6)} ${verdict}`);
}
