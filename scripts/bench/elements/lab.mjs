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
  /** Runs `work`, and gives the longest gap between the messages of a loop beside it: no task was longer. */
  window.longestTask = async (work) => {
    const { port1, port2 } = new MessageChannel();
    let [last, longest] = [performance.now(), 0];
    port1.onmessage = () => {
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      port2.postMessage(0);
    };
    port2.postMessage(0);
    await work();
    await window.painted();
    port1.close();
    return longest;
  };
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

export async function repeat(count, work) {
  const results = [];
  while (results.length < count) results.push(await work(results.length));
  return results;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Prints a figure, and whether it is within `limit`. */
export function row(measure, value, unit, limit) {
  const verdict = limit === undefined ? "" : `${value <= limit ? "meets" : "MISSES"} ${limit}`;
  console.log(`${measure.padEnd(72)} ${value.toFixed(1).padStart(8)} ${unit.padEnd(6)} ${verdict}`);
}
