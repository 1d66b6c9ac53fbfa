/** The ways to give homework out: a link, a QR code, a sheet and a package. Using any of them shelves the homework. */

import { renderSVG } from "uqr";
import { copyText } from "../clipboard.js";
import { find, messageOf } from "../dom.js";
import { download, fileName } from "../download.js";
import { readHomework } from "../homework/link.js";
import { siteAddress } from "../site-address.js";
import { titleOf } from "./describe.js";
import { shelve, showLibrary } from "./library.js";
import { scormPackage } from "./scorm-package.js";

/** What the largest QR code holds, with the least error correction. A screen has no smudges to correct. */
const LONGEST_IN_QR = 2953;
/** Past this, the squares are too fine for the back of a room. */
const EASY_IN_QR = 1000;

const section = find("#ways", HTMLElement);
const link = find("#pupil-link", HTMLElement);
const status = find("#given", HTMLElement);
const screen = find("#qr", HTMLDialogElement);

let fragment = "";

/**
 * @param {string} given Empty while there is nothing to give out.
 * @returns {void}
 */
export function offerHomework(given) {
  fragment = given;
  section.hidden = !fragment;
  find("#no-tasks", HTMLElement).hidden = Boolean(fragment);
  link.textContent = siteAddress(`homework.html#${fragment}`);
  status.textContent = "";
  for (const anchor of section.querySelectorAll("a")) anchor.hash = fragment;
}

/** @returns {void} */
function showQrCode() {
  const address = link.textContent ?? "";
  if (address.length > LONGEST_IN_QR) {
    status.textContent = "This homework is too long for a QR code. Send the link, or remove some items.";
    return;
  }
  find("h2", HTMLElement, screen).textContent = titleOf(readHomework(fragment));
  find("img", HTMLImageElement, screen).src =
    `data:image/svg+xml,${encodeURIComponent(renderSVG(address, { ecc: "L", border: 4 }))}`;
  find("#qr-fine", HTMLElement).hidden = address.length <= EASY_IN_QR;
  screen.showModal();
}

/** @returns {Promise<void>} */
async function downloadPackage() {
  const homework = readHomework(fragment);
  status.textContent = "Making the package…";
  try {
    download(fileName(`${titleOf(homework)} SCORM`, "zip"), await scormPackage(homework, fragment));
    status.textContent = "Upload the zip, unopened, as a SCORM activity.";
  } catch (error) {
    status.textContent = `The package could not be made: ${messageOf(error)}.`;
  }
}

/** @returns {void} */
function noteGivenOut() {
  shelve(fragment);
  showLibrary();
}

for (const way of section.querySelectorAll(".button:not(#try)")) way.addEventListener("click", noteGivenOut);
link.addEventListener("copy", noteGivenOut);
find("#copy", HTMLElement).addEventListener("click", async () => (status.textContent = await copyText(link)));
find("#show-qr", HTMLElement).addEventListener("click", showQrCode);
find("#scorm", HTMLElement).addEventListener("click", downloadPackage);
