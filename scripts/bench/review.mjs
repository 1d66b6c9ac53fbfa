// `npm run bench review [sections] [-- --matches=40 --cap=120]` times the review of seeded matches in Chromium, from
// opening it to its last word. Each match is reviewed by an earlier release, by this one, and by this one on one worker.
// A review that is still proving after `cap` seconds counts as taking that long.

import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { stop } from "../setup/shell.mjs";
import { browser, median, repeat, row, server } from "./elements/lab.mjs";
import { timeStepsBack } from "./review/stepping.mjs";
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

const { values, positionals: named } = parseArgs({
  options: { matches: { type: "string", default: "40" }, cap: { type: "string", default: "120" } },
  allowPositionals: true,
});
for (const [name, text] of Object.entries(values))
  if (!/^[1-9]\d*$/.test(text)) stop(`--${name}=${text} is not a count: use a whole number, such as --${name}=10.`);
for (const name of named)
  if (!Object.hasOwn(SECTIONS, name)) stop(`There is no section "${name}": use ${Object.keys(SECTIONS).join(", ")}.`);
const longest = 1000 * Number(values.cap);

async function play({ size, levels }, number) {
  const game = await createGame("dots-and-boxes", { size });
  while (!game.state.over) {
    const level = levels(number)[game.state.players.indexOf(game.state.turn)];
    game.play(await game.choose({ level, seed: FIRST_SEED + number }));
  }
  return { size, moves: game.state.moves, longest };
}

function report(label, timings) {
  const seconds = timings.map(({ time }) => time / 1000);
  const [usual, slow, worst] = [0.5, 0.95, 1].map((share) => quantile(seconds, share).toFixed(2));
  const count = (holds) => timings.filter(holds).length;
  console.log(
    `  ${label.padEnd(10)} median ${usual} s, 95% within ${slow} s, worst ${worst} s; ` +
      `${count(({ time }) => time >= longest)} reach the cap; ` +
      `${count(({ summary }) => /decided|for good/.test(summary))} name the deciding move`,
  );
}

const pages = { [EARLIER]: earlierPage(), now: {}, "one worker": ONE_WORKER };
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}\n`);
for (const name of named.length ? named : Object.keys(SECTIONS)) {
  const matches = await repeat(Number(values.matches), (number) => play(SECTIONS[name], number));
  const timings = Object.fromEntries(Object.keys(pages).map((label) => [label, []]));
  for (const match of matches)
    for (const [label, options] of Object.entries(pages)) timings[label].push(await timeReview(match, options));

  console.log(`${name}, ${matches.length} matches, with a cap of ${values.cap} s`);
  for (const label of Object.keys(pages)) report(label, timings[label]);
  const [earlier, now, alone] = Object.values(timings).map((all) => all.map(({ time }) => time));
  row(`  Median of ${EARLIER} over the median now`, median(earlier) / median(now), "times");
  row("  Time in all on one worker over that on all of them", sum(alone) / sum(now), "times");
  row("  Longest task with workers refused, in the first match", await longestSlice(matches[0]), "ms", 50);
  row("  Slowest of ten steps back to the values of a searched position", await timeStepsBack(matches[0]), "ms", 16);
}
await browser.close();
server.close();
