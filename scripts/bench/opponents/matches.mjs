// How Expert does over whole matches.

import { startOpenSpiel } from "./openspiel.mjs";
import { quantile, sum } from "../shared/numbers.mjs";
import { dots, native, sample, timed, whole } from "./tools.mjs";

const strategy = (name) => (game, seed) => game.choose({ strategy: name, seed });

/**
 * Plays matches, with Expert opening every other one. Returns Expert's margins and the time of each of its moves.
 * `opponent` is given the game, a seed, and the times of Expert's moves so far.
 */
export async function play(size, count, opponent) {
  const [margins, times] = [[], []];
  for (let seed = 0; seed < count; seed++) {
    const game = await dots(size);
    const opener = game.state.turn;
    const isExpert = (player) => (player === opener) === (seed % 2 === 0);
    while (!game.state.over) {
      if (isExpert(game.state.turn)) {
        const [move, time] = await timed(() => game.choose({ strategy: "expert", seed }));
        times.push(time);
        game.play(move);
      } else game.play(await opponent(game, seed, times));
    }
    margins.push(sum(Object.entries(game.state.scores).map(([player, score]) => (isExpert(player) ? score : -score))));
  }
  const [won, lost] = [1, -1].map((sign) => margins.filter((margin) => Math.sign(margin) === sign).length);
  return { won, lost, times, tally: `${won} won, ${count - won - lost} drawn, ${lost} lost` };
}

export async function* moveTimes() {
  // Crafty's openings are random and safe, which leaves the hardest searches. Expert's own keep the match level.
  const times = [];
  for (const [name, count] of [
    ["crafty", 80],
    ["expert", 20],
  ]) {
    const result = await play("4x4", sample(count), (game, seed) => strategy(name)(game, seed + 1000));
    times.push(...result.times);
    yield { measure: `4×4 against ${name}`, figure: result.tally, target: "none lost", isMet: result.lost === 0 };
  }
  const [most, worst] = [quantile(times, 0.99), Math.max(...times)];
  yield {
    measure: "Expert's move on 4×4",
    figure: `99% within ${whole(most)} ms, worst ${whole(worst)} ms, of ${whole(times.length)} moves`,
    target: "99% within 1 s, worst 3 s",
    isMet: most <= 1000 && worst <= 3000,
  };
}

export async function* againstCrafty() {
  for (const size of ["5x5", "7x7"]) {
    const { won, times, tally } = await play(size, sample(50), strategy("crafty"));
    yield { measure: `${size} against Crafty`, figure: tally, target: "98% won", isMet: won >= 0.98 * sample(50) };
    const [most, worst] = [quantile(times, 0.99), Math.max(...times)];
    yield {
      measure: `Expert's move on ${size}`,
      figure: `99% within ${whole(most)} ms, worst ${whole(worst)} ms, of ${whole(times.length)} moves`,
      target: "about 1 s at most, taken as 1.2",
      isMet: worst <= 1200,
    };
  }
}

export function* againstRandomOpening() {
  const [, , won] = native("duel", "5x5", sample(200), 20);
  yield {
    measure: "5×5 against Expert with a random safe opening, a twentieth of the budget each",
    figure: `${won} of ${sample(200)} won`,
    target: "60%",
    isMet: won >= 0.6 * sample(200),
  };
}

export async function* againstOpenSpiel() {
  for (const [size, target, isMet] of [
    ["4x4", "none lost", ({ lost }) => lost === 0],
    ["5x5", "95% won", ({ won }) => won >= 0.95 * sample(20)],
  ]) {
    const bot = startOpenSpiel(size);
    // The bot gets Expert's mean time for a move, or more if that is needed to catch up with Expert's total.
    const result = await play(size, sample(20), (game, seed, times) =>
      bot.choose(game.state.moves, seed, Math.max(sum(times) - bot.spent, sum(times) / times.length)),
    );
    bot.close();
    yield {
      measure: `${size} against OpenSpiel's MCTS bot`,
      figure: `${result.tally}; Expert took ${whole(sum(result.times) / 1000)} s and the bot ${whole(bot.spent / 1000)} s`,
      target,
      isMet: isMet(result),
    };
  }
}
