/** The last page of homework: how each task stands, and the code to hand in. */

/** @import { SetHomework, Work } from "./model.js" */

import { copyOrSelect } from "../clipboard.js";
import { create, find } from "../dom.js";
import { download, fileName } from "../download.js";
import { writeCode } from "./code.js";
import { say } from "./language.js";

const code = find("#code", HTMLElement);
const copied = find("#copied", HTMLElement);

/**
 * @param {SetHomework} homework
 * @param {Work} work
 * @param {{ title: string, standing: string }[]} lines
 * @returns {void}
 */
export function showHandIn(homework, work, lines) {
  const text = writeCode(homework, work);
  code.textContent = text;
  copied.textContent = "";
  find("#summary", HTMLElement).replaceChildren(
    ...lines.map(({ title, standing }) => create("li", {}, create("span", {}, title), " ", create("b", {}, standing))),
  );
  find("#save", HTMLElement).onclick = () => {
    const contents = new Blob([[homework.title, work.name, "", text, ""].join("\n")], { type: "text/plain" });
    download(fileName(`${work.name} ${homework.title}`, "txt"), contents);
  };
}

find("#copy", HTMLElement).addEventListener("click", async () => {
  copied.textContent = say((await copyOrSelect(code)) ? "copied" : "notCopied");
});
