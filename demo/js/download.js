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
