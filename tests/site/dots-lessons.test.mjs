import { deepEqual, equal } from "node:assert/strict";
import { checkLessons, checkMatches, movesThat } from "./lesson.mjs";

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

/** An example must end with the match, and with the score that it states. */
function checkEnding({ steps, says }) {
  const { over, scores } = steps.at(-1).game.state;
  equal(over, true);
  says(`wins ${Object.values(scores).sort().reverse().join("–")}`);
}

/** After each step of an example: the first player's boxes, the second's, and who is to move. */
function story(steps) {
  return steps
    .map(({ game: { state } }) => `${state.scores.first}-${state.scores.second} ${state.turn ?? "end"}`)
    .join(", ");
}

const longChains = (game) => shapes(game).filter((shape) => /^chain of (?![12]$)/.test(shape)).length;

/** The first player has two safe lines. The answer leaves these chains, and the other joins all the boxes. */
async function checkWall({ game, at, answers, says }, chains) {
  const [other, ...more] = safeLines(game).filter((line) => line !== answers[0]);
  deepEqual(
    [game.state.turn, more, shapes(await at(answers[0])), lengths(await at(other))],
    ["first", [], chains, [9]],
  );
  says(`The other safe line, ${other},`);
}

/** The second player's one safe line would make a second long chain. The answer gives two boxes, and leaves one. */
async function checkSacrifice({ game, at, answers, says }, taking) {
  const [safe, ...more] = safeLines(game);
  deepEqual([game.state.turn, more, longChains(game), longChains(await at(safe))], ["second", [], 1, 2]);
  says(`The safe line, ${safe},`);
  const taken = await at(`${answers[0]} ${taking}`);
  deepEqual([taken.state.scores.first, longChains(taken), safeLines(taken)], [2, 1, []]);
  says(`you win ${await finalScore(game)}`);
}

checkMatches("dots-and-boxes");

checkLessons("dots-and-boxes", {
  async "running-out"({ game, steps, says }) {
    deepEqual(
      [steps[0].marked(), safeLines(steps[1].game), shapes(steps[1].game)],
      [safeLines(game), [], ["chain of 7"]],
    );
    equal(story(steps), "2-0 second, 2-0 first, 2-0 second, 2-1 second, 2-7 end");
    checkEnding({ steps, says });
  },
  async "take-the-boxes"({ game, at }) {
    deepEqual(
      openBoxes(game).filter(({ open }) => open.length === 1),
      [{ name: "a1", open: ["a2-b2"] }],
    );
    equal((await at("a2-b2 a2-a3")).state.scores.second, game.state.scores.second + 2);
  },
  async "take-then-play-safe"({ at }) {
    const taken = await at("b2-c2 b2-b3");
    deepEqual([taken.state.scores.first, safeLines(taken)], [2, ["a3-a4", "a4-b4"]]);
    deepEqual(await movesThat("win", taken), safeLines(taken));
  },
  async "leave-none"({ game, at }) {
    deepEqual(safeLines(game), ["b4-c4", "c3-c4", "d3-d4"]);
    const left = await Promise.all(safeLines(game).map(async (line) => safeLines(await at(line))));
    deepEqual(left, [["d3-d4"], [], ["b4-c4"]]);
  },
  async "a-small-gift"({ at, steps, says }) {
    checkLabels(steps[0], { A: "chain of 1", B: "chain of 5" });
    says(`Opening B loses ${await finalScore(await at("d1-d2"), "second")}`);
    equal(story(steps), "1-2 second, 1-2 first, 2-2 first, 2-2 second, 2-7 end");
    checkEnding({ steps, says });
  },
  async "three-to-choose"({ game }) {
    deepEqual([game.state.scores[game.state.turn], shapes(game)], [2, ["chain of 1", "chain of 3", "chain of 3"]]);
    deepEqual(groups(game)[0], ["a1"]);
  },
  async "the-odd-one-out"({ game, says }) {
    deepEqual([safeLines(game), lengths(game), groups(game)[0]], [[], [1, 2, 2, 2], ["a3"]]);
    says(`win ${await finalScore(game)}`);
  },
  async "two-for-seven"({ game, at }) {
    deepEqual([lengths(game), shapes(await at("d2-d3 c3-d3"))], [[2, 7], ["chain of 7"]]);
  },
  async "four-handed-back"({ at, steps, says }) {
    deepEqual([shapes(await at("c1-c2 c2-c3 c2-d2")), lengths(steps[1].game)], [["chain of 5"], [2, 2, 5]]);
    equal(story(steps), "0-0 second, 0-0 first, 4-0 first, 4-0 second, 4-5 end");
    checkEnding({ steps, says });
  },
  async "four-for-twelve"({ game, at }) {
    deepEqual(
      [lengths(game), lengths(await at("d4-d5"))],
      [
        [4, 12],
        [2, 2, 12],
      ],
    );
    deepEqual([safeLines(game), (await game.hint({ time: Infinity })).margin], [[], 12 - 4]);
  },
  async "loop-before-chain"({ game, at, says }) {
    deepEqual([game.state.scores[game.state.turn], shapes(game)], [2, ["chain of 3", "loop of 4"]]);
    says(`and win ${await finalScore(game)}`);
    says(`you lose ${await finalScore(await at("a2-a3"), game.state.turn)}`);
    equal((await (await at("a2-a3 a3-b3")).hint({ time: Infinity })).reason, "declines-two");
  },
  "one-chain-or-two": (board) => checkWall(board, ["chain of 3", "chain of 6"]),
  "build-a-wall": (board) => checkWall(board, ["chain of 4", "chain of 5"]),
  async "too-safe"({ game, marked }) {
    checkLabels({ game, marked }, { A: "chain of 4", B: "chain of 4" });
    deepEqual([longChains(game), game.state.turn, game.state.moves.at(-1)], [2, "first", "a1-b1"]);
  },
  "cut-the-bottom": (board) => checkSacrifice(board, "a3-a4 c3-c4"),
  "cut-the-middle": (board) => checkSacrifice(board, "b1-c1 b3-c3"),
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
  async declined({ game, steps, says }) {
    deepEqual([lengths(game), shapes(steps[3].game)], [[3, 6], ["chain of 6"]]);
    equal(story(steps), "0-0 first, 1-0 first, 1-0 second, 1-2 second, 1-2 first, 7-2 end");
    checkEnding({ steps, says });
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
  async "odd-chains"({ game, steps, says }) {
    checkLabels(steps[0], { A: "chain of 3", B: "chain of 3", C: "chain of 3" });
    deepEqual(safeLines(game), []);
    equal(story(steps), "0-0 first, 0-1 first, 2-1 second, 2-2 first, 4-2 second, 4-5 end");
    checkEnding({ steps, says });
  },
  async "count-the-chains"({ game, at }) {
    deepEqual([game.state.turn, safeLines(game)], ["first", ["b4-c4", "c3-c4", "c4-d4"]]);
    // Six boxes have seven undrawn lines as a chain and six as a loop. The chain of three has four.
    const [chain, loop] = [await at("c3-c4"), await at("b4-c4 c4-d4")];
    deepEqual([lengths(chain), chain.state.legalMoves.length], [[3, 6], 4 + 7]);
    deepEqual([lengths(loop), loop.state.legalMoves.length], [[3, 6], 4 + 6]);
    equal((await loop.hint({ time: Infinity })).outcome, "loss");
  },
  async "a-sacrifice"({ game, steps, says }) {
    checkLabels(steps[0], { A: "chain of 4" });
    deepEqual([longChains(game), await movesThat("win", game)], [1, steps[0].marked()]);
    deepEqual([safeLines(steps[2].game), lengths(steps[2].game)], [[], [1, 2, 4]]);
    equal(story(steps), "0-0 second, 0-0 first, 2-0 first, 2-1 first, 4-1 second, 4-5 end");
    checkEnding({ steps, says });
  },
  "give-two-away": (board) => checkSacrifice(board, "c1-d1 c3-d3"),
});
