/** A position as an editor holds it: what stands on the board and who is to move, with no history. */

/** @import { EngineState, GameName, Seat, Size } from "../dist/index.js" */

/**
 * @typedef {object} Placement
 * @property {GameName} game
 * @property {Size} size
 * @property {Set<string>} lines The drawn lines, such as `a1-b1`.
 * @property {Map<string, Seat>} owners Of each closed box, or each marked square.
 * @property {Seat} turn
 */

/**
 * A line, a box or a square. `x` and `y` count half boxes from the top left corner, so a box has two odd numbers.
 *
 * @typedef {{ name: string, shape: "across" | "down" | "cell", x: number, y: number }} Place
 */

/**
 * @param {number} x
 * @param {number} y
 * @returns {Place}
 */
function placeAt(x, y) {
  /** @type {(across: number, down: number) => string} */
  const point = (across, down) => `${String.fromCharCode(97 + Math.floor(across / 2))}${Math.floor(down / 2) + 1}`;
  if (x % 2 && y % 2) return { name: point(x, y), shape: "cell", x, y };
  if (x % 2) return { name: `${point(x, y)}-${point(x + 1, y)}`, shape: "across", x, y };
  return { name: `${point(x, y)}-${point(x, y + 1)}`, shape: "down", x, y };
}

/**
 * @param {Pick<Placement, "game" | "size">} board
 * @returns {Place[]} In reading order.
 */
export function placesOf({ game, size }) {
  const places = [];
  for (let y = 0; y <= 2 * size.rows; y += 1)
    for (let x = 0; x <= 2 * size.columns; x += 1) if (x % 2 || y % 2) places.push(placeAt(x, y));
  return places.filter(({ shape }) => game === "dots-and-boxes" || shape === "cell");
}

/**
 * @param {Place} box
 * @returns {string[]}
 */
function sidesOf({ x, y }) {
  return [placeAt(x, y - 1), placeAt(x - 1, y), placeAt(x + 1, y), placeAt(x, y + 1)].map(({ name }) => name);
}

/**
 * Drops what is off the board, and gives an owner to exactly the boxes that are closed.
 *
 * @param {Placement} placement
 * @returns {Placement}
 */
export function tidy(placement) {
  const places = placesOf(placement);
  const lines = new Set(places.map(({ name }) => name).filter((name) => placement.lines.has(name)));
  /** @type {(cell: Place) => boolean} */
  const isOwned = (cell) =>
    placement.game === "dots-and-boxes"
      ? sidesOf(cell).every((side) => lines.has(side))
      : placement.owners.has(cell.name);
  const owned = places.filter((place) => place.shape === "cell" && isOwned(place));
  return {
    ...placement,
    lines,
    owners: new Map(owned.map(({ name }) => [name, placement.owners.get(name) ?? "first"])),
  };
}

/**
 * @param {EngineState} state
 * @returns {Placement}
 */
export function placementOf({ game, size, owners, turn }) {
  const taken = Object.entries(owners);
  const cells = /** @type {[string, Seat][]} */ (taken.filter(([name]) => !name.includes("-")));
  const lines = taken.map(([name]) => name).filter((name) => name.includes("-"));
  return { game, size, lines: new Set(lines), owners: new Map(cells), turn: turn === "second" ? turn : "first" };
}

/**
 * A click draws or clears a line, closes a box or changes its owner, and turns a square to X, to O and to empty.
 *
 * @param {Placement} placement
 * @param {Place} place
 * @returns {Placement}
 */
export function press(placement, place) {
  const [lines, owners] = [new Set(placement.lines), new Map(placement.owners)];
  const owner = owners.get(place.name);
  if (place.shape !== "cell") {
    if (!lines.delete(place.name)) lines.add(place.name);
  } else if (placement.game === "tic-tac-toe" && owner === "second") {
    owners.delete(place.name);
  } else {
    owners.set(place.name, owner === "first" ? "second" : "first");
    for (const side of sidesOf(place)) lines.add(side);
  }
  return tidy({ ...placement, lines, owners });
}

/**
 * Which lines each start has drawn.
 *
 * @type {Record<"empty" | "swedish" | "icelandic", (line: Place, size: Size) => boolean>}
 */
const STARTS = {
  empty: () => false,
  swedish: ({ x, y }, { columns, rows }) => x === 0 || y === 0 || x === 2 * columns || y === 2 * rows,
  icelandic: ({ x, y }, { rows }) => x === 0 || y === 2 * rows,
};

/**
 * @param {Pick<Placement, "game" | "size">} board
 * @param {keyof STARTS} start
 * @returns {Placement}
 */
export function startingPlacement({ game, size }, start = "empty") {
  const drawn = placesOf({ game, size }).filter((place) => STARTS[start](place, size));
  return { game, size, lines: new Set(drawn.map(({ name }) => name)), owners: new Map(), turn: "first" };
}

/**
 * @param {Placement} placement
 * @returns {Seat} The side with fewer marks, and X on a tie.
 */
export function likelyTurn({ owners }) {
  const crosses = [...owners.values()].filter((owner) => owner === "first").length;
  return 2 * crosses > owners.size ? "second" : "first";
}

/**
 * @param {Placement} placement
 * @returns {string} A value of the `setup` attribute, which is empty for the usual start.
 */
export function writeSetup({ game, lines, owners, turn }) {
  if (lines.size + owners.size === 0 && turn === "first") return "";
  const sides = game === "tic-tac-toe" ? { first: "x", second: "o" } : { first: "first", second: "second" };
  return [...lines, ...[...owners].map(([name, owner]) => `${name}=${sides[owner]}`), `turn=${sides[turn]}`].join(" ");
}
