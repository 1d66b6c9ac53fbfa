// `npm run bench puzzles [days]` makes the daily puzzles of 1,000 days at each grade of each board, and measures how
// long that takes, how varied they are and how hard. It fails if a target is missed.

import { stop } from "../setup/shell.mjs";
import { timed } from "./opponents/tools.mjs";
import { quantile, sum } from "./shared/numbers.mjs";
import { depth, firstMoveChance, solves } from "./puzzles/difficulty.mjs";
import { shape } from "./puzzles/symmetry.mjs";

const { createGame, createPuzzle } = await import("../../dist/engine.js");

const DAYS = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(DAYS) || DAYS < 1) stop(`"${process.argv[2]}" is not a number of days: use 1 or more.`);

/** How many puzzles of each grade are also played, which takes longer than making them. */
const PLAYED = 100;

const DOTS = { game: "dots-and-boxes", solvers: ["calm", "crafty"], best: "expert" };
const SQUARES = { game: "tic-tac-toe", solvers: ["medium"], best: "unbeatable" };
const BOARDS = [
  { ...DOTS, size: 3, isTimed: true },
  { ...DOTS, size: 4, isTimed: true },
  { ...DOTS, size: 5, isTimed: true },
  ...[2, "3x2", 7].map((size) => ({ ...DOTS, size, share: 0.1 })),
  ...[3, 4, 5].map((size) => ({ ...SQUARES, size })),
];

const percent = (shares) => `${Math.round((100 * sum(shares)) / shares.length)}%`;

/** The seed of the daily puzzle so many days after 1 January 2027. */
const seedOf = (day) => Number(new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10).replaceAll("-", ""));

/** The fewest days after which a puzzle comes back. */
function soonestRepeat(shapes) {
  const gaps = shapes.map((one, day) => shapes.indexOf(one, day + 1) - day);
  return Math.min(...gaps.filter((gap) => gap > 0));
}

function check(isMet, text) {
  console.log(`  ${isMet ? "met   " : "MISSED"}  ${text}`);
  if (!isMet) process.exitCode = 1;
}

async function measure({ game, size, solvers, best, isTimed, share = 1 }, difficulty) {
  const [puzzles, times, shapes, ideas] = [[], [], [], {}];
  for (let day = 0; day < DAYS * share; day++) {
    const [puzzle, time] = await timed(() => createPuzzle(game, { size, difficulty, seed: seedOf(day) }));
    const open = () => createGame(game, { size, position: puzzle.position });
    const { state } = await open();
    puzzles.push({ ...puzzle, open, choices: state.legalMoves.length });
    times.push(time);
    shapes.push(shape(state));
    ideas[puzzle.idea] = (ideas[puzzle.idea] ?? 0) + 1;
  }
  const played = puzzles.slice(0, Math.ceil(PLAYED * share));
  const each = async (measureOne) => {
    const figures = [];
    for (const puzzle of played) figures.push(await measureOne(puzzle));
    return figures;
  };
  const [usual, slow, worst] = [0.5, 0.95, 1].map((part) => Math.ceil(quantile(times, part)));
  const counts = Object.entries(ideas).map(([idea, count]) => `${idea} ${count}`);
  const [different, soonest] = [new Set(shapes).size, soonestRepeat(shapes)];
  const choices = puzzles.map((puzzle) => puzzle.choices);

  console.log(
    `${game} ${size} ${difficulty}: ${different} different of ${puzzles.length}; ${counts.sort().join(", ")}`,
  );
  console.log(`  soonest repeat: ${soonest === Infinity ? "none" : `${soonest} days`}`);
  console.log(`  time: first ${Math.ceil(times[0])} ms, median ${usual} ms, 95% within ${slow} ms, worst ${worst} ms`);
  console.log(`  median moves to choose from: ${quantile(choices, 0.5)}`);
  console.log(`  median depth in turns: ${quantile(await each((puzzle) => depth(puzzle, best)), 0.5)}`);
  for (const strategy of solvers) {
    const first = await each((puzzle) => firstMoveChance(puzzle, strategy));
    const whole = await each((puzzle) => solves(puzzle, strategy, best));
    console.log(`  ${strategy}: first move ${percent(first)}, whole puzzle ${percent(whole)}`);
  }
  // The first puzzle of a small board gathers the deck that the others are drawn from.
  if (isTimed) check(Math.max(slow, times[0]) <= 1000, "the first and 95% of all are ready within 1 s");
  check(soonest >= Math.min(367, different), "none comes back within a year, or before all the others");
}

for (const board of BOARDS) for (const difficulty of ["easy", "medium", "hard"]) await measure(board, difficulty);
