import type { Focus } from "../wasm/protocol.js";

const TAB_STOP = "[data-move][tabindex='0']";

function isVisible(control: Element): boolean {
  return control.isConnected && !control.closest("[hidden], [data-covered]");
}

function selectorOf(focus: Focus): string {
  if (focus.type === "board") return TAB_STOP;
  return focus.type === "button" ? `[data-action=${focus.action}]` : `[name=${focus.name}]`;
}

/**
 * Moves the focus to `wanted`, or back to the board if the control that `had` it has gone.
 *
 * Only a visitor's own action wants the focus somewhere, so the element never takes it, or scrolls, by itself.
 */
export function settleFocus(root: ShadowRoot, had: Element | null, wanted: Focus | null): void {
  const find = (selector: string): HTMLElement | undefined =>
    [...root.querySelectorAll<HTMLElement>(selector)].find(isVisible);
  const target = wanted ? find(selectorOf(wanted)) : undefined;
  if (target) {
    target.focus();
    if (wanted?.type === "input") (target as HTMLInputElement).select();
  } else if (had && !isVisible(had)) {
    const move = had.getAttribute("data-move");
    ((move ? find(`[data-move="${move}"]`) : undefined) ?? find(TAB_STOP))?.focus({ preventScroll: true });
  }
}
