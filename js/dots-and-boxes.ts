import { define } from "./element/define.js";
import { GameElement } from "./element/game-element.js";
import type { Kind } from "./element/kind.js";
import { common } from "./messages/common.js";
import { dots } from "./messages/dots.js";
import shared from "./styles/shared.css";
import chains from "./styles/chains.css";
import own from "./styles/dots.css";
import type { DotsAndBoxesStrategy } from "./types.js";

export * from "./shared.js";

const KIND: Kind = {
  tag: "dots-and-boxes",
  prefix: "dots",
  english: { ...common, ...dots },
  css: shared + own + chains,
};

/**
 * Dots and boxes, against the computer or for two players.
 *
 * @tagname dots-and-boxes
 *
 * @cssprop --pg-dot - The colour of the dots.
 *
 * @csspart line - The button of a line.
 * @csspart stroke - What is seen of a line; also `one`, `two` or `free`, and `newest`.
 * @csspart box - A box; also `one`, `two` or `free`.
 * @csspart dot - A dot.
 * @csspart chain - In a review: the band through a chain, and its length.
 * @csspart loop - The same for a loop.
 * @csspart score - A player's count of boxes.
 */
class DotsAndBoxes extends GameElement<DotsAndBoxesStrategy> {
  constructor() {
    super(KIND);
  }
}

export type DotsAndBoxesElement = DotsAndBoxes;
export const DotsAndBoxesElement = define("dots-and-boxes", DotsAndBoxes);

declare global {
  interface HTMLElementTagNameMap {
    "dots-and-boxes": DotsAndBoxesElement;
  }
}
