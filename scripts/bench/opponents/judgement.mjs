// How well Expert plays before it has a proof.

import { play } from "./matches.mjs";
import { COMMIT, releasedEngine } from "./released.mjs";
import { quantile, sum } from "../shared/numbers.mjs";
import { dots, native, percent, sample, timed, whole } from "./tools.mjs";

export async function* keeping() {
  const count = sample(100);
  let [won, kept] = [0, 0];
  for (const position of native("positions", "5x5", 44, 3 * count)) {
    const move = await (await dots("5x5", position)).choose({ strategy: "expert", seed: 0 });
    // No box is on offer, so the turn passes. A move that wins shows that the position was won, and saves that proof.
    const keeps = !native("wins", "5x5", `${position} ${move}`);
    if (keeps) kept++;
    if ((keeps || native("wins", "5x5", position)) && ++won === count) break;
  }
  yield {
    measure: "Won 5×5 positions at 44 undrawn where Expert's move keeps the win",
    figure: `${kept} of ${won}, or ${percent(kept, won)}`,
    target: "90%",
    isMet: kept >= 0.9 * won,
  };
}

export function* declining() {
  const count = sample(100);
  const [taken, declined] = native("declining", "7x7", count);
  yield {
    measure: "Take or decline on 7×7, by judgement alone on a 64th of the budget",
    figure: `${percent(taken + declined, 2 * count)} right: took in ${taken} of ${count}, declined in ${declined} of ${count}`,
    target: "85%",
    isMet: taken + declined >= 0.85 * 2 * count,
  };
}

const pace = (times) =>
  `${whole(sum(times) / 1000)} s in all, 99% within ${whole(quantile(times, 0.99))} ms, worst ${whole(Math.max(...times))} ms`;

export async function* againstReleased() {
  const { createGame } = await releasedEngine();
  for (const [size, count] of [
    ["5x5", sample(200)],
    ["7x7", sample(100)],
  ]) {
    const releasedTimes = [];
    const { won, times, tally } = await play(size, count, async (game, seed) => {
      const copy = await createGame("dots-and-boxes", { size, position: game.state.moves.join(" ") });
      const [move, time] = await timed(() => copy.choose({ strategy: "expert", seed: seed + 1000 }));
      releasedTimes.push(time);
      return move;
    });
    yield {
      measure: `${size} against the Expert of ${COMMIT}`,
      figure: tally,
      target: "70% won",
      isMet: won >= 0.7 * count,
    };
    yield {
      measure: `Their times on ${size}`,
      figure: `${pace(times)}; against ${pace(releasedTimes)}`,
      target: "no more in all, nor for 99% of moves",
      isMet: sum(times) <= sum(releasedTimes) && quantile(times, 0.99) <= quantile(releasedTimes, 0.99),
    };
  }
}
