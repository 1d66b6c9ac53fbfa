/**
 * Bytes as text that survives being mailed: a marker, a version, and base 32 with a length and a checksum.
 * docs/homework-formats.md gives the layout.
 */

import { base32crockford } from "@scure/base";
import CRC32 from "crc-32";

/** Five bytes are eight letters, so whole groups need no padding. */
const GROUP_BYTES = 5;
const GROUP_LETTERS = 8;
const LENGTH_BYTES = 2;
const CHECK_BYTES = 4;
/** More than twice the longest link or code, to leave room for quoting. */
const FURTHEST_END = 30_000;

/** What mail programs put inside a long word, and that has letters or digits of its own. */
const MAIL_MARKUP = /=20|=0[AD]|%20|%0[AD]|&(?:gt|nbsp|#8203);|<\/?(?:w?br|div|p)\b[^<>]{0,200}>/gi;

/**
 * @typedef {object} Found
 * @property {number} version
 * @property {number} index Where it starts in the text.
 * @property {Uint8Array} bytes As many as could be read.
 * @property {"cut off" | "altered" | null} fault
 */

/**
 * @param {Uint8Array} bytes
 * @returns {number}
 */
export function checksum(bytes) {
  return CRC32.buf(bytes) >>> 0;
}

/**
 * @param {string} marker Three letters. One is a U, which base 32 lacks, so that no marker turns up inside a body.
 * @param {number} version
 * @param {Uint8Array} bytes
 * @param {string} [separator] What goes between groups of eight letters.
 * @returns {string}
 */
export function seal(marker, version, bytes, separator = "") {
  const end = LENGTH_BYTES + bytes.length;
  const sealed = new Uint8Array(Math.ceil((end + CHECK_BYTES) / GROUP_BYTES) * GROUP_BYTES);
  const view = new DataView(sealed.buffer);
  view.setUint16(0, bytes.length);
  sealed.set(bytes, LENGTH_BYTES);
  view.setUint32(end, checksum(sealed.subarray(0, end)));
  return `${marker}${version}-${base32crockford.encode(sealed).match(/.{8}/g)?.join(separator)}`;
}

/**
 * @param {string} letters
 * @param {number} count How many bytes are wanted.
 * @returns {Uint8Array}
 */
function decode(letters, count) {
  const groups = Math.min(Math.ceil(count / GROUP_BYTES), Math.floor(letters.length / GROUP_LETTERS));
  return base32crockford.decode(letters.slice(0, groups * GROUP_LETTERS));
}

/**
 * @param {string} body What follows a marker. It may run on into other text.
 * @returns {Pick<Found, "bytes" | "fault">}
 */
function unseal(body) {
  const plain = body.replace(MAIL_MARKUP, "").toUpperCase();
  // A handwritten V is easily read as a U.
  const letters = plain.replace(/[^0-9A-Z]/g, "").replaceAll("U", "V");
  const [high = 0, low = 0] = decode(letters, LENGTH_BYTES);
  const end = LENGTH_BYTES + high * 256 + low;
  const sealed = decode(letters, end + CHECK_BYTES);
  const bytes = sealed.slice(LENGTH_BYTES, end);
  if (sealed.length < end + CHECK_BYTES) return { bytes, fault: "cut off" };
  const isWhole = new DataView(sealed.buffer, sealed.byteOffset).getUint32(end) === checksum(sealed.subarray(0, end));
  return { bytes, fault: isWhole ? null : "altered" };
}

/**
 * Everything in a text that starts with this marker, however it has been wrapped, quoted or recased.
 *
 * @param {string} marker
 * @param {string} typed
 * @returns {Generator<Found>}
 */
export function* findSealed(marker, typed) {
  // Only the full-width forms are changed, one for one, so that each index stays true.
  const text = typed.replace(/[！-～]/g, (sign) => sign.normalize("NFKC"));
  const start = new RegExp([...marker, "(\\d)", "\\p{Pd}"].join("[\\s>|=\\p{Cf}]{0,40}"), "giu");
  const starts = [...text.matchAll(start)];
  for (const [place, { 0: opening, 1: version, index }] of starts.entries()) {
    const end = Math.min(starts[place + 1]?.index ?? text.length, index + FURTHEST_END);
    yield { version: Number(version), index, ...unseal(text.slice(index + opening.length, end)) };
  }
}
