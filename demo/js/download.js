/** A browser reads the file some time after the click, so its address has to outlive the call. */
const ADDRESS_LIFETIME = 60_000;

/**
 * Saves a file on the visitor's device.
 *
 * @param {string} name
 * @param {Blob} contents
 * @returns {void}
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFETIME);
}

/**
 * A name that every system allows for a file.
 *
 * @param {string} title
 * @param {string} extension
 * @returns {string}
 */
export function fileName(title, extension) {
  return `${
    title
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.slice(0, 10)
      .join("-") ?? "homework"
  }.${extension}`;
}
