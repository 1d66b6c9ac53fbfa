// How hard a puzzle is, measured by playing it. A puzzle's `open()` gives a game at its position.

const TRIES = 10;

/** How often a strategy's first move is a solution. */
export async function firstMoveChance({ open, solutions }, strategy) {
  const game = await open();
  let found = 0;
  for (let seed = 0; seed < TRIES; seed++) found += solutions.includes(await game.choose({ strategy, seed }));
  return found / TRIES;
}

/** Whether a strategy reaches the goal against the `best` one. */
export async function solves({ open, goal }, strategy, best) {
  const game = await open();
  const solver = game.state.turn;
  while (!game.state.over)
    game.play(await game.choose({ strategy: game.state.turn === solver ? strategy : best, seed: 0 }));
  return game.state.winner === solver || (goal === "draw" && game.state.winner === null);
}

/**
 * How many turns, of both players, pass before the first move shows in the result: until a solution has won, or
 * where the goal is a draw, until a wrong move has lost. More than half of the boxes count as a win.
 */
export async function depth({ open, goal, solutions }, best) {
  const game = await open();
  const { legalMoves, size } = game.state;
  const isDecided = ({ over, scores }) => over || 2 * Math.max(...Object.values(scores)) > size.columns * size.rows;
  let [turns, mover] = [1, game.state.turn];
  game.play(legalMoves.find((move) => solutions.includes(move) === (goal === "win")));
  while (!isDecided(game.state)) {
    if (game.state.turn !== mover) [turns, mover] = [turns + 1, game.state.turn];
    game.play(await game.choose({ strategy: best, seed: 0 }));
  }
  return turns;
}
