import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { createGame } from "./engine.mjs";
import { threats as threatsOn, ticTacToeChoices } from "./learners/tictactoe.mjs";
import { checkLessons, checkMatches, movesThat } from "./lesson.mjs";
import { visit } from "./site.mjs";

const OPPOSITE = { a1: "c3", c3: "a1", c1: "a3", a3: "c1" };
const SCORES = { first: { win: "+1", draw: "0", loss: "−1" }, second: { win: "−1", draw: "0", loss: "+1" } };
const [X, O] = [0, 1];

const marks = (moves, side) => moves.filter((_, index) => index % 2 === side);
const threats = (moves, side, extra) => threatsOn(3, moves, side, extra);

/** The threats of whoever has just moved. */
const newThreats = ({ state: { size, moves } }) => threatsOn(size.columns, moves, (moves.length + 1) % 2);

/** The squares where the player to move, or else this side, would make two threats. */
function forks({ state: { size, moves, legalMoves } }, side = moves.length % 2) {
  return legalMoves.filter((square) => threatsOn(size.columns, moves, side, square).length > 1).sort();
}

/** In these steps of an example, the marks are the threats of this side. */
function checkThreats(steps, sides) {
  for (const [index, side] of Object.entries(sides)) {
    const { game, marked } = steps[index];
    deepEqual(marked(), threatsOn(game.state.size.columns, game.state.moves, side), `step ${index}`);
  }
}

/** The first move forces the second, and the third is then a fork. */
async function checkRun(at, run) {
  const [threat, block, fork] = run.split(" ");
  const blocked = await at(`${threat} ${block}`);
  deepEqual(
    [newThreats(await at(threat)), newThreats(blocked), forks(blocked).includes(fork)],
    [[block], [], true],
    run,
  );
}

/** Each square's label is its minimax score. */
async function checkScores({ game, marked }) {
  for (const [outcome, score] of Object.entries(SCORES[game.state.turn]))
    deepEqual(marked(score), await movesThat(outcome, game));
}

/** The whole game by the engine's rules, as a graph in which equal positions are one node. */
function explore(game, nodes, { moves, legalMoves, winner } = game.state) {
  const key = [X, O].map((side) => marks(moves, side).sort()).join("/");
  if (!nodes.has(key)) {
    const next = new Map();
    for (const move of legalMoves) {
      next.set(move, explore(game, nodes, game.play(move)));
      game.undo();
    }
    nodes.set(key, { moves, next, children: [...next.values()], score: { first: 1, second: -1 }[winner] ?? 0 });
  }
  return nodes.get(key);
}

const nodes = new Map();
const root = explore(await createGame("tic-tac-toe"), nodes);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

checkMatches("tic-tac-toe", ["why-a-draw", "how-the-computer-knows"]);

checkLessons("tic-tac-toe", {
  async "a-threat"({ game, marked }) {
    deepEqual([marked(), await movesThat("draw", game)], [newThreats(game), ["a3"]]);
  },
  async "block-after-block"({ steps }) {
    checkThreats(steps, [O, X, X, X, X]);
    checkThreats(steps, { 2: O });
    equal(steps.at(-1).game.state.winner, "first");
  },
  async "both-at-once"({ game, at }) {
    deepEqual([newThreats(game), (await at("c1")).state.winner], [["c1"], "second"]);
  },
  async "block-and-fork"({ steps }) {
    checkThreats(steps, [O, X, X]);
    equal(steps.at(-1).game.state.winner, "first");
  },
  async "where-rows-cross"({ game, at }) {
    deepEqual([game.state.turn, newThreats(await at("a3"))], ["first", ["a1", "c3"]]);
  },
  async "a-fork-for-o"({ game, at }) {
    deepEqual([game.state.turn, newThreats(game), newThreats(await at("c1"))], ["second", [], ["b2", "c2"]]);
  },
  async "get-there-first"({ game }) {
    deepEqual([game.state.turn, forks(game, X)], ["second", ["c1"]]);
  },
  async "open-at-both-ends"({ game, marked }) {
    deepEqual([marked(), newThreats(game)], [["a3", "e3"], marked()]);
  },
  async "a-run"({ game, at, steps }) {
    deepEqual([game.state.turn, forks(game)], ["first", []]);
    await checkRun(at, "a4 c4 b3");
    checkThreats(steps, { 1: X, 3: X });
    equal(steps.at(-1).game.state.winner, "first");
  },
  async "either-order"({ at }) {
    for (const run of ["a1 b2 a4", "a4 b4 a1"]) await checkRun(at, run);
  },
  async "a-short-diagonal"({ game, at }) {
    equal(game.state.turn, "second");
    await checkRun(at, "b3 a4 b2");
  },
  async "spoil-the-run"({ game, at }) {
    equal(game.state.turn, "second");
    await checkRun((moves) => at(`a3 ${moves}`), "d2 a2 d1");
  },
  async "one-slip"({ at, steps }) {
    await checkRun(at, "c1 a3 c3");
    checkThreats(steps, { 1: X, 3: X });
    equal(steps.at(-1).game.state.winner, "first");
  },
  async "punish-the-edge"({ at }) {
    for (const run of ["a2 a3 b2", "a3 a2 b2", "b2 c3 a3"]) await checkRun(at, run);
  },
  async "win-from-an-edge"({ at }) {
    for (const run of ["a1 c1 b2", "b2 b3 a1"]) await checkRun(at, run);
  },
  async "high-and-low"({ steps }) {
    for (const step of steps) await checkScores(step);
  },
  async "score-three"({ game }) {
    deepEqual([newThreats(game), await movesThat("loss", game)], [["c1"], ["a2", "c2"]]);
  },
  async "find-plus-one"({ game, answers }) {
    deepEqual([game.state.legalMoves.length, forks(game)], [5, answers]);
  },
  async "find-the-lowest"({ game }) {
    deepEqual([game.state.turn, (await movesThat("loss", game)).length], ["second", 4]);
  },
  async "win-now"({ game, at }) {
    equal((await at("c1")).state.winner, "first");
    deepEqual([threats(game.state.moves, O), await movesThat("draw", game)], [["c2"], ["c2"]]);
  },
  async "block-now"({ game }) {
    deepEqual([game.state.turn, threats(game.state.moves, X)], ["second", ["a2"]]);
  },
  async "a-fork"({ game, says, marked }) {
    deepEqual(marked(), threats(game.state.moves, X));
    says(`threatens both ${threats(game.state.moves, X).join(" and ")}`);
  },
  async "make-a-fork"({ game }) {
    deepEqual([game.state.turn, threats(game.state.moves, X, "a3")], ["first", ["a2", "b2"]]);
  },
  async "the-corner-trap"({ game, steps }) {
    deepEqual(steps[0].marked(), forks(game, X));
    checkThreats(steps, { 1: O, 2: X });
    equal(steps.at(-1).game.state.winner, "first");
  },
  async "escape-the-trap"({ game }) {
    for (const edge of ["b1", "a2", "c2", "b3"]) {
      const moves = [...game.state.moves, edge];
      const blocks = threats(moves, O);
      ok(blocks.length === 1 && threats(moves, X, blocks[0]).length < 2, edge);
    }
  },
  async "opposite-corner"({ game, marked }) {
    deepEqual(marked(), await movesThat("draw", game));
    deepEqual([await movesThat("draw", game), await movesThat("loss", game)].map(String), ["a3,c1", "a2,b1,b3,c2"]);
  },
  async "answer-a-corner"({ game }) {
    equal((await movesThat("loss", game)).length, 7);
  },
  async "a-perfect-game"({ game }) {
    const replay = await createGame("tic-tac-toe");
    for (const move of game.state.moves) {
      ok((await movesThat("draw", replay)).includes(move), move);
      replay.play(move);
    }
  },
  async "tree-root"({ game, marked }) {
    await checkScores({ game, marked });
    deepEqual([game.state.turn, game.state.legalMoves], ["first", ["b1", "a2", "c3"]]);
  },
  async "tree-draw"({ game, says }) {
    says(`${game.state.moves.at(-1)} scores 0: O blocks at ${threats(game.state.moves, X)}`);
  },
  async "tree-win"({ game, says }) {
    says(`${game.state.moves.at(-1)} scores +1`);
    ok(game.state.over);
  },
  async "tree-loss"({ game, says }) {
    says(`${game.state.moves.at(-1)} scores −1: O wins at ${threats(game.state.moves, O)}`);
  },
  async "sooner-is-better"({ game, marked }) {
    deepEqual([marked(), marked("F")], [["c3"], ["a2", "a3", "c2"]]);
    deepEqual(await movesThat("win", game), ["a2", "a3", "c2", "c3"]);
    for (const fork of ["a2", "a3", "c2"]) ok(threats(game.state.moves, X, fork).length >= 2, fork);
    for (let seed = 0; seed < 20; seed++) equal(await game.choose({ strategy: "unbeatable", seed }), "c3");
  },
  async "punish-the-reply"({ game }) {
    for (const corner of ["c1", "a3"]) {
      const moves = [...game.state.moves, corner];
      const blocked = [...moves, ...threats(moves, X)];
      deepEqual([blocked.length, threats(blocked, X, OPPOSITE[corner]).length], [4, 2]);
    }
  },
});

test("whoever follows the lesson's list never loses, as X or as O", () => {
  const knows = (lesson) => ["win-and-block", "forks", "never-lose"].includes(lesson);
  const advice = ({ moves, next }) =>
    ticTacToeChoices({ size: { columns: 3 }, moves, legalMoves: [...next.keys()] }, knows);
  function follow(node, side) {
    if (node.next.size === 0) return ok(node.score !== [-1, 1][side], `${"XO"[side]} loses ${node.moves}`);
    for (const move of node.moves.length % 2 === side ? advice(node) : node.next.keys())
      follow(node.next.get(move), side);
  }
  for (const side of [X, O]) follow(root, side);
});

test("the lessons' figures are those of the whole game", async (t) => {
  const page = await visit(t, "learn/why-a-draw.html");
  const figures = async (selector) =>
    (await page.locator(selector).allTextContents()).map((text) => Number(text.replace(/\D/g, "")));

  const endings = (score) => [...nodes.values()].filter((node) => node.next.size === 0 && node.score === score).length;
  const games = (node, score) =>
    node.next.size ? sum(node.children, (child) => games(child, score)) : Number(node.score === score);
  const rows = [1, -1, 0].map((score) => [endings(score), games(root, score)]);
  deepEqual(await figures("#positions"), [nodes.size]);
  deepEqual(await figures("#counts td"), [...rows.flat(), ...[0, 1].map((column) => sum(rows, (row) => row[column]))]);

  function visits(prunes) {
    let count = 0;
    function search({ moves, children, score }, alpha, beta) {
      count++;
      if (children.length === 0) return moves.length % 2 === X ? score : -score;
      let best = -Infinity;
      for (const child of children) {
        best = Math.max(best, -search(child, -beta, -Math.max(alpha, best)));
        if (prunes && best >= beta) break;
      }
      return best;
    }
    ok(search(root, -Infinity, Infinity) === 0);
    return count;
  }

  const chance = (node, score) =>
    node.next.size
      ? sum(node.children, (child) => chance(child, score)) / node.next.size
      : Number(node.score === score);
  deepEqual(
    await figures("#random-first, #random-second"),
    [1, -1].map((score) => Math.round(100 * chance(root, score))),
  );

  const replies = [];
  for (const position of ["a1", "b2", "b1"]) {
    const game = await createGame("tic-tac-toe", { position });
    for (const outcome of ["draw", "loss"]) replies.push((await movesThat(outcome, game)).length);
  }
  deepEqual(await figures("#openings td"), replies);

  await page.getByRole("link", { name: "Next: How the computer knows" }).click();
  await page.locator("#pruning").waitFor();
  deepEqual(await figures("#pruning td"), [visits(false), visits(true)]);
});
