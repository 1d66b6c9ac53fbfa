// Times steps on an analysis board to positions that it has already searched.

import { withPage } from "../elements/lab.mjs";

/**
 * Runs in the page. It walks forward through ten positions until each is proven, and then back.
 *
 * @param {import("./timing.mjs").Match} match
 * @returns {Promise<number>} The milliseconds of the slowest step back, with its layout.
 */
async function stepBack({ size, moves }) {
  const board = window.mount("dots-and-boxes", { size, position: moves.slice(0, -1), analysis: true });
  await board.ready;
  const isProven = () => board.state.values.every(({ margin }) => margin !== null);
  const plies = Array.from({ length: 11 }, (_, index) => moves.length - 22 + index);
  for (const ply of plies) {
    await board.showMove(ply);
    while (!isProven()) await window.painted();
  }
  let slowest = 0;
  for (const ply of plies.toReversed().slice(1)) {
    await window.painted();
    const start = performance.now();
    await board.showMove(ply);
    board.getBoundingClientRect();
    slowest = Math.max(slowest, performance.now() - start);
    if (!isProven()) throw new Error(`The values after ${ply} moves were not there after the step.`);
  }
  return slowest;
}

/** @param {import("./timing.mjs").Match} match */
export function timeStepsBack(match) {
  return withPage({}, (page) => page.evaluate(stepBack, match));
}
