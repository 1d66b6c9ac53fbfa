// `npm run bench puzzles [seeds]` makes 1,000 puzzles at each grade of each board, and measures how long that takes,
// how varied they are and how hard. It fails if a target is missed.

import { stop } from "../setup/shell.mjs";
import { quantile, sum, timed } from "./opponents/tools.mjs";
import { depth, firstMoveChance, solves } from "./puzzles/difficulty.mjs";
import { shape } from "./puzzles/symmetry.mjs";

const { createGame, createPuzzle } = await import("../../dist/engine.js");

const SEEDS = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(SEEDS) || SEEDS < 1) stop(`"${process.argv[2]}" is not a number of seeds: use 1 or more.`);

/** How many puzzles of each grade are also played, which takes longer than making them. */
const PLAYED = 100;

const DOTS = { game: "dots-and-boxes", solvers: ["calm", "crafty"], best: "expert" };
const SQUARES = { game: "tic-tac-toe", solvers: ["medium"], best: "unbeatable" };
const BOARDS = [
  { ...DOTS, size: 3, isTimed: true },
  { ...DOTS, size: 4, isTimed: true, isVaried: true },
  { ...DOTS, size: 5, isTimed: true, isVaried: true },
  ...[2, "3x2", 7].map((size) => ({ ...DOTS, size, share: 0.1 })),
  ...[3, 4, 5].map((size) => ({ ...SQUARES, size })),
];

const percent = (shares) => `${Math.round((100 * sum(shares)) / shares.length)}%`;

function check(isMet, text) {
  console.log(`  ${isMet ? "met   " : "MISSED"}  ${text}`);
  if (!isMet) process.exitCode = 1;
}

async function measure({ game, size, solvers, best, isTimed, isVaried, share = 1 }, difficulty) {
  const [puzzles, times, shapes, ideas] = [[], [], new Set(), {}];
  for (let seed = 0; seed < SEEDS * share; seed++) {
    const [puzzle, time] = await timed(() => createPuzzle(game, { size, difficulty, seed }));
    const open = () => createGame(game, { size, position: puzzle.position });
    const { state } = await open();
    puzzles.push({ ...puzzle, open, choices: state.legalMoves.length });
    times.push(time);
    shapes.add(shape(state));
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
  const choices = puzzles.map((puzzle) => puzzle.choices);

  console.log(
    `${game} ${size} ${difficulty}: ${shapes.size} different of ${puzzles.length}; ${counts.sort().join(", ")}`,
  );
  console.log(`  time: median ${usual} ms, 95% within ${slow} ms, worst ${worst} ms`);
  console.log(`  median moves to choose from: ${quantile(choices, 0.5)}`);
  console.log(`  median depth in turns: ${quantile(await each((puzzle) => depth(puzzle, best)), 0.5)}`);
  for (const strategy of solvers) {
    const first = await each((puzzle) => firstMoveChance(puzzle, strategy));
    const whole = await each((puzzle) => solves(puzzle, strategy, best));
    console.log(`  ${strategy}: first move ${percent(first)}, whole puzzle ${percent(whole)}`);
  }
  if (isTimed) check(slow <= 1000, "95% are ready within 1 s");
  if (isVaried) check(shapes.size >= 0.99 * puzzles.length, "99% are different up to symmetry");
}

for (const board of BOARDS) for (const difficulty of ["easy", "medium", "hard"]) await measure(board, difficulty);
