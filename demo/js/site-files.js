import { siteAddress } from "./site-address.js";

/**
 * Fetches one of the site's own files, or rejects with its name.
 *
 * @param {string} path From the site's root.
 * @returns {Promise<Response>}
 */
export async function fetchFile(path) {
  const response = await fetch(siteAddress(path));
  if (!response.ok) throw new Error(`${path} could not be loaded`);
  return response;
}
