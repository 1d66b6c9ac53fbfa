/**
 * The rule against stray taps: the second half of a double tap or a double click does nothing.
 *
 * The first half may have put another control under the finger, or given the same one a new meaning. Only a control
 * that is made for repeating, such as Undo, takes the second half, and only if it also took the first.
 */

/** A touch this soon after the last and this near to it is the rest of a double tap. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };

const CONTROL = "button, label, input";
const REPEATS = "[data-repeats], .field, .field input";

/** Keeps stray taps from the browser's own controls, and returns the test for a click that is one. Listen after it. */
export function ignoreStrayTaps(root: ShadowRoot, signal: AbortSignal): (click: Event) => boolean {
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  const strays = new WeakSet<Event>();
  let [isTouch, isSecond] = [false, false];
  /** The control that the first half worked. */
  let first: Element | null = null;
  /** A slider moves as soon as it is touched, and that cannot be cancelled. */
  let held: { slider: HTMLInputElement; value: string } | undefined;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type], control: Element | null) => void,
  ): void =>
    root.addEventListener(
      type,
      (event) => listener(event as HTMLElementEventMap[Type], (event.target as Element).closest(CONTROL)),
      { signal },
    );
  const isStray = (control: Element | null): boolean =>
    isSecond && control !== null && !(control === first && control.matches(REPEATS));

  // A click's own position may have been moved onto the nearest button, so taps are measured where they went down.
  on("pointerdown", ({ pointerType, timeStamp, clientX, clientY }) => {
    const distance = Math.hypot(clientX - last.clientX, clientY - last.clientY);
    isTouch = pointerType !== "mouse";
    isSecond = isTouch && timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
    last = { timeStamp, clientX, clientY };
    const slider = root.querySelector<HTMLInputElement>(".slider");
    held = isSecond && slider ? { slider, value: slider.value } : undefined;
  });
  // A swipe is no tap, and a key is always meant.
  for (const type of ["pointercancel", "keydown"] as const) {
    on(type, () => ([isSecond, held, last.timeStamp] = [false, undefined, -Infinity]));
  }
  on("mousedown", (event, control) => {
    // The system counts a mouse's clicks, at the speed that the visitor has set.
    if (!isTouch) isSecond = event.detail > 1;
    if (isStray(control)) event.preventDefault();
    else first = control;
  });
  on("input", (event, control) => {
    if (held?.slider !== control || first === control) return;
    held.slider.value = held.value;
    event.stopImmediatePropagation();
  });
  on("click", (event, control) => {
    // A click with no count comes from a key, a script or assistive technology.
    if (event.detail > 0 && isStray(control)) {
      event.preventDefault();
      strays.add(event);
    }
    [isSecond, held] = [false, undefined];
  });
  return (click) => strays.has(click);
}
