// A tic-tac-toe player who does what the lessons say, and nothing more. It shares no code with the opponents.

const OPPOSITE = { a1: "c3", c3: "a1", c1: "a3", a3: "c1" };
const rowsBySide = new Map();

function rowsOf(side) {
  if (rowsBySide.has(side)) return rowsBySide.get(side);
  const rows = [];
  for (let start = 0; start < side * side; start++) {
    for (const [right, down] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      const cells = Array.from({ length: Math.min(side, 4) }, (_, step) => [
        (start % side) + step * right,
        Math.floor(start / side) + step * down,
      ]);
      if (cells.flat().every((at) => at >= 0 && at < side)) rows.push(cells.map(([x, y]) => "abcde"[x] + (y + 1)));
    }
  }
  return rowsBySide.set(side, rows).get(side);
}

/** The free squares that would complete a row for a player (0 for X, 1 for O), were they also to hold `extra`. */
export function threats(side, moves, player, extra) {
  const own = [...moves.filter((_, index) => index % 2 === player), extra];
  const gaps = rowsOf(side).map((row) => row.filter((square) => !own.includes(square)));
  return [...new Set(gaps.filter((gap) => gap.length === 1 && !moves.includes(gap[0])).flat())].sort();
}

/** The free squares from which threats, each with one forced reply, lead the player to move to a fork. */
function runs(side, moves, free) {
  const own = moves.length % 2;
  const blocks = threats(side, moves, 1 - own);
  if (blocks.length > 1) return [];
  return (blocks.length > 0 ? blocks : free).filter((square) => {
    const made = threats(side, moves, own, square);
    if (made.length !== 1) return made.length > 1;
    const rest = free.filter((other) => other !== square && other !== made[0]);
    return runs(side, [...moves, square, made[0]], rest).length > 0;
  });
}

/** The free squares that lie on the most rows that the opponent has not spoilt. Own marks make a row count more. */
function roomiest(side, moves, free) {
  const own = moves.length % 2;
  const open = rowsOf(side).filter((row) => row.every((square) => moves.indexOf(square) % 2 !== 1 - own));
  const weight = (square) =>
    open.flatMap((row) => (row.includes(square) ? row.filter((at) => at === square || moves.includes(at)) : [])).length;
  const most = Math.max(...free.map(weight));
  return free.filter((square) => weight(square) === most);
}

/** The moves that are equally good to someone who has had the lessons for which `knows(name)` is true. */
export function ticTacToeChoices({ size: { columns: side }, moves, legalMoves: free }, knows) {
  const [own, other] = [moves.length % 2, 1 - (moves.length % 2)];
  const forks = (player) => free.filter((square) => threats(side, moves, player, square).length >= 2);
  const forcesSafely = (square) => threats(side, moves, own, square).some((block) => !forks(other).includes(block));
  const steps = [
    ["win-and-block", () => threats(side, moves, own)],
    ["win-and-block", () => threats(side, moves, other)],
    ["forks", () => forks(own)],
    ["runs-of-threats", () => (side > 3 ? runs(side, moves, free) : [])],
    ["never-lose", () => (forks(other).length > 1 ? free.filter(forcesSafely) : forks(other))],
    ["runs-of-threats", () => (side > 3 ? roomiest(side, moves, free) : [])],
    ["forks", () => free.filter((square) => square === "b2")],
    ["never-lose", () => free.filter((square) => moves.indexOf(OPPOSITE[square]) % 2 === other)],
    ["forks", () => free.filter((square) => square in OPPOSITE)],
  ];
  for (const [lesson, step] of steps) {
    const squares = knows(lesson) ? step() : [];
    if (squares.length > 0) return squares;
  }
  return free;
}
