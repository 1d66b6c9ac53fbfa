/** Homework as a SCORM 1.2 package: the pupil's page and all that it loads, so that it needs no other host. */

/** @import { SetHomework } from "../homework/model.js" */

import { strToU8, zipSync } from "fflate";
import { lessonFile } from "../course/lesson-page.js";
import { find } from "../dom.js";
import { localeFile } from "../homework/language.js";
import { escapeHtml } from "../markup.js";
import { LANGUAGES } from "../published.js";
import { fetchFile } from "../site-files.js";
import { titleOf } from "./describe.js";

const START = "index.html";

/**
 * @param {SetHomework} homework
 * @param {string[]} files
 * @returns {string}
 */
function manifest(homework, files) {
  const title = `<title>${escapeHtml(titleOf(homework))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="pencil-games-${homework.id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="homework" identifierref="page" isvisible="true">${title}</item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${START}">
      ${files.map((file) => `<file href="${file}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;
}

/**
 * @param {SetHomework} homework
 * @param {string} fragment
 * @returns {Promise<Blob>}
 */
export async function scormPackage(homework, fragment) {
  const page = new DOMParser().parseFromString(await (await fetchFile("homework.html")).text(), "text/html");
  for (const part of page.querySelectorAll(".masthead, body > footer")) part.remove();
  find("main", HTMLElement, page).dataset.homework = fragment;
  find("script[type=module]", HTMLScriptElement, page).setAttribute("src", "js/school.js");

  const linked = [...page.querySelectorAll("[src], link[href]")].map(
    (tag) => tag.getAttribute("src") ?? tag.getAttribute("href") ?? "",
  );
  const paths = new Set([
    ...linked.map((path) => path.replace(/^\.\//, "")),
    "dist/engine.js",
    ...LANGUAGES.map(localeFile),
    ...homework.items.flatMap((item) => (item.kind === "lesson" ? lessonFile(item.name) : [])),
  ]);
  /** @type {Record<string, Uint8Array>} */
  const files = { [START]: strToU8(`<!doctype html>\n${page.documentElement.outerHTML}`) };
  const contents = await Promise.all(
    [...paths].map(async (path) => [path, new Uint8Array(await (await fetchFile(path)).arrayBuffer())]),
  );
  Object.assign(files, Object.fromEntries(contents));
  const zip = zipSync({ "imsmanifest.xml": strToU8(manifest(homework, Object.keys(files))), ...files });
  return new Blob([new Uint8Array(zip)], { type: "application/zip" });
}
