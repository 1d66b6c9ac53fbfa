import type { Kind } from "./kind.js";
import { countBoards } from "./page.js";

/** A sheet belongs to the document that made it, and an element can be moved to another. */
const sheets = new WeakMap<Document, Map<Kind, CSSStyleSheet>>();

/**
 * Every frame visits every board that is drawn, so a page with more than this many leaves those off screen undrawn.
 * Other pages do not, because the height of such a board is a guess, and it is blank in a screenshot of the page.
 */
const CROWD = 200;
const UNDRAWN_OFF_SCREEN = ".game { content-visibility: auto; contain-intrinsic-block-size: auto 39em }";
const crowded = new WeakSet<CSSStyleSheet>();

/** A constructed sheet is parsed once for all boards, and is the only kind that a strict CSP allows. */
export function adoptStyles(root: ShadowRoot, kind: Kind): void {
  const page = root.ownerDocument;
  if (!page.defaultView || !Array.isArray(root.adoptedStyleSheets)) return;
  const known = sheets.get(page) ?? new Map<Kind, CSSStyleSheet>();
  let sheet = known.get(kind);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(kind.css);
    sheets.set(page, known.set(kind, sheet));
  }
  if (countBoards() > CROWD && !crowded.has(sheet)) {
    crowded.add(sheet);
    sheet.insertRule(UNDRAWN_OFF_SCREEN);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}

/**
 * Marks the ruler while the page gives the element a height. CSS can fit a box to its height or take the height from
 * the content, but cannot tell which is wanted. The mark leaves the element's own size as it is.
 */
export function watchHeight(root: ShadowRoot): void {
  // Test environments such as jsdom have no layout to observe.
  if (!globalThis.ResizeObserver) return;
  new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) target.toggleAttribute("data-given", contentRect.height > 0);
  }).observe(root.querySelector(".ruler") as Element);
}

/**
 * A browser without `light-dark()` cannot pick colours by the page's `color-scheme`, so this copies the scheme to the
 * frame. There `scheme.css` turns it into variables, which the build's fallback for that function reads.
 */
export function copyColorScheme(root: ShadowRoot): void {
  if (globalThis.CSS?.supports("color", "light-dark(red, red)") !== false) return;
  const { colorScheme } = getComputedStyle(root.host);
  // The tag's value applies where CSS sets none, and is not part of the computed style.
  const meta = root.ownerDocument.querySelector<HTMLMetaElement>("meta[name=color-scheme]");
  const scheme = colorScheme === "normal" && meta ? meta.content : colorScheme;
  root.querySelector(".frame")?.setAttribute("data-scheme", scheme);
}
