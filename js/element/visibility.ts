/** Follows whether a visitor could see a board: its page is showing, and some of it is on screen. */
export class Visibility {
  readonly #page: Document;
  readonly #onChange: () => void;
  readonly #observer: IntersectionObserver | undefined;
  readonly #onScreen: Set<Element>;

  /** The board counts as on screen until the browser has said otherwise, in the next frame. */
  constructor(element: Element, onChange: () => void) {
    this.#page = element.ownerDocument;
    this.#onChange = onChange;
    this.#page.addEventListener("visibilitychange", onChange);
    // An element with `display: contents` has no box of its own, so its card is watched too.
    this.#onScreen = new Set([element, element.shadowRoot?.querySelector("[part~=game]") ?? element]);
    // Test environments such as jsdom have no layout to observe.
    const Observer = this.#page.defaultView?.IntersectionObserver;
    this.#observer = Observer && new Observer((entries) => this.#update(entries));
    for (const box of this.#onScreen) this.#observer?.observe(box);
  }

  get isVisible(): boolean {
    return !this.#page.hidden && this.#onScreen.size > 0;
  }

  #update(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.#onScreen.add(target);
      else this.#onScreen.delete(target);
    }
    this.#onChange();
  }

  stop(): void {
    this.#page.removeEventListener("visibilitychange", this.#onChange);
    this.#observer?.disconnect();
  }
}
