/** The matches by link that this device remembers. Each is stored as the link to send. */

/** @import { Correspondence } from "./correspondence.js" */

import { compare, linkFor, otherSeat, readLink } from "./correspondence.js";
import { forget, namesStartingWith, onRemembered, recall, remember } from "./memory.js";

const MATCH = "friend:";
const LAST_PLAYED = "friend";
/** The versions of a match that others have replaced: one link a line, the newest first. */
const REPLACED = "friend-replaced:";
const MOST_REPLACED = 10;

/**
 * What storage would not take, so that there is still a way back while the page is open.
 *
 * @type {Map<string, string>}
 */
const unsavedVersions = new Map();

/**
 * @param {string | null} link One that this device would send.
 * @returns {Promise<Correspondence | undefined>}
 */
async function readOwnLink(link) {
  const sent = await readLink(link ?? "").catch(() => undefined);
  return sent && { ...sent, seat: otherSeat(sent.seat) };
}

/**
 * @param {Correspondence} match
 * @returns {boolean} Whether it was stored.
 */
export function keep(match) {
  const isStored = remember(MATCH + match.id, linkFor(match));
  if (isStored) remember(LAST_PLAYED, match.id);
  return isStored;
}

/**
 * @param {string | null} [id] By default, that of the match last played.
 * @returns {Promise<Correspondence | undefined>}
 */
export function kept(id = recall(LAST_PLAYED)) {
  return readOwnLink(recall(MATCH + id));
}

/**
 * The id of every match, starting with the one last played.
 *
 * @returns {string[]}
 */
export function keptIds() {
  const ids = namesStartingWith(MATCH).map((name) => name.slice(MATCH.length));
  const last = recall(LAST_PLAYED);
  return [...ids.filter((id) => id === last), ...ids.filter((id) => id !== last).sort()];
}

/**
 * The replaced versions that hold a move which the match as it stands does not.
 *
 * @param {Correspondence} match
 * @returns {Promise<Correspondence[]>}
 */
export async function replacedVersions({ id, state }) {
  const links = (unsavedVersions.get(id) ?? recall(REPLACED + id))?.split("\n") ?? [];
  const versions = await Promise.all(links.map(readOwnLink));
  return versions.flatMap((version) =>
    version && ["follows", "differs"].includes(compare(version.state, state)) ? version : [],
  );
}

/**
 * Keeps a way back to a version of a match that is about to be replaced.
 *
 * @param {Correspondence} version
 * @returns {Promise<void>}
 */
export async function keepReplaced(version) {
  const versions = [version, ...(await replacedVersions(version))].slice(0, MOST_REPLACED);
  const links = versions.map(linkFor).join("\n");
  if (remember(REPLACED + version.id, links)) unsavedVersions.delete(version.id);
  else unsavedVersions.set(version.id, links);
}

/**
 * @param {string} id
 * @returns {() => void} Brings the match back, unless its link has been opened again since.
 */
export function forgetMatch(id) {
  const names = [MATCH + id, REPLACED + id, ...(recall(LAST_PLAYED) === id ? [LAST_PLAYED] : [])];
  const values = new Map(names.map((name) => [name, recall(name)]));
  names.forEach(forget);
  unsavedVersions.delete(id);
  return () => values.forEach((value, name) => value !== null && recall(name) === null && remember(name, value));
}

/**
 * Calls back with the id of a match that another tab changes or forgets.
 *
 * @param {(id: string) => void} listener
 * @returns {void}
 */
export function onMatchChanged(listener) {
  onRemembered((name) => name.startsWith(MATCH) && listener(name.slice(MATCH.length)));
}
