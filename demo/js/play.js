/** Shows the board that a link from the builder describes. */

import { createBoard, readDesign, writeDesign } from "./design.js";
import { find } from "./dom.js";

const design = readDesign(new URLSearchParams(location.search));
const stage = find("#stage", HTMLElement);

stage.addEventListener("gameerror", ({ detail }) => {
  if (detail.code === "bad-setting") find("#problems", HTMLElement).append(`In this link, ${detail.message}. `);
});
stage.append(createBoard(design));
find("#edit", HTMLAnchorElement).search = String(writeDesign(design));
