/** A board on which the author moves for both sides to make a position. */

/** @import { Design } from "./design.js" */

import { createGame } from "../dist/engine.js";
import { createBoard } from "./design.js";

/**
 * Puts the board in `holder`. There is none while the typed position has a fault, because its first move would
 * replace that text.
 *
 * @param {HTMLElement} holder
 * @param {Design} design
 * @param {(position: string) => void} onChange
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function showComposer(holder, design, onChange, signal) {
  const { size, position, marks } = Object.fromEntries(design.attributes);
  const typed = await createGame(design.game, { size, position }).catch(() => undefined);
  if (signal.aborted) return;
  if (!typed) return holder.replaceChildren("Put the position right, or clear it, to play on from it.");

  const board = createBoard({ ...design, attributes: [] });
  Object.assign(board, { size, marks, opponent: "human", controls: "undo", coordinates: true, storage: "none" });
  holder.replaceChildren(board);
  // Undo stops at a `position`, so the moves are played instead.
  await Promise.allSettled(typed.state.moves.map((move) => board.play(move)));
  for (const type of /** @type {const} */ (["gamemove", "gameundo"]))
    board.addEventListener(type, ({ detail }) => onChange(detail.state.moves.join(" ")));
}
