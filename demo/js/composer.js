/** A board on which the author moves for both sides to make a position. */

/** @import { EngineState } from "../dist/index.js" */
/** @import { Design } from "./design.js" */

import { createBoard } from "./design.js";

/**
 * @param {HTMLElement} holder
 * @param {Design} design
 * @param {EngineState} start The design's position so far.
 * @param {(position: string) => void} onChange
 * @returns {Promise<void>}
 */
export async function showComposer(holder, design, { size, setup, moves }, onChange) {
  const { marks } = Object.fromEntries(design.attributes);
  const board = createBoard({ ...design, attributes: [] });
  Object.assign(board, { size, setup, marks, opponent: "human", controls: "undo", coordinates: true, storage: "none" });
  holder.replaceChildren(board);
  // Undo stops at a `position`, so the moves are played instead.
  await Promise.allSettled(moves.map((move) => board.play(move)));
  for (const type of /** @type {const} */ (["gamemove", "gameundo"]))
    board.addEventListener(type, ({ detail }) => onChange(detail.state.moves.join(" ")));
}
