/** The editor's board: a button for each line, box or square, with one tab stop and the arrow keys between them. */

/** @import { Place, Placement } from "./placement.js" */

import { create } from "./dom.js";
import { placesOf } from "./placement.js";

/** What each game calls its two sides, and the letter that stands for each. */
export const SIDES = {
  "dots-and-boxes": { first: { name: "Player 1", letter: "1" }, second: { name: "Player 2", letter: "2" } },
  "tic-tac-toe": { first: { name: "X", letter: "X" }, second: { name: "O", letter: "O" } },
};

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} element
 * @param {number} x In half boxes, where -1 is the margin.
 * @param {number} y
 * @returns {HTMLElement}
 */
function placed(element, x, y) {
  element.style.gridArea = `${y + 2} / ${x + 2}`;
  return element;
}

/**
 * The dots, and the names of the columns and rows.
 *
 * @param {Placement} placement
 * @returns {HTMLElement[]}
 */
function scenery({ game, size }) {
  const hasDots = game === "dots-and-boxes";
  /** @type {(count: number) => number[]} */
  const steps = (count) => Array.from({ length: count + Number(hasDots) }, (_, index) => 2 * index + Number(!hasDots));
  /** @type {(className: string, text?: string) => HTMLElement} */
  const span = (className, text = "") => create("span", { className }, text);
  const [across, down] = [steps(size.columns), steps(size.rows)];
  const all = [
    ...across.map((x, index) => placed(span("coordinate", String.fromCharCode(97 + index)), x, -1)),
    ...down.map((y, index) => placed(span("coordinate", String(index + 1)), -1, y)),
    ...(hasDots ? across.flatMap((x) => down.map((y) => placed(span("dot"), x, y))) : []),
  ];
  for (const element of all) element.setAttribute("aria-hidden", "true");
  return all;
}

export class EditorBoard {
  element = create("div", { className: "editor-board" });
  /** @type {Map<HTMLElement, Place>} */
  #places = new Map();
  /** The game and the size that the buttons were made for. */
  #shape = "";

  /** @param {(place: Place) => void} onPress */
  constructor(onPress) {
    this.element.setAttribute("role", "toolbar");
    this.element.setAttribute("aria-label", "Position to edit");
    this.element.addEventListener("click", ({ target }) => {
      const place = this.#places.get(/** @type {HTMLElement} */ (target));
      if (place) onPress(place);
    });
    this.element.addEventListener("focusin", ({ target }) => {
      for (const button of this.#places.keys()) button.tabIndex = button === target ? 0 : -1;
    });
    this.element.addEventListener("keydown", (event) => this.#step(event));
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const [arrow, from] = [ARROWS[event.key], this.#places.get(/** @type {HTMLElement} */ (event.target))];
    if (!arrow || !from || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // The next place is one half box away, or two if a dot or a gap is between.
    const [next] = [1, 2].flatMap((distance) =>
      [...this.#places].filter(
        ([, { x, y }]) => x === from.x + distance * arrow[0] && y === from.y + distance * arrow[1],
      ),
    );
    next?.[0].focus();
  }

  /** @param {Placement} placement */
  #build(placement) {
    const { game, size } = placement;
    this.#places = new Map(
      placesOf(placement).map((place, index) => {
        const button = create("button", { type: "button", className: place.shape, tabIndex: index === 0 ? 0 : -1 });
        return [placed(button, place.x, place.y), place];
      }),
    );
    this.element.dataset.game = game;
    this.element.style.setProperty("--columns", String(size.columns));
    this.element.style.setProperty("--rows", String(size.rows));
    this.element.replaceChildren(...this.#places.keys(), ...scenery(placement));
  }

  /** @param {Placement} placement */
  show(placement) {
    const { game, size, lines, owners } = placement;
    const shape = `${game} ${size.columns}x${size.rows}`;
    if (shape !== this.#shape) this.#build(placement);
    this.#shape = shape;
    for (const [button, { name, shape }] of this.#places) {
      if (shape !== "cell") {
        button.setAttribute("aria-label", `Line ${name}`);
        button.setAttribute("aria-pressed", String(lines.has(name)));
        continue;
      }
      const owner = owners.get(name);
      const side = owner && SIDES[game][owner];
      const [noun, unowned] = game === "dots-and-boxes" ? ["Box", "open"] : ["Square", "empty"];
      button.setAttribute("aria-label", `${noun} ${name}, ${side?.name ?? unowned}`);
      button.dataset.owner = owner ?? "";
      button.textContent = side?.letter ?? "";
    }
  }
}
