// What can be wrong with a layout, measured in the page.

/** Waits for the frame in which the element learns of a new height. */
export function drawn(game) {
  return game.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Whether all of it shows, in the window and in every box that scrolls. */
export function inView(locator) {
  return locator.evaluate(
    (node) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver(([{ intersectionRatio }]) => {
          observer.disconnect();
          resolve(intersectionRatio > 0.98 && node.checkVisibility({ visibilityProperty: true }));
        });
        observer.observe(node);
      }),
  );
}

/** Says why some of a part cannot be seen, or gives `null`. It runs in the page: `game.evaluate(unseen, ":focus")`. */
export function unseen({ shadowRoot: root }, selector) {
  const node = root.querySelector(selector);
  const { left, top, width, height } = node.getBoundingClientRect();
  if (top < -1 || top + height > innerHeight + 1) return `.${node.className} is off screen, at ${top}`;
  // Next to its edges, a line's button lies under the taps of the lines round it.
  const inset = node.matches("[data-move]") ? height / 2 : 2;
  const over = [top + inset, top + height - inset].map((y) => root.elementFromPoint(left + width / 2, y));
  const cover = over.find((other) => !node.contains(other));
  return cover === undefined ? null : `.${node.className} is under ${cover?.localName}.${cover?.className}`;
}

/**
 * Lists overflow, overlap, clipping, broken words, small targets and missing glyphs. It runs in the page:
 * `game.evaluate(faults)`.
 *
 * Text inside `mayBeCut` is a visitor's own, and may end in an ellipsis.
 */
export function faults(element, mayBeCut = ":not(*)") {
  const root = element.shadowRoot;
  const found = [];
  const note = (fault, node) => found.push(`${fault}: .${node.className} ${node.textContent.slice(0, 30)}`);
  const rect = (selector) => root.querySelector(selector).getBoundingClientRect();
  const [card, board, status] = [".game", ".surface", ".status"].map(rect);
  const shown = [...root.querySelectorAll(".game *:not(.surface *)")].filter((node) =>
    node.checkVisibility({ visibilityProperty: true }),
  );
  const isText = (node) => node.firstChild instanceof Text && node.textContent.trim();
  const isControl = (node) => node.matches("button, label, .slider");

  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  if (card.bottom > element.getBoundingClientRect().bottom + 1) found.push("the card is taller than the element");
  if (Math.max(board.bottom, status.bottom) - Math.min(board.top, status.top) > Math.min(innerHeight, card.height))
    found.push("the board and its status do not fit in view");
  if (Math.max(board.width, board.height) < 100) found.push("the board is tiny");

  // Without its font, text is a row of boxes of another size. A missing glyph is drawn as U+FFFF is, which has none.
  const pictures = (window.glyphPictures ??= new Map());
  const picture = (character) => {
    if (!pictures.has(character)) {
      const pen = new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true });
      pen.font = "20px sans-serif";
      pen.fillText(character, 4, 24);
      pictures.set(character, String.fromCharCode(...pen.getImageData(0, 0, 32, 32).data));
    }
    return pictures.get(character);
  };
  for (const character of new Set(shown.filter(isText).flatMap((node) => [...node.textContent])))
    if (!/[\s\p{Cf}]/u.test(character) && picture(character) === picture("\uffff"))
      found.push(`no installed font has a glyph for "${character}"`);

  for (const node of shown) {
    const { left, right, width, height } = node.getBoundingClientRect();
    if (width > 0 && (left < card.left || right > card.right)) note("outside the card", node);
    if (isControl(node) && Math.min(width, height) < 23.9) note("small target", node);
    if (!isText(node) || node.matches(mayBeCut)) continue;
    // A glyph may reach a little past a tight line, but not by a line.
    const slack = parseFloat(getComputedStyle(node).fontSize) / 2;
    if (
      node.clientWidth > 0 &&
      (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + slack)
    )
      note("clipped", node);
    // A save's key is one long word, and Chinese and Japanese may break anywhere.
    const words = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}]+/gu;
    for (const word of node.matches("code") ? [] : node.textContent.matchAll(words)) {
      // No line holds the longest name.
      if (word[0].length === 40) continue;
      const range = new Range();
      range.setStart(node.firstChild, word.index);
      range.setEnd(node.firstChild, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) note(`"${word[0]}" is broken`, node);
    }
  }

  // The note of waiting settings floats over a panel on purpose. Text that wraps has a box on each line.
  const pieces = shown
    .filter((node) => isText(node) || isControl(node) || node.matches(".surface"))
    .flatMap((node) => [...node.getClientRects()].map((box) => ({ node, box, layer: node.closest(".pending") })));
  const scrolls = getComputedStyle(root.querySelector(".side")).overflowY === "auto";
  for (const [index, { node, box, layer }] of pieces.entries()) {
    for (const other of pieces.slice(index + 1)) {
      if (layer !== other.layer || node.contains(other.node)) continue;
      if (scrolls && node.closest(".side") !== other.node.closest(".side")) continue;
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) note(`overlaps .${other.node.className}`, node);
    }
  }
  return found;
}
