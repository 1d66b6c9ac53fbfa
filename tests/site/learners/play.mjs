// Sets a learner against one of the computer's strategies.

import { dotsChoices } from "./dots.mjs";
import { ticTacToeChoices } from "./tictactoe.mjs";

export const CHOICES = { "dots-and-boxes": dotsChoices, "tic-tac-toe": ticTacToeChoices };

/**
 * Plays a game of the engine to its end, and gives the learner's outcome. The seed decides both sides' ties.
 *
 * `lessons` names those that the learner has had.
 */
export async function playOut(game, { lessons, learner, strategy, level, seed }) {
  let random = seed + 1;
  let { state } = game;
  while (!state.over) {
    if (state.turn === learner) {
      const choices = CHOICES[state.game](state, (name) => lessons.includes(name));
      random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
      state = game.play(choices[Math.floor((random / 2 ** 32) * choices.length)]);
    } else {
      state = game.play(await game.choose({ strategy, level, seed }));
    }
  }
  if (state.winner === null) return "draw";
  return state.winner === learner ? "win" : "loss";
}
