/** Several different puzzles at once, for a sheet or for homework. */

/** @import { GameName, Puzzle, PuzzleOptions } from "../dist/engine.js" */

import { createPuzzle } from "../dist/engine.js";

/** The step between the seeds of a series, in which the engine avoids repeats. */
const SERIES_STEP = 0x9e3779b9;
/** A small board has few puzzles, so the search for one more has to end. */
const MOST_TRIES = 100;

/**
 * Yields up to `count` puzzles, or fewer if the board has no more.
 *
 * @param {GameName} game
 * @param {PuzzleOptions & { seed: number }} options
 * @param {number} count
 * @param {string[]} [taken] Positions to leave out.
 * @returns {AsyncGenerator<Puzzle>}
 */
export async function* differentPuzzles(game, options, count, taken = []) {
  const picture = (/** @type {string} */ position) => {
    const moves = position.split(" ");
    return String(game === "tic-tac-toe" ? moves.map((move, index) => move + (index % 2)).sort() : moves.sort());
  };
  const seen = new Set(taken.map(picture));
  for (let tries = 0, made = 0; tries < MOST_TRIES && made < count; tries++) {
    const puzzle = await createPuzzle(game, { ...options, seed: (options.seed + tries * SERIES_STEP) >>> 0 });
    if (seen.has(picture(puzzle.position))) continue;
    seen.add(picture(puzzle.position));
    made++;
    yield puzzle;
  }
}
