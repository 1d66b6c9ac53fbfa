/**
 * The whole address of one of the site's files, wherever the site is hosted.
 *
 * @param {string} path From the site's root.
 * @returns {string}
 */
export function siteAddress(path) {
  // The build puts every script directly in js/.
  return new URL(`../${path}`, import.meta.url).href;
}
