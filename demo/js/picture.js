/** @import { GameName } from "../dist/engine.js" */

import { toSVG } from "../dist/engine.js";
import { create } from "./dom.js";

/**
 * A board as an image that is ready to print.
 *
 * @param {GameName} game
 * @param {NonNullable<Parameters<typeof toSVG>[1]> & { label: string }} options
 * @returns {Promise<HTMLImageElement>}
 */
export async function picture(game, options) {
  const src = `data:image/svg+xml,${encodeURIComponent(await toSVG(game, options))}`;
  const image = create("img", { src, alt: options.label });
  await image.decode();
  return image;
}
