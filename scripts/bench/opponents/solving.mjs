// How much it costs to prove things.

import { quantile, sum } from "../shared/numbers.mjs";
import { dots, native, sample, timed, whole } from "./tools.mjs";

function nodeRow(measure, size, undrawn, count, target, megabytes = 32) {
  const median = quantile(native("nodes", size, undrawn, count, megabytes), 0.5);
  const figure = `${whole(median)} nodes, median of ${count}`;
  return { measure, figure, target: `at most ${whole(target)}`, isMet: median <= target };
}

export function* nodes() {
  yield nodeRow("Margin of the empty 3×3", "3x3", 24, 21, 44e3);
  yield nodeRow("Margin of the empty 4×3", "4x3", 31, 11, 1.7e6);
  yield nodeRow("Result of 4×4, 30 undrawn", "4x4", 30, 101, 120e3);
  yield nodeRow("Result of 4×4, 32 undrawn", "4x4", 32, 51, 700e3);
  yield nodeRow("Result of 5×5, 38 undrawn", "5x5", 38, 101, 33e3);
  yield nodeRow("Result of 5×5, 40 undrawn", "5x5", 40, 101, 170e3);
  yield nodeRow("Result of 5×5, 42 undrawn", "5x5", 42, 201, 1.2e6);
}

export function* emptyFourByFour() {
  yield nodeRow("Margin of the empty 4×4, 2 GB table", "4x4", 40, 1, 279e6, 2048);
}

/** The milliseconds that the wasm takes to prove the best margin of all these positions. */
async function hintTime(size, positions, time = Infinity) {
  let total = 0;
  for (const position of positions) {
    const game = await dots(size, position);
    const [{ margin }, spent] = await timed(() => game.hint({ time }));
    total += margin === null ? Infinity : spent;
  }
  return total;
}

export async function* speed() {
  const positions = native("positions", "4x4", 30, 20);
  // The first searches run before the engine has optimised the wasm.
  await hintTime("4x4", positions.slice(0, 3));
  const [wasmTimes, nativeTimes] = [[], []];
  for (let round = 0; round < 3; round++) {
    wasmTimes.push(await hintTime("4x4", positions));
    nativeTimes.push(native("hints", "4x4", ...positions));
  }
  const ratio = sum(wasmTimes) / sum(nativeTimes);
  yield {
    measure: "Wasm time over native time",
    figure: `${ratio.toFixed(2)}, from ${whole(sum(wasmTimes))} and ${whole(sum(nativeTimes))} ms for 60 searches`,
    target: "at most 1.5",
    isMet: ratio <= 1.5,
  };

  const empties = Array(50).fill("");
  // Given any longer, the engine would drop its first slice and start again, as it does to move to a worker.
  const solver = (await hintTime("3x3", empties, 50)) / empties.length;
  const reference = quantile(
    [0, 1, 2].map(() => native("reference", "3x3")),
    0.5,
  );
  yield {
    measure: "Empty 3×3, the wasm against the native exhaustive reference",
    figure: `${whole(reference / solver)} times faster, ${solver.toFixed(1)} ms against ${whole(reference)} ms`,
    target: "at least 30",
    isMet: reference / solver >= 30,
  };
}

export async function* proofs() {
  // Only 40 undrawn has a target. The others show where proofs stop.
  for (const [undrawn, percent] of [[40, 95], [42], [44]]) {
    const positions = native("positions", "5x5", undrawn, sample(200));
    let proven = 0;
    for (const position of positions) {
      const game = await dots("5x5", position);
      if ((await game.hint({ time: 1000 })).outcome !== null) proven++;
    }
    yield {
      measure: `5×5 results proven within 1 s, ${undrawn} undrawn`,
      figure: `${proven} of ${positions.length}`,
      ...(percent && { target: `${percent}%`, isMet: 100 * proven >= percent * positions.length }),
    };
  }
}

export async function* analysis() {
  // The smaller the board, the more choices its 28 lines hold, so 4×3 and 6×2 are the hardest.
  const times = [];
  let complete = 0;
  for (const size of ["4x3", "6x2", "7x2", "5x3", "4x4", "5x5", "6x6", "7x7"]) {
    for (const position of native("positions", size, 28, 10)) {
      const game = await dots(size, position);
      const [findings, time] = await timed(() => game.analyze({ time: 5000 }));
      if (findings.every(({ margin }) => margin !== null)) complete++;
      times.push(time);
    }
  }
  yield {
    measure: "Every margin at 28 undrawn, eight boards from 4×3 to 7×7",
    figure: `${complete} of ${times.length} positions, the slowest in ${whole(Math.max(...times))} ms`,
    target: "all within 5 s",
    isMet: complete === times.length,
  };
}
