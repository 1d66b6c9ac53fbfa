// Makes today's Chromium lack what any of the oldest supported browsers lacks.

import { MDN, browsersWithout } from "../../scripts/floor/support.mjs";

/** The path from the global object to each newer API, such as `["Array", "toSorted"]`. */
const NEWER_APIS = [
  ...Object.entries({ ...MDN.api, ...MDN.javascript.builtins }).map(([name, entry]) => [[name], entry]),
  ...Object.entries(MDN.javascript.builtins.Intl).map(([name, entry]) => [["Intl", name], entry]),
]
  .flatMap(([path, entry]) => [
    [path, entry],
    ...Object.entries(entry).map(([name, member]) => [[...path, name.replace(/_static$/, "")], member]),
  ])
  .filter(([, entry]) => browsersWithout(entry).length > 0)
  .map(([path]) => path);

/** A browser treats a feature that it lacks as it does a misspelt one, in `@supports` too. */
function misspell(css) {
  return css.replace(/light-dark\(|color-mix\(|(?<=:)has\(/g, "no-$&");
}

/** Runs in the page. */
function removeApis(paths) {
  for (const path of paths) {
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], globalThis);
    for (const holder of [owner, owner?.prototype, owner === globalThis.Window && globalThis])
      if (holder) Reflect.deleteProperty(holder, path.at(-1));
  }
}

/** Runs in the page. MDN does not list this limit, which Chrome had until version 115. */
function refuseBlockingWasm() {
  for (const name of ["Module", "Instance"]) {
    WebAssembly[name] = function () {
      throw new RangeError(
        `WebAssembly.${name} is disallowed on the main thread, if the buffer size is larger than 4KB.`,
      );
    };
  }
}

/** Runs in the page. */
function filterStyles(filter) {
  const [{ replaceSync }, { supports }] = [CSSStyleSheet.prototype, CSS];
  CSSStyleSheet.prototype.replaceSync = function (css) {
    replaceSync.call(this, filter(css));
  };
  CSS.supports = (...args) => supports(...args.map(filter));
}

/** Call it before the page loads anything. */
export async function makeOld(page) {
  await page.addInitScript(removeApis, NEWER_APIS);
  await page.addInitScript(refuseBlockingWasm);
  await page.addInitScript(`(${filterStyles})(${misspell})`);
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: misspell(await response.text()) });
  });
}

/** Scripts to run before a page's own, each of which imitates a browser below the floor. */
export const BELOW_FLOOR = {
  "Chrome 104": () => {
    const { supports } = CSS;
    CSS.supports = (...args) => !args.join().includes("container") && supports(...args);
  },
  "Safari 15": () => {
    for (const name of ["DecompressionStream", "structuredClone"]) delete window[name];
    for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
    for (const name of ["at", "findLast"]) delete Array.prototype[name];
    delete Object.hasOwn;
  },
};
