/** Lets a search be paused between its slices. It starts open. */
export class Gate {
  /** Told of each change. */
  onchange: (() => void) | undefined;
  #isOpen = true;

  get isOpen(): boolean {
    return this.#isOpen;
  }

  set isOpen(isOpen: boolean) {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    this.onchange?.();
  }
}

/** How a running search is paused and cancelled. */
export interface Control {
  gate: Gate;
  signal: AbortSignal;
}
