/** Download picture, as SVG or PNG. Its markup is _includes/picture-buttons.njk. */

/** @import { GameName, PictureOptions } from "../dist/engine.js" */

import { toSVG } from "../dist/engine.js";
import { create, find, messageOf } from "./dom.js";
import { download, fileName } from "./download.js";
import { picture } from "./picture.js";

/** @typedef {() => [GameName, PictureOptions]} Subject It is asked at the click, so it can follow a board in play. */

/** Four times an SVG's own size is 12 cm wide at 300 dots an inch. */
const PNG_SCALE = 4;

const holder = find("#picture", HTMLFieldSetElement);
const problem = find(".problem", HTMLElement, holder);

/** @type {Record<string, (game: GameName, options: PictureOptions) => Promise<Blob>>} */
const FORMATS = {
  async svg(game, options) {
    return new Blob([await toSVG(game, options)], { type: "image/svg+xml" });
  },
  async png(game, options) {
    const image = await picture(game, { ...options, label: "" });
    const canvas = create("canvas", { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Promise((resolve, reject) =>
      canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("this browser would not draw it")))),
    );
  },
};

/** @type {Subject | undefined} */
let offered;

/**
 * With no subject, the buttons are disabled.
 *
 * @param {Subject} [subject]
 * @returns {void}
 */
export function offerPicture(subject) {
  offered = subject;
  holder.disabled = !subject;
  problem.textContent = "";
}

for (const [format, draw] of Object.entries(FORMATS)) {
  find(`[value=${format}]`, HTMLElement, holder).addEventListener("click", async () => {
    if (!offered) return;
    const [game, options] = offered();
    const theme = /** @type {PictureOptions["theme"]} */ (find("select", HTMLSelectElement, holder).value);
    try {
      download(fileName(`${options.label ?? ""} ${game}`, format), await draw(game, { ...options, theme }));
    } catch (error) {
      problem.textContent = `The picture could not be made: ${messageOf(error)}.`;
    }
  });
}
