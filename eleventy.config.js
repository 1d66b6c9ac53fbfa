// How Eleventy turns demo/ into the site. docs/site.md says how to add a page.

import { posix } from "node:path";
import { lessons } from "./scripts/site/lessons.mjs";
import { pageScripts } from "./scripts/site/page-scripts.mjs";
import { pageStyles } from "./scripts/site/page-styles.mjs";

export const config = {
  dir: { input: "demo", output: "build/site" },
  templateFormats: ["html", "md", "njk"],
  htmlTemplateEngine: "njk",
  markdownTemplateEngine: "njk",
};

/** @param {import("@11ty/eleventy/UserConfig").default} eleventy */
export default function configure(eleventy) {
  eleventy.addGlobalData("layout", "page.njk");
  // `name.html` needs nothing of a host, unlike Eleventy's usual `name/`.
  eleventy.addGlobalData("permalink", "{{ page.filePathStem }}.html");
  // Every address is relative, so that the site works under any path.
  eleventy.addFilter("pathToRoot", (path) => `${posix.relative(posix.dirname(path), "/") || "."}/`);
  eleventy.addPassthroughCopy("demo/icon.svg");
  eleventy.addPassthroughCopy("demo/screenshots");
  eleventy.addPlugin(lessons);
  eleventy.addPlugin(pageScripts);
  eleventy.addPlugin(pageStyles);
}
