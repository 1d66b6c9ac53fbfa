import { deepEqual, equal } from "node:assert/strict";
import { checkLesson, movesThat } from "./lesson.mjs";

const dot = (x, y) => "abcde"[x] + (y + 1);

/** Each unclaimed box, with its undrawn sides. */
function openBoxes({ state: { size, legalMoves } }) {
  const boxes = Array.from({ length: size.columns * size.rows }, (_, index) => {
    const [x, y] = [index % size.columns, Math.floor(index / size.columns)];
    const [a, b, c, d] = [dot(x, y), dot(x + 1, y), dot(x, y + 1), dot(x + 1, y + 1)];
    return {
      name: a,
      open: [`${a}-${b}`, `${c}-${d}`, `${a}-${c}`, `${b}-${d}`].filter((side) => legalMoves.includes(side)),
    };
  });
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

/** What a box is part of: "chain of 3", "loop of 4", or "unsettled" while some box there has not exactly two sides. */
function shapeAt(game, box) {
  const group = groups(game).find((names) => names.includes(box));
  const boxes = openBoxes(game).filter(({ name }) => group.includes(name));
  if (boxes.some(({ open }) => open.length !== 2)) return "unsettled";
  return `${new Set(boxes.flatMap(({ open }) => open)).size === group.length ? "loop" : "chain"} of ${group.length}`;
}

function shapes(game) {
  return groups(game).map(([box]) => shapeAt(game, box));
}

/** Each label must be on the whole of one chain or loop, and on nothing else. */
function checkLabels({ game, marked }, labels) {
  for (const [label, shape] of Object.entries(labels)) {
    const [box] = marked(label);
    deepEqual(
      [marked(label), shapeAt(game, box)],
      [
        groups(game)
          .find((names) => names.includes(box))
          .sort(),
        shape,
      ],
    );
  }
}

/** The final score with best play, this player's boxes first. */
async function finalScore(game, player = game.state.turn) {
  const { margin } = await game.hint({ time: Infinity });
  const lead = game.state.turn === player ? margin : -margin;
  return `${(9 + lead) / 2}–${(9 - lead) / 2}`;
}

checkLesson("dots-and-boxes", {
  async "a-third-side"({ game, at, says, marked }) {
    deepEqual(marked(), ["a2-b2"]);
    says(`Player 1 has just drawn ${game.state.moves.at(-1)}`);
    deepEqual((await at("a2-b2")).state.scores, { first: 0, second: 1 });
  },
  async "last-safe-line"({ game }) {
    deepEqual(safeLines(game), ["d2-d3"]);
    equal(openBoxes(game).find(({ name }) => name === "c2").open.length, 3);
  },
  async "three-chains"({ game, marked }) {
    deepEqual(safeLines(game), []);
    checkLabels({ game, marked }, { A: "chain of 1", B: "chain of 3", C: "chain of 5" });
  },
  async "give-the-least"({ game }) {
    deepEqual([safeLines(game), lengths(game)], [[], [1, 8]]);
  },
  async "the-choice"({ game, at, says, marked }) {
    const { move, reason } = await game.hint({ time: Infinity });
    deepEqual([[move], reason], [marked(), "declines-two"]);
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
  async "a-loop"({ game, at, says, marked }) {
    deepEqual([game.state.turn, shapes(game)], ["first", ["loop of 4", "chain of 5"]]);
    checkLabels({ game, marked }, { L: "loop of 4" });
    const opened = await at("b2-c2");
    says(`Opening the loop loses only ${await finalScore(opened, "first")}`);
    equal((await opened.hint({ time: Infinity })).reason, "declines-four");
    says(`Opening the chain loses ${await finalScore(await at("a1-a2"), "first")}`);
  },
  async "decline-four"({ game, at, says }) {
    deepEqual(
      [lengths(game), lengths(await at("b3-b4"))],
      [
        [4, 5],
        [2, 2, 5],
      ],
    );
    equal((await game.hint({ time: Infinity })).reason, "declines-four");
    says(`you win ${await finalScore(game)}`);
    const greedy = await at("a3-b3 b3-c3 b3-b4");
    deepEqual([greedy.state.scores[game.state.turn], shapes(greedy)], [4, ["chain of 5"]]);
    says(`you lose ${await finalScore(greedy)}`);
  },
  async "count-them"({ game, marked }) {
    checkLabels({ game, marked }, { A: "chain of 8", B: "chain of 3", S: "chain of 1", L: "loop of 4" });
    equal(groups(game).length, 4);
  },
  async "even-chains"({ game, says, marked }) {
    checkLabels({ game, marked }, { A: "chain of 3", B: "chain of 6" });
    deepEqual([game.state.turn, safeLines(game), lengths(game)], ["second", [], [3, 6]]);
    says(`Player 1 wins ${await finalScore(game, "first")}`);
  },
  async "odd-chains"({ game, says, marked }) {
    checkLabels({ game, marked }, { A: "chain of 3", B: "chain of 3", C: "chain of 3" });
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
  async "a-sacrifice"({ game, at, says, marked }) {
    checkLabels({ game, marked }, { A: "chain of 4" });
    deepEqual([game.state.turn, safeLines(game), await movesThat("win", game)], ["second", ["a1-b1"], marked()]);
    deepEqual(shapes(await at("a1-b1")), ["chain of 1", "chain of 4", "chain of 4"]);
    const taken = await at("a3-b3 a3-a4 a2-b2");
    deepEqual([taken.state.scores.first, lengths(taken)], [2, [1, 2, 4]]);
    says(`wins ${await finalScore(game)}`);
  },
  async "give-two-away"({ game, at, says }) {
    deepEqual([game.state.turn, safeLines(game)], ["second", ["c4-d4"]]);
    deepEqual(shapes(game).sort(), ["chain of 1", "chain of 4", "unsettled"]);
    deepEqual(shapes(await at("c4-d4")), ["chain of 1", "chain of 4", "chain of 4"]);
    const taken = await at("c2-d2 c1-d1 c3-d3");
    deepEqual([taken.state.scores.first, lengths(taken)], [2, [1, 2, 4]]);
    says(`you win ${await finalScore(game)}`);
  },
});
