/** The lines or squares of a board, and their turns and mirror images. Links and codes depend on the orders here. */

/** @import { Homework, Start, Task } from "./model.js" */

import { tasksOf } from "./model.js";

/** @typedef {[x: number, y: number]} Point */

/** @type {(point: Point) => string} */
const nameOf = ([x, y]) => String.fromCharCode(97 + x) + (y + 1);

/** @type {(name: string) => Point} */
const pointOf = (name) => [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];

/**
 * @param {Pick<Start, "game" | "size">} board
 * @returns {string[]}
 */
export function placesOf({ game, size: { columns, rows } }) {
  const places = [];
  for (let y = 0; y <= rows; y++) {
    for (let x = 0; x <= columns; x++) {
      if (game === "tic-tac-toe") {
        if (x < columns && y < rows) places.push(nameOf([x, y]));
      } else {
        if (x < columns) places.push(`${nameOf([x, y])}-${nameOf([x + 1, y])}`);
        if (y < rows) places.push(`${nameOf([x, y])}-${nameOf([x, y + 1])}`);
      }
    }
  }
  return places;
}

/**
 * @param {Start} start
 * @returns {string[]}
 */
export function freePlaces(start) {
  const taken = new Set([...start.position, ...start.setup.split(/[ =]/)]);
  return placesOf(start).filter((place) => !taken.has(place));
}

/**
 * @template {Start} Turned
 * @param {Turned} start
 * @param {number} symmetry From 0 to 7: 1 mirrors left and right, 2 top and bottom, and 4 the diagonal of a square board.
 * @returns {Turned}
 */
export function turned(start, symmetry) {
  const { columns, rows } = start.size;

  /**
   * @param {string} name
   * @param {number} extent 0 for a dot, and 1 for a box or a square.
   * @returns {string}
   */
  function turnPoint(name, extent) {
    const [x, y] = pointOf(name);
    const [across, down] = [symmetry & 1 ? columns - extent - x : x, symmetry & 2 ? rows - extent - y : y];
    return nameOf(symmetry & 4 && columns === rows ? [down, across] : [across, down]);
  }

  /** @type {(word: string) => string} A line, a square, or a box or square with its owner. */
  const turnWord = (word) =>
    word.includes("-")
      ? word
          .split("-")
          .map((dot) => turnPoint(dot, 0))
          .sort()
          .join("-")
      : word.replace(/^[a-h]\d/, (name) => turnPoint(name, 1));

  return { ...start, setup: start.setup.split(" ").map(turnWord).join(" "), position: start.position.map(turnWord) };
}

/**
 * The tasks as one pupil sees them. Each has three bits of the pupil's number to itself, as far as they go, so that
 * neighbours who share one task's turn are unlikely to share the next.
 *
 * @param {Homework} homework
 * @param {number} pupil
 * @returns {Task[]}
 */
export function tasksFor(homework, pupil) {
  return tasksOf(homework).map((task, index) =>
    homework.isTurned ? turned(task, (pupil >>> ((index % 10) * 3)) & 7) : task,
  );
}
