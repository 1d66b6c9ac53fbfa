import { countTimers } from "../../../tests/support/probes.mjs";
import { longestTask, median, row, withPage } from "./lab.mjs";

async function clickThroughMatch() {
  const game = window.mount("dots-and-boxes", { size: 7, strategy: "crafty", delay: 0, seed: 1 });
  await game.ready;
  const [times, late] = [[], []];
  while (!game.state.over) {
    const line = game.shadowRoot.querySelector(`[data-move="${game.state.legalMoves[0]}"]`);
    const start = performance.now();
    line.click();
    line.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
    if (!line.dataset.side) late.push(line);
    await window.personsTurn(game);
  }
  return { times, late: late.length, timers: window.pendingTimers.size, memory: window.megabytes() };
}

export async function playing() {
  const { times, late, timers, memory } = await withPage({ init: countTimers }, (page) =>
    page.evaluate(clickThroughMatch),
  );
  row(`7×7: click to saved, drawn and laid out, median of ${times.length}`, median(times), "ms", 16);
  row("7×7: moves missing from the next frame", late, "moves", 0);
  row("Timers held by an idle board", timers, "timers", 0);
  row("Wasm memory after a 7×7 match against Crafty", memory, "MB", 4);
}

async function mountExperts() {
  const shared = { delay: 0, seed: 1 };
  const games = [
    window.mount("dots-and-boxes", { ...shared, size: 4, strategy: "expert" }),
    window.mount("dots-and-boxes", { ...shared, size: 5, strategy: "expert" }),
    window.mount("tic-tac-toe", { ...shared, size: 5, strategy: "unbeatable" }),
  ];
  await Promise.all(games.map((game) => game.ready));
  await window.painted();
}

/** The person's moves are hints, so that the matches stay hard. */
async function playByHints() {
  for (const game of document.body.children) {
    for (; !game.state.over; await window.personsTurn(game)) await game.play((await game.hint()).move);
  }
}

/** With no worker, the page's own instance does what a worker's would. */
async function fillTable() {
  delete window.Worker;
  const { createGame } = await import("/dist/engine.js");
  for (const size of [4, 5]) await (await createGame("dots-and-boxes", { size })).analyze({ time: 10_000 });
  return window.megabytes();
}

export async function thinking() {
  const play = (headers) =>
    withPage({ headers }, async (page) => {
      await page.evaluate(mountExperts);
      const { clock } = await longestTask(page, () => page.evaluate(playByHints));
      return { longest: clock, memory: await page.evaluate(() => window.megabytes()) };
    });
  const [helped, alone] = [await play({}), await play({ "content-security-policy": "worker-src 'none'" })];
  row("Longest task while thinking, with a worker", helped.longest, "ms", 50);
  row("Longest task while thinking, without one", alone.longest, "ms", 50);
  row("Wasm memory of the page, with a worker", helped.memory, "MB", 4);
  row("Wasm memory with the searches in it, without a worker", alone.memory, "MB", 48);
  row(
    "Wasm memory after two searches that fill the table",
    await withPage({}, (page) => page.evaluate(fillTable)),
    "MB",
    48,
  );
}

async function reviewMatches() {
  const times = [];
  for (let seed = 0; seed < 20; seed++) {
    const game = window.mount("dots-and-boxes", { delay: 0, seed, storage: "none" });
    await game.ready;
    for (; !game.state.over; await window.personsTurn(game))
      await game.play(game.state.legalMoves.at(seed % game.state.legalMoves.length));
    const start = performance.now();
    game.shadowRoot.querySelector("[data-action=open-review]").click();
    if ((await game.review()).some((entry) => !entry.before)) throw new Error("a move was left unproven");
    times.push(performance.now() - start);
    game.remove();
  }
  return times;
}

export async function reviewing() {
  const times = await withPage({}, (page) => page.evaluate(reviewMatches));
  row("Whole review of a 3×3 dots-and-boxes match, median of 20", median(times), "ms");
  row("Whole review of a 3×3 dots-and-boxes match, worst of 20", Math.max(...times), "ms", 1000);
}
