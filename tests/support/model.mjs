// Tic-tac-toe between two players, as the random walks expect it.

const ROWS = ["a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3", "b1 b2 b3", "c1 c2 c3", "a1 b2 c3", "c1 b2 a3"];
const SQUARES = ROWS.slice(0, 3).join(" ").split(" ");

/** A function that picks one of some items, the same ones in the same order for a seed. */
export function picker(start) {
  let seed = start * 7919;
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
}

/** What a board must show. It knows the rules, and nothing of storage. */
export class Model {
  moves = [];
  counted = false;

  /** Matches that are given one `tally` count in it together. */
  constructor(tally = { first: 0, second: 0, draws: 0 }) {
    this.tally = tally;
  }

  get free() {
    return SQUARES.filter((square) => !this.moves.includes(square));
  }

  get result() {
    const last = this.moves.filter((_, index) => (this.moves.length - index) % 2 === 1);
    if (ROWS.some((row) => row.split(" ").every((square) => last.includes(square))))
      return this.moves.length % 2 ? "first" : "second";
    return this.moves.length === 9 ? "draws" : null;
  }

  play(move) {
    this.moves.push(move);
    if (!this.result || this.counted) return;
    this.tally[this.result]++;
    this.counted = true;
  }

  restart() {
    [this.moves, this.counted] = [[], false];
  }
}
