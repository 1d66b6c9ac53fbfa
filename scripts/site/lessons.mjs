// An Eleventy plugin for lessons in Markdown: their diagrams, worked examples, puzzles and tables.

import markdownItAttrs from "markdown-it-attrs";
import { TITLES } from "../../demo/js/game-titles.js";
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
 * A lesson's puzzles come after everything that is to be read.
 *
 * @param {string} html
 * @returns {{ reading: string, puzzles: string }}
 */
function splitAtPuzzles(html) {
  const start = html.search(/<div id="[^"]+" class="puzzle"/);
  return { reading: html.slice(0, start), puzzles: html.slice(start) };
}

/**
 * @param {string} html
 * @param {RegExp} pattern Its first group is an id.
 * @returns {string}
 */
function ids(html, pattern) {
  return [...html.matchAll(pattern)].map(([, id]) => id).join(" ");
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
 * @param {Board & { result: string, label: string }} board
 * @param {string} steps HTML.
 * @returns {string}
 */
function example(game, { id, result, label, size, position }, steps) {
  // A blank line would end the HTML, and Markdown would read the rest.
  return `${openingTag("figure", { id, class: "example", "data-result": result })}
    <figcaption><b>Step by step:</b> ${escapeHtml(label)}</figcaption>
    ${openingTag(game, { readonly: "", coordinates: "", size, position, label })}</${game}>
    <div><ol>${steps.trim().replace(/\n\s*\n/g, "\n")}</ol></div>
  </figure>`;
}

/**
 * @param {string} game
 * @param {Board & { title: string, goal: string, idea?: string }} board
 * @param {string} task HTML.
 * @param {string} answer HTML.
 * @returns {string}
 */
function puzzle(game, { id, title, goal, idea, size, position }, task, answer) {
  const common = { controls: "new undo hint", "storage-key": `lesson-${id}`, coordinates: "" };
  return `${openingTag("div", { id, class: "puzzle", "data-idea": idea })}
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
  eleventy.addCollection("course", (pages) =>
    pages.getFilteredByTag("lesson").sort((one, other) => one.data.number - other.data.number),
  );
  eleventy.addFilter("inGame", (course, game) => course.filter(({ data }) => data.game === game));
  eleventy.addFilter("gameTitle", (game) => TITLES[game]);
  eleventy.addFilter("splitAtPuzzles", splitAtPuzzles);
  eleventy.addFilter("puzzleIds", (html) => ids(html, / id="([^"]+)" class="puzzle"/g));
  eleventy.addFilter("allIds", (html) => ids(html, / id="([^"]+)"/g));
  eleventy.addPairedShortcode("example", function (steps, board) {
    return example(this.ctx.game, board, steps);
  });
  eleventy.addPairedShortcode("step", (text, { moves, marks } = {}) => {
    return `${openingTag("li", { "data-moves": moves, "data-marks": marks })}${inline(text)}</li>`;
  });
  eleventy.addPairedShortcode("diagram", function (caption, board) {
    return diagram(this.ctx.game, board, inline(caption));
  });
  eleventy.addPairedShortcode("puzzle", function (text, board) {
    const [task, answer] = text.split(/^---$/m).map(inline);
    return puzzle(this.ctx.game, board, task, answer);
  });
}
