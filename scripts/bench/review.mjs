// `npm run bench review [matches] [sections]` times the review of 40 seeded matches of each kind in Chromium, from
// opening it to its last word. Each match is reviewed by an earlier release, by this one, and by this one on one worker.

import { cpus, loadavg } from "node:os";
import { stop } from "../setup/shell.mjs";
import { browser, median, repeat, row, server } from "./elements/lab.mjs";
import { EARLIER, ONE_WORKER, earlierPage, longestSlice, timeReview } from "./review/timing.mjs";
import { quantile, sum } from "./shared/numbers.mjs";

const { createGame } = await import("../../dist/engine.js");

/** No network was trained on these matches, and nothing was tuned on them. */
const FIRST_SEED = 900_000;

/** The levels of the two seats, by the number of the match. Level 10 is Expert. */
const againstExpert = (number) => (number % 2 ? [10, 5] : [5, 10]);
const betweenLevels = (number) => [4 + (number % 4), 4 + (Math.floor(number / 4) % 4)];

const SECTIONS = {
  "4x4-expert": { size: 4, levels: againstExpert },
  "4x4-levels": { size: 4, levels: betweenLevels },
  "5x5-expert": { size: 5, levels: againstExpert },
  "5x5-levels": { size: 5, levels: betweenLevels },
};

const [count = "40", ...named] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(count)) stop(`"${count}" is not a number of matches: use 1 or more.`);
for (const name of named)
  if (!Object.hasOwn(SECTIONS, name)) stop(`There is no section "${name}": use ${Object.keys(SECTIONS).join(", ")}.`);

async function play({ size, levels }, number) {
  const game = await createGame("dots-and-boxes", { size });
  while (!game.state.over) {
    const level = levels(number)[game.state.players.indexOf(game.state.turn)];
    game.play(await game.choose({ level, seed: FIRST_SEED + number }));
  }
  return { size, moves: game.state.moves };
}

function report(label, timings) {
  const seconds = timings.map(({ time }) => time / 1000);
  const [usual, slow, worst] = [0.5, 0.95, 1].map((share) => quantile(seconds, share).toFixed(2));
  const named = timings.filter(({ summary }) => /decided/.test(summary)).length;
  const proven = (sum(timings.map(({ proven }) => proven)) / timings.length).toFixed(1);
  console.log(
    `  ${label.padEnd(10)} median ${usual} s, 95% within ${slow} s, worst ${worst} s; ` +
      `${named} name the deciding move; ${proven} moves proven on average`,
  );
}

const pages = { [EARLIER]: earlierPage(), now: {}, "one worker": ONE_WORKER };
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}\n`);
for (const name of named.length ? named : Object.keys(SECTIONS)) {
  const matches = await repeat(Number(count), (number) => play(SECTIONS[name], number));
  const timings = Object.fromEntries(Object.keys(pages).map((label) => [label, []]));
  for (const match of matches)
    for (const [label, options] of Object.entries(pages)) timings[label].push(await timeReview(match, options));

  console.log(`${name}, ${count} matches`);
  for (const label of Object.keys(pages)) report(label, timings[label]);
  const [earlier, now, alone] = Object.values(timings).map((all) => all.map(({ time }) => time));
  row(`  Median of ${EARLIER} over the median now`, median(earlier) / median(now), "times");
  row("  Time in all on one worker over that on all of them", sum(alone) / sum(now), "times");
  row("  Longest task with workers refused, in the first match", await longestSlice(matches[0]), "ms", 50);
}
await browser.close();
server.close();
