/** What a snippet shows until its script has arrived: the board's picture, in a frame of the card's own size. */

/** @import { PictureOptions } from "../dist/engine.js" */
/** @import { GameElement } from "../dist/index.js" */
/** @import { Design } from "./design.js" */

import { toSVG } from "../dist/engine.js";
import { find } from "./dom.js";

/** @typedef {{ above: number, beside: number, below: number }} Frame The card's room round its board, in em. */

/** The card is measured at its greatest width, which is 26em. */
const FONT_SIZE = 16;
const WIDTH = 26 * FONT_SIZE;

/** @type {Record<string, PictureOptions["theme"]>} */
const PICTURE_THEMES = { arcade: "dark", ink: "ink" };

/**
 * @param {Design} design
 * @returns {PictureOptions}
 */
export function pictureOptions({ attributes }) {
  const { size, setup, position, record, marks, coordinates, label } = Object.fromEntries(attributes);
  return { ...(record ? { record } : { size, setup, position }), marks, coordinates: coordinates !== undefined, label };
}

/**
 * Lays a card out as a page would, whatever this window's size, and puts it back before anything is painted.
 *
 * @param {GameElement} board One that is ready, and that nobody has used yet.
 * @param {HTMLElement} stage What holds it, which may be hidden.
 * @returns {Frame}
 */
export function measureFrame(board, stage) {
  const wasHidden = stage.hidden;
  stage.hidden = false;
  stage.style.cssText = `width: ${WIDTH}px; font-size: ${FONT_SIZE}px; --pg-fit: none`;
  /** @type {(part: string) => DOMRect} */
  const boxOf = (part) => find(`[part~=${part}]`, HTMLElement, board.shadowRoot ?? board).getBoundingClientRect();
  const [outer, inner] = [boxOf("game"), boxOf("board")];
  stage.style.cssText = "";
  stage.hidden = wasHidden;

  /** @type {(pixels: number) => number} The frame's border takes one pixel. */
  const inEm = (pixels) => Number(((pixels - 1) / FONT_SIZE).toFixed(2));
  const beside = inEm(Math.min(inner.left - outer.left, FONT_SIZE));
  return { above: inEm(inner.top - outer.top), beside, below: inEm(outer.bottom - inner.bottom) };
}

/**
 * A series of puzzles has no position until it runs, so its picture is the empty board.
 *
 * @param {Design} design One that the element accepts.
 * @param {Frame} frame
 * @returns {Promise<string>} One line of HTML.
 */
export async function makeFallback(design, { above, beside, below }) {
  const text = await toSVG(design.game, { ...pictureOptions(design), theme: PICTURE_THEMES[design.theme] });
  const svg = find("svg", SVGSVGElement, new DOMParser().parseFromString(text, "image/svg+xml"));
  const { width, height } = svg.viewBox.baseVal;
  const style = [
    "display: block; box-sizing: content-box; margin: auto; height: auto",
    `width: calc(min(100%, 26em) - ${2 * beside}em - 2px)`,
    // A tall board is as high as a square one, and narrower.
    `aspect-ratio: ${Math.max(width, height)} / ${height}`,
    `padding: ${above}em ${beside}em ${below}em`,
    "border: 1px solid #8884; border-radius: 1.1em",
    // On a page that also links pencil-games.css, the frame covers that style sheet's card.
    "grid-area: 1 / 1 / 4 / 4",
  ];
  svg.setAttribute("style", style.join("; "));
  return svg.outerHTML.replaceAll("\n", "");
}
