/** Scrolls, as little as it can, to show what a visitor's own action has opened, asked, reported or focused. */

const MESSAGES = ".message:not(.pending)";
const OPENED = ".review, [part~=panel]";

/** A hint, a verdict or a failure to save can come this many milliseconds after the action that it answers. */
const LONGEST_ANSWER = 5000;

/** What is on show, with each message's text, since a new text is news too. */
function survey(root: ShadowRoot): Map<Element, string | null> {
  const shown = [...root.querySelectorAll(`${MESSAGES}, ${OPENED}`)].filter(
    (node) => !node.closest("[hidden], [data-covered]"),
  );
  return new Map(shown.map((node) => [node, node.matches(MESSAGES) ? node.textContent : null]));
}

function show(node: Element | null): void {
  // Test environments such as jsdom have no layout to scroll.
  node?.scrollIntoView?.({ block: "nearest" });
}

export class Revealer {
  readonly #root: ShadowRoot;
  readonly #observer = new MutationObserver(() => this.#showAnswer());
  #shown = new Map<Element, string | null>();
  /** When the visitor last acted, and where the element then stood in the window. */
  #last = { time: 0, top: 0 };

  constructor(root: ShadowRoot, signal: AbortSignal) {
    this.#root = root;
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** Runs a visitor's action, and shows what comes of it, at once or shortly after. */
  run(act: () => void): void {
    const hadFocus = this.#root.activeElement;
    this.#shown = survey(this.#root);
    act();
    const focused = this.#root.activeElement;
    if (focused !== hadFocus && focused?.matches("[data-move]")) show(focused.closest(".board"));
    this.#showNews(focused !== hadFocus);
    this.#last = { time: performance.now(), top: this.#top() };
    const deck = this.#root.querySelector(".deck");
    if (deck) this.#observer.observe(deck, { subtree: true, childList: true });
  }

  /** On Tab, a browser scrolls to a control only if none of it is in the window, covered or not. */
  showFocus(): void {
    const focused = this.#root.activeElement;
    if (focused?.matches(".side :focus-visible")) show(focused);
  }

  #top(): number {
    return this.#root.host.getBoundingClientRect().top;
  }

  /** A visitor who has scrolled or moved the focus elsewhere since is no longer waiting. */
  #showAnswer(): void {
    const isWaiting = this.#root.activeElement !== null && this.#top() === this.#last.top;
    if (!isWaiting || performance.now() - this.#last.time > LONGEST_ANSWER) return this.#observer.disconnect();
    this.#showNews(false);
    this.#last.top = this.#top();
  }

  #showNews(hasFocusMoved: boolean): void {
    const before = this.#shown;
    this.#shown = survey(this.#root);
    const news = [...this.#shown].filter(([node, text]) => before.get(node) !== text).map(([node]) => node);
    // A review can make the card as tall as the window.
    if (news.some((node) => node.matches(".review"))) show(this.#root.querySelector(".game"));
    // A panel keeps in view the tab that closes it.
    for (const node of news) show(node.matches("[part~=panel]") ? node.parentElement : node);
    // Where both cannot be seen, someone at a keyboard needs the focus more.
    const focused = this.#root.activeElement;
    if (hasFocusMoved || (news.length > 0 && focused?.matches(":focus-visible"))) show(focused);
  }
}
