/** Turns what a visitor does in the shadow DOM into commands. */

const BOARD_KEYS = /^(Arrow|Home$|End$)/;
const SLIDER_KEYS = /^(Arrow|Home$|End$|Page)/;

/** A second touch this soon and this near is the rest of a double tap, even if it lands on the next line. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 20 };

type Send = (command: string, value?: string) => void;
type Listen = <Type extends keyof HTMLElementEventMap>(
  type: Type,
  listener: (event: HTMLElementEventMap[Type] & { target: HTMLElement }) => void,
) => void;

/** Whether the browser itself acts on this key in this control. */
function isNative(control: HTMLElement, key: string): boolean {
  const { type } = control as HTMLInputElement;
  if (type === "range") return SLIDER_KEYS.test(key);
  if (type === "radio") return key === " " || key.startsWith("Arrow");
  return key === " " || (key === "Enter" && type === "button");
}

function listenToKeys(on: Listen, send: Send): void {
  /** Keys that were handled going down, so that the page does not hear them come up either. */
  const held = new Set<string>();
  on("keydown", (event) => {
    const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
    held.delete(key);
    if (altKey || ctrlKey || metaKey) return;
    const isBoardKey = target.dataset.move !== undefined && BOARD_KEYS.test(key);
    const escape = key === "Escape" ? target.closest<HTMLElement>("[data-escape]")?.dataset.escape : undefined;
    if (!isBoardKey && !escape && !isNative(target, key)) return;
    held.add(key);
    event.stopPropagation();
    if (isBoardKey || escape) {
      event.preventDefault();
      send(escape ?? (shiftKey ? "shift-key" : "key"), key);
    }
  });
  for (const type of ["keypress", "keyup"] as const) {
    on(type, (event) => {
      if (held.has(event.key)) event.stopPropagation();
    });
  }
}

function listenToClicks(on: Listen, send: Send): void {
  // A click's own position may have been moved onto the nearest button, so taps are measured where they went down.
  let touch: PointerEvent | undefined;
  let lastTap = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  const isSecondTap = (): boolean => {
    if (!touch) return false;
    const [last, { timeStamp, clientX, clientY }] = [lastTap, touch];
    [lastTap, touch] = [{ timeStamp, clientX, clientY }, undefined];
    const distance = Math.hypot(clientX - last.clientX, clientY - last.clientY);
    return timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
  };

  on("pointerdown", (event) => (touch = event.pointerType === "touch" ? event : undefined));
  on("click", (event) => {
    const button = event.target.closest("button");
    const { move, action } = button?.dataset ?? {};
    if (move && !isSecondTap()) send("move", move);
    if (action && !button?.hasAttribute("aria-disabled")) send(action, button?.value);
  });
}

/** Call it once the board has replaced the fallback content, whose events also pass through the root. */
export function listen(root: ShadowRoot, send: Send, signal: AbortSignal): void {
  const on: Listen = (type, listener) => root.addEventListener(type, listener as EventListener, { signal });
  listenToKeys(on, send);
  listenToClicks(on, send);
  on("focusin", ({ target }) => {
    if (target.dataset.move && target.tabIndex < 0) send("focus", target.dataset.move);
  });
  on("input", (event) => {
    // It would cross the shadow boundary, and a form around the element would take it for one of its own.
    event.stopPropagation();
    const { name, value } = event.target as HTMLInputElement;
    send(name, value);
  });
}
