import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { checkLesson, createGame, movesThat } from "./lesson.mjs";
import { visit } from "./site.mjs";

const ROWS = ["a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a1 b2 c3", "c1 b2 a3"].map(
  (row) => row.split(" "),
);
const OPPOSITE = { a1: "c3", c3: "a1", c1: "a3", a3: "c1" };
const [X, O] = [0, 1];

const marks = (moves, side) => moves.filter((_, index) => index % 2 === side);

/** The free squares that would complete a row for a side, were it also to hold `extra`. */
function threats(moves, side, extra) {
  const own = [...marks(moves, side), extra];
  const missing = ROWS.map((row) => row.filter((square) => !own.includes(square)));
  return [...new Set(missing.filter((gap) => gap.length === 1 && !moves.includes(gap[0])).flat())].sort();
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

checkLesson("tic-tac-toe", {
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
  async "the-corner-trap"({ game }) {
    const { moves } = game.state;
    deepEqual([threats(moves.slice(0, 4), O), threats(moves.slice(0, 5), X).length], [["a3"], 2]);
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
    for (const [outcome, score] of Object.entries({ win: "+1", draw: "0", loss: "−1" }))
      deepEqual(marked(score), await movesThat(outcome, game));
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
  function advice({ moves, next }) {
    const [free, own, other] = [[...next.keys()], moves.length % 2, 1 - (moves.length % 2)];
    const forks = (side) => free.filter((square) => threats(moves, side, square).length >= 2);
    const forcesSafely = (square) => threats(moves, own, square).some((block) => !forks(other).includes(block));
    return [
      threats(moves, own),
      threats(moves, other),
      forks(own),
      forks(other).length > 1 ? free.filter(forcesSafely) : forks(other),
      free.filter((square) => square === "b2"),
      free.filter((square) => marks(moves, other).includes(OPPOSITE[square])),
      free.filter((square) => square in OPPOSITE),
      free,
    ].find((squares) => squares.length > 0);
  }
  function follow(node, side) {
    if (node.next.size === 0) return ok(node.score !== [-1, 1][side], `${"XO"[side]} loses ${node.moves}`);
    for (const move of node.moves.length % 2 === side ? advice(node) : node.next.keys())
      follow(node.next.get(move), side);
  }
  for (const side of [X, O]) follow(root, side);
});

test("the lesson's figures are those of the whole game", async (t) => {
  const page = await visit(t, "learn-tic-tac-toe.html");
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
  deepEqual(await figures("#pruning td"), [visits(false), visits(true)]);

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
});
