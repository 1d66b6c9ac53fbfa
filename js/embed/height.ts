/** The height that the game would take in a frame of this width, for a page that sizes its frame to fit. */

/**
 * The game fills its frame, so its own height only echoes the frame's. This lays out a copy that has no limit, which
 * makes the answer the same whatever the frame's height, and leaves the game's scrolling and focus alone.
 */
function naturalHeight(game: HTMLElement, view: ShadowRoot): number | undefined {
  const card = [...view.children].find((child) => child.querySelector("[part~=game]"));
  if (!card) return undefined;
  const copy = document.createElement("div");
  copy.className = game.className;
  copy.toggleAttribute("readonly", game.hasAttribute("readonly"));
  copy.style.setProperty("--pg-fit", "none");
  const shadow = copy.attachShadow({ mode: "closed" });
  shadow.adoptedStyleSheets = [...view.adoptedStyleSheets];
  shadow.append(card.cloneNode(true));

  game.after(copy);
  const { height } = copy.getBoundingClientRect();
  copy.remove();
  // The rest of the frame is the body's padding.
  return Math.ceil(height + document.body.offsetHeight - game.offsetHeight);
}

/** Calls back once the game is drawn, and whenever its natural height changes. */
export function watchNaturalHeight(game: HTMLElement, listener: (height: number) => void): void {
  const view = game.shadowRoot;
  if (!view) return;
  let reported: number | undefined;
  const measure = (): void => {
    // A frame that is not displayed has no width, and its height would mean nothing.
    const height = game.offsetWidth > 0 ? naturalHeight(game, view) : undefined;
    if (height !== undefined && height !== reported) listener((reported = height));
  };
  new MutationObserver(measure).observe(view, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  addEventListener("resize", measure);
  measure();
}
