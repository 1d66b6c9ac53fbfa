// A dots-and-boxes player who does what the lessons say, and nothing more. It shares no code with the opponents.

const dot = (x, y) => "abcdefgh"[x] + (y + 1);

/** A position is the set of its undrawn lines. */
export class Board {
  constructor({ columns, rows }) {
    this.dots = (columns + 1) * (rows + 1);
    this.boxesBy = new Map();
    for (let index = 0; index < columns * rows; index++) {
      const [x, y] = [index % columns, Math.floor(index / columns)];
      const [a, b, c, d] = [dot(x, y), dot(x + 1, y), dot(x, y + 1), dot(x + 1, y + 1)];
      const sides = [`${a}-${b}`, `${c}-${d}`, `${a}-${c}`, `${b}-${d}`];
      for (const line of sides) this.boxesBy.set(line, [...(this.boxesBy.get(line) ?? []), sides]);
    }
  }

  /** How many of the boxes beside a line have this many undrawn sides. */
  beside(free, line, undrawn) {
    return this.boxesBy.get(line).filter((sides) => sides.filter((side) => free.has(side)).length === undrawn).length;
  }

  captures(free) {
    return [...free].filter((line) => this.beside(free, line, 1));
  }

  safeLines(free) {
    return [...free].filter((line) => !this.beside(free, line, 1) && !this.beside(free, line, 2));
  }

  /** Takes every box on offer. `lines` is how many lines that took. */
  takeAll(free) {
    const taken = { boxes: 0, lines: 0, rest: new Set(free) };
    for (let line; ([line] = this.captures(taken.rest))[0]; taken.lines++) {
      taken.boxes += this.beside(taken.rest, line, 1);
      taken.rest.delete(line);
    }
    return taken;
  }

  /** What a line gives away. The last line of a loop, unlike that of a chain, takes two boxes. */
  gift(free, line) {
    const { boxes, lines, rest } = this.takeAll(without(free, line));
    const isMiddleCut = boxes === 2 && this.beside(free, line, 2) === 2;
    return { line, boxes, rest, isLoop: boxes >= 4 && lines < boxes, isMiddleCut };
  }

  gifts(free) {
    return [...free].map((line) => this.gift(free, line));
  }

  /** The long chains that are opened if every player from here gives the least. */
  longChains(free) {
    if (free.size === 0) return 0;
    const [{ boxes, isLoop, rest }] = least(this.gifts(free), (gift) => gift.boxes);
    return Number(boxes >= 3 && !isLoop) + this.longChains(rest);
  }
}

function without(free, line) {
  const rest = new Set(free);
  rest.delete(line);
  return rest;
}

function least(items, cost) {
  const lowest = Math.min(...items.map(cost));
  return items.filter((item) => cost(item) === lowest);
}

/** The lines that hand back all that is on offer, if only long chains and loops would be left. */
function handBacks(board, free, knows) {
  const offer = board.takeAll(free);
  const isWorthIt = (offer.boxes === 2 || (offer.boxes === 4 && knows("loops"))) && offer.rest.size > offer.boxes + 1;
  if (!isWorthIt || board.gifts(offer.rest).some(({ boxes }) => boxes < 3)) return [];
  return [...free].filter((line) => {
    const { boxes, lines } = board.takeAll(without(free, line));
    return !offer.rest.has(line) && !board.beside(free, line, 1) && boxes === offer.boxes && lines * 2 === boxes;
  });
}

/** Takes a stray box before one of a chain, so that the chain's last two are still there to hand back. */
function nextCaptures(board, free) {
  return least(board.captures(free), (line) => board.beside(free, line, 2));
}

function smallestGifts(board, free, knows) {
  return least(board.gifts(free), ({ boxes, isLoop, isMiddleCut }) => {
    if (knows("loops") && isLoop) return 2.5 + boxes / 100;
    return knows("handing-back-two") && isMiddleCut ? 1.5 : boxes;
  }).map(({ line }) => line);
}

/** A learner tries out the safe lines in their head only when this few are left. */
const COUNTS_FROM = 7;

/** Whether the count of long chains comes out right for the side to move, if both sides draw only safe lines. */
function getsCount(board, free, wantsEven, known) {
  const key = `${wantsEven} ${[...free]}`;
  if (!known.has(key)) {
    const safe = board.safeLines(free);
    const isEven = () => (board.dots + board.longChains(free)) % 2 === 0;
    const getsIt = (line) => !getsCount(board, without(free, line), !wantsEven, known);
    known.set(key, safe.length > 0 ? safe.some(getsIt) : isEven() === wantsEven);
  }
  return known.get(key);
}

function quietLines(board, free, wantsEven, knows) {
  const safe = board.safeLines(free);
  if (!knows("counting-chains") || safe.length > COUNTS_FROM) return safe;
  const known = new Map();
  const leavesRightCount = (rest) => !getsCount(board, rest, !wantsEven, known);
  const right = safe.filter((line) => leavesRightCount(without(free, line)));
  if (right.length > 0) return right;
  // After a sacrifice the opponent takes the boxes, and is still the one to move.
  const offers = knows("sacrifices") ? board.gifts(free).filter((gift) => gift.boxes === 1 || gift.isMiddleCut) : [];
  const sacrifices = offers.filter(({ rest }) => leavesRightCount(rest));
  return sacrifices.length > 0 ? least(sacrifices, (gift) => gift.boxes).map(({ line }) => line) : safe;
}

/** The moves that are equally good to someone who has had the lessons for which `knows(name)` is true. */
export function dotsChoices({ size, legalMoves, turn }, knows) {
  const [board, free] = [new Board(size), new Set(legalMoves)];
  if (board.captures(free).length > 0) {
    const declines = knows("handing-back-two") ? handBacks(board, free, knows) : [];
    return declines.length > 0 ? declines : nextCaptures(board, free);
  }
  if (!knows("safe-lines")) return legalMoves;
  if (board.safeLines(free).length > 0) return quietLines(board, free, turn === "first", knows);
  return knows("giving-the-least") ? smallestGifts(board, free, knows) : legalMoves;
}
