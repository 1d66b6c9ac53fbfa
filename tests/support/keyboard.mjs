/** The move, action or setting that has the focus inside a game. */
export function focused(game) {
  return game.evaluate(
    ({ shadowRoot: { activeElement: control } }) => control?.dataset.move ?? control?.dataset.action ?? control?.name,
  );
}

/** The middle of a line or square, in half cells. */
function centre(move) {
  const [from, to = from] = move.split("-");
  return [0, 1].map((axis) => from.charCodeAt(axis) + to.charCodeAt(axis));
}

/** Moves the focus to a line or square as a player would: with arrows, and Shift to change direction. */
export async function walkTo(page, game, move) {
  for (let steps = 0; steps < 40; steps++) {
    const [[x, y], [toX, toY]] = [centre(await focused(game)), centre(move)];
    if (x === toX && y === toY) return;
    const arrow = x === toX ? (y < toY ? "ArrowDown" : "ArrowUp") : x < toX ? "ArrowRight" : "ArrowLeft";
    await page.keyboard.press((toX - x) % 2 ? `Shift+${arrow}` : arrow);
  }
  throw new Error(`the arrow keys did not reach ${move}`);
}
