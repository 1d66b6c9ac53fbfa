/** Where the position on show can be taken: to a match, to the builder, into a picture, or to someone else. */

/** @import { Goal } from "../../dist/index.js" */
/** @import { Position } from "./subject.js" */

import { createGame } from "../../dist/engine.js";
import { replaceAddress } from "../address.js";
import { find, messageOf } from "../dom.js";
import { uniqueName } from "../games.js";
import { offerPicture } from "../picture-buttons.js";
import { offerLink } from "../sharing.js";
import { siteAddress } from "../site-address.js";
import { fieldsFor } from "./subject.js";

/** @typedef {{ position: Position, goal: Goal }} Exercise */

const STRONGEST = { "dots-and-boxes": "expert", "tic-tac-toe": "unbeatable" };

const problem = find("#position-problem", HTMLElement);

/**
 * @param {string} id
 * @param {string} page
 * @param {Record<string, string> | undefined} fields Without them, the link is disabled.
 * @returns {void}
 */
function point(id, page, fields) {
  const link = find(id, HTMLAnchorElement);
  if (fields) link.href = siteAddress(`${page}?${new URLSearchParams(fields)}`);
  else link.removeAttribute("href");
  link.setAttribute("aria-disabled", String(!fields));
}

/**
 * @param {Position} position
 * @param {string} address What opens this page as it now is.
 * @param {{ exercise?: Exercise | null, original?: string | null }} [more] `exercise` is `null` where there can be none.
 *   `original` is the record of the match that a side line has left, which the history keeps.
 * @returns {Promise<void>}
 */
export async function offerPosition(position, address, { exercise = { position, goal: "win" }, original } = {}) {
  replaceAddress(address, { original });
  offerLink(address, "Have a look at this position.");
  const { game, size, setup, moves } = position;
  const options = { size, setup, position: moves };
  const found = await createGame(game, options).then(
    ({ state }) => ({ isOver: state.over, fault: "" }),
    (error) => ({
      isOver: true,
      fault: `No match can reach this: ${messageOf(error).replace(/^setup=".*?" /s, "it ")}.`,
    }),
  );
  problem.textContent = found.fault;
  offerPicture(found.fault ? undefined : () => [game, { ...options, coordinates: true }]);

  const fields = found.isOver ? undefined : { ...fieldsFor(position), coordinates: "" };
  // The match has a save of its own, so that it outlives a reload and the next one starts afresh.
  const match = { strategy: STRONGEST[game], storage: "session", "storage-key": uniqueName() };
  point("#play", "play.html", fields && { ...fields, ...match });
  const task =
    fields && exercise ? { ...fieldsFor(exercise.position), coordinates: "", goal: exercise.goal } : undefined;
  point("#exercise", "builder.html", task);
}
