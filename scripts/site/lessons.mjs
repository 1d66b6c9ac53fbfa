// An Eleventy plugin for lessons in Markdown: their diagrams, puzzles, tables and sections.

import markdownItAttrs from "markdown-it-attrs";
import { escapeHtml, openingTag } from "../../demo/js/markup.js";

/** @typedef {{ id: string, position: string, size?: string }} Board */

/**
 * Makes the first cell of each row of a table its header, which Markdown has no way to say.
 *
 * @param {{ tokens: import("markdown-it").Token[] }} state
 */
function markRowHeaders({ tokens }) {
  tokens.forEach((token, index) => {
    if (token.type !== "td_open" || tokens[index - 1].type !== "tr_open") return;
    token.attrSet("scope", "row");
    token.tag = "th";
    tokens[index + 2].tag = "th";
  });
}

/**
 * Cuts a lesson's HTML at each second-level heading.
 *
 * @param {string} html
 * @returns {{ introduction: string, sections: { id?: string, heading: string, body: string }[] }}
 */
function splitIntoSections(html) {
  const [introduction, ...parts] = html.split("<h2");
  const sections = parts.map((part) => part.match(/^(?: id="(?<id>.+?)")?>(?<heading>.+?)<\/h2>(?<body>.*)/s).groups);
  return { introduction, sections };
}

/**
 * @param {string} game
 * @param {Board & { result: string, label: string, marks?: string, replay?: boolean, small?: boolean }} board
 * @param {string} caption HTML.
 * @returns {string}
 */
function diagram(game, { id, result, label, size, position, marks, replay, small }, caption) {
  const coordinates = small ? undefined : "";
  const controls = replay ? "review" : undefined;
  return `${openingTag("figure", { id, class: small ? undefined : "diagram", "data-result": result })}
    ${openingTag(game, { readonly: "", coordinates, controls, size, position, marks, label })}</${game}>
    <figcaption>${caption}</figcaption>
  </figure>`;
}

/**
 * @param {string} game
 * @param {Board & { title: string, goal: string }} board
 * @param {string} task HTML.
 * @param {string} answer HTML.
 * @returns {string}
 */
function puzzle(game, { id, title, goal, size, position }, task, answer) {
  const common = { controls: "new undo hint", "storage-key": `lesson-${id}`, coordinates: "" };
  return `${openingTag("div", { id, class: "puzzle" })}
    <div><h3>${escapeHtml(title)}</h3><p>${task}</p></div>
    ${openingTag(game, { size, position, goal, ...common, label: `Puzzle: ${title}` })}</${game}>
    <details><summary>Show the answer</summary><p>${answer}</p></details>
  </div>`;
}

/** @param {import("@11ty/eleventy/UserConfig").default} eleventy */
export function lessons(eleventy) {
  /** @type {(text: string) => string} */
  let inline;
  eleventy.amendLibrary("md", (markdown) => {
    markdown.use(markdownItAttrs).core.ruler.push("row-headers", markRowHeaders);
    inline = (text) => markdown.renderInline(text.trim());
  });
  eleventy.addFilter("splitIntoSections", splitIntoSections);
  eleventy.addPairedShortcode("diagram", function (caption, board) {
    return diagram(this.ctx.game, board, inline(caption));
  });
  eleventy.addPairedShortcode("puzzle", function (text, board) {
    const [task, answer] = text.split(/^---$/m).map(inline);
    return puzzle(this.ctx.game, board, task, answer);
  });
}
