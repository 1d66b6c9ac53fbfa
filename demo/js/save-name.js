/** The `storage-key` that the builder gives a board. */

/** @import { Design } from "./design.js" */

import { rowOf } from "./published.js";

/**
 * The same draft, game and title always give the same name, so code that is copied again finds its visitors' saves.
 * A change of theme or controls keeps the name. Another position or title is another board, with its own save.
 *
 * @param {Design} design
 * @param {string} draftName
 * @returns {string}
 */
export function saveName({ game, attributes }, draftName) {
  const defining = attributes.filter(([name]) => name === "label" || rowOf(game, name)?.isGameAttribute);
  // The 64-bit FNV-1a hash. The browser's own digests are missing on a page that is not served securely.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify([draftName, game, defining])))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36).slice(-8);
}

/**
 * The design with a save of its own. Links all have one path, and so do many lessons, so without a key two boards
 * with the same position would share a match.
 *
 * @param {Design} design
 * @param {string} name
 * @returns {Design}
 */
export function withOwnSave(design, name) {
  const { readonly, storage, "storage-key": chosen } = Object.fromEntries(design.attributes);
  if (readonly !== undefined || storage === "none" || chosen) return design;
  return { ...design, attributes: [...design.attributes, ["storage-key", name]] };
}
