// Whether the ladder's steps are even, whether `auto` finds a player's level, and how fast the levels answer.

import { quantile } from "../shared/numbers.mjs";
import { dots, native, percent, sample, timed, whole } from "./tools.mjs";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** A row for a native tally of losses, draws and wins. A draw counts as half. */
function scoreRow(measure, [lost, drawn, won], least, most = 100) {
  const count = lost + drawn + won;
  const score = (100 * (won + drawn / 2)) / count;
  const figure = `${score.toFixed(1)}% of ${count} matches`;
  return { measure, figure, target: `${least} to ${most}%`, isMet: least <= score && score <= most };
}

export function* ladder() {
  for (const size of ["3x3", "4x4"])
    yield scoreRow(`${size}, the model of a child against level 1`, native("child", size, 200), 60);
  for (const [size, ...bounds] of [
    ["3x3", 50],
    ["4x4", 60, 90],
    ["5x5", 60, 90],
    ["7x7", 50],
  ]) {
    for (const level of range(2, 10)) {
      // Only the top levels think for long enough to be worth a limit.
      const count = level >= 9 && size !== "3x3" ? sample(200) : 200;
      yield scoreRow(`${size}, level ${level} against ${level - 1}`, native("step", size, count, level), ...bounds);
    }
  }
}

export function* auto() {
  for (const size of ["4x4", "5x5"]) {
    for (const level of range(2, 9)) {
      const count = level >= 8 ? sample(200) : 200;
      const [, drawn, won] = native("auto", size, count, level);
      yield {
        measure: `${size}, a player of level ${level} against auto`,
        figure: `${percent(won, count)} won and ${percent(drawn, count)} drawn, of ${count} matches`,
        target: "35 to 65% won",
        isMet: 0.35 * count <= won && won <= 0.65 * count,
      };
    }
  }
}

export async function* ladderTimes() {
  for (const level of range(1, 9)) {
    const times = [];
    for (const size of ["3x3", "4x3", "4x4", "5x5", "7x7"]) {
      for (const seed of range(1, 10)) {
        const game = await dots(size);
        while (!game.state.over) {
          const [move, time] = await timed(() => game.choose({ strategy: "ladder", level, seed }));
          times.push(time);
          game.play(move);
        }
      }
    }
    const [worst, limit] = [Math.max(...times), level <= 7 ? 100 : 1000];
    yield {
      measure: `A move of level ${level}, on five boards from 3×3 to 7×7`,
      figure: `99% within ${quantile(times, 0.99).toFixed(1)} ms, worst ${whole(worst)} ms, of ${whole(times.length)} moves`,
      target: `${limit} ms`,
      isMet: worst <= limit,
    };
  }
}
