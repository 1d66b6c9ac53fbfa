import { deepEqual, equal } from "node:assert/strict";
import { checkLesson } from "./lesson.mjs";

const dot = (x, y) => "abcd"[x] + (y + 1);

/** Each box of the 3×3 board, with its four sides. */
const BOXES = [0, 1, 2].flatMap((y) =>
  [0, 1, 2].map((x) => {
    const [a, b, c, d] = [dot(x, y), dot(x + 1, y), dot(x, y + 1), dot(x + 1, y + 1)];
    return { name: a, sides: [`${a}-${b}`, `${c}-${d}`, `${a}-${c}`, `${b}-${d}`] };
  }),
);

function openBoxes({ state }) {
  const boxes = BOXES.map(({ name, sides }) => ({
    name,
    open: sides.filter((side) => state.legalMoves.includes(side)),
  }));
  return boxes.filter(({ open }) => open.length > 0);
}

function safeLines(game) {
  const fragile = openBoxes(game).filter(({ open }) => open.length <= 2);
  return game.state.legalMoves.filter((line) => !fragile.some(({ open }) => open.includes(line))).sort();
}

/** The unclaimed boxes, in groups that undrawn lines connect, smallest first. */
function groups(game) {
  const [left, found] = [new Set(openBoxes(game)), []];
  for (const start of left) {
    const group = new Set([start]);
    for (const box of group) {
      left.delete(box);
      for (const other of left) if (other.open.some((line) => box.open.includes(line))) group.add(other);
    }
    found.push([...group].map(({ name }) => name));
  }
  return found.sort((one, two) => one.length - two.length);
}

function lengths(game) {
  return groups(game).map((group) => group.length);
}

/** The final score with best play, this player's boxes first. */
async function finalScore(game, player = game.state.turn) {
  const { margin } = await game.hint({ time: Infinity });
  const lead = game.state.turn === player ? margin : -margin;
  return `${(9 + lead) / 2}–${(9 - lead) / 2}`;
}

checkLesson("dots-and-boxes", {
  async "a-third-side"({ game, at, says }) {
    says(`Player 1 has just drawn ${game.state.moves.at(-1)}`);
    deepEqual((await at("a2-b2")).state.scores, { first: 0, second: 1 });
  },
  async "last-safe-line"({ game }) {
    deepEqual(safeLines(game), ["d2-d3"]);
    equal(openBoxes(game).find(({ name }) => name === "c2").open.length, 3);
  },
  async "three-chains"({ game }) {
    deepEqual(safeLines(game), []);
    deepEqual(groups(game), [["a3"], ["b1", "c1", "c2"], ["a1", "a2", "b2", "b3", "c3"]]);
  },
  async "give-the-least"({ game }) {
    deepEqual([safeLines(game), lengths(game)], [[], [1, 8]]);
  },
  async "the-choice"({ game, at, says }) {
    deepEqual([game.state.turn, game.state.scores.first, lengths(game)], ["first", 1, [2, 6]]);
    says(`losing ${await finalScore(await at("c1-c2 d1-d2"))}`);
  },
  async declined({ game, says }) {
    deepEqual([game.state.turn, game.state.scores.second, lengths(game)], ["second", 2, [6]]);
    says(`player 1 wins ${await finalScore(game, "first")}`);
  },
  async "keep-control"({ game, at, says }) {
    deepEqual([game.state.scores[game.state.turn], lengths(game)], [2, [2, 5]]);
    says(`you win ${await finalScore(game)}`);
    says(`you lose ${await finalScore(await at("b3-b4 a4-b4"))}`);
  },
  async "split-the-pair"({ game, at }) {
    deepEqual([safeLines(game), lengths(game)], [[], [2, 7]]);
    for (const end of ["d1-d2", "d2-d3"])
      equal((await (await at(end)).hint({ time: Infinity })).reason, "declines-two");
  },
  async "even-chains"({ game, says }) {
    deepEqual([game.state.turn, safeLines(game), lengths(game)], ["second", [], [3, 6]]);
    says(`Player 1 wins ${await finalScore(game, "first")}`);
  },
  async "odd-chains"({ game, says }) {
    deepEqual([game.state.turn, safeLines(game), lengths(game)], ["first", [], [3, 3, 3]]);
    says(`wins ${await finalScore(game, "second")}`);
  },
  async "count-the-chains"({ game, at }) {
    deepEqual([game.state.turn, safeLines(game)], ["first", ["b4-c4", "c3-c4", "c4-d4"]]);
    // Six boxes have seven undrawn lines as a chain and six as a loop. The chain of three has four.
    const [chain, loop] = [await at("c3-c4"), await at("b4-c4 c4-d4")];
    deepEqual([lengths(chain), chain.state.legalMoves.length], [[3, 6], 4 + 7]);
    deepEqual([lengths(loop), loop.state.legalMoves.length], [[3, 6], 4 + 6]);
    equal((await loop.hint({ time: Infinity })).outcome, "loss");
  },
});
