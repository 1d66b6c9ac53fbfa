import type { Kind } from "./kind.js";

/** A sheet belongs to the document that made it, and an element can be moved to another. */
const sheets = new WeakMap<Document, Map<Kind, CSSStyleSheet>>();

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
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}
