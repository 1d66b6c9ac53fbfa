/** What all the boards on a page share: news of storage, of the address, of the date and of languages, and their turns to mount. */

import { registry } from "../messages/registry.js";
import { nextTask } from "../timing.js";

export interface Watcher {
  /** `key` is `null` when any key may have changed. */
  storageChanged(key: string | null): void;
  addressOrDateMayHaveChanged(): void;
  languageMayHaveChanged(): void;
  redraw(): void;
}

const watchers = new Set<Watcher>();
let languageObserver: MutationObserver | undefined;

/** The browser tells other tabs of a write, but not the other boards in this one. */
export function announceWrite(key: string | null, writer?: Watcher): void {
  for (const watcher of watchers) if (watcher !== writer) watcher.storageChanged(key);
}

export function redrawAll(): void {
  for (const watcher of watchers) watcher.redraw();
}

function startWatching(): MutationObserver {
  addEventListener("storage", ({ key }) => announceWrite(key));
  // A page in the back-forward cache hears no storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && announceWrite(null));
  // Only the Navigation API tells of `pushState`. Without it, a board looks at the address when it is next used.
  const lookAgain = (): void => watchers.forEach((watcher) => watcher.addressOrDateMayHaveChanged());
  addEventListener("popstate", lookAgain);
  // A page may have a global variable of that name, which replaces the browser's.
  const { navigation } = window as { navigation?: unknown };
  if (navigation instanceof EventTarget) navigation.addEventListener("currententrychange", lookAgain);
  // Timers stand still while a device sleeps, so a daily puzzle also looks at the date on waking.
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("focus", lookAgain);
  registry().listeners.add(redrawAll);
  return new MutationObserver(() => watchers.forEach((watcher) => watcher.languageMayHaveChanged()));
}

/** The element, then the host of each shadow root around it. */
function hosts(element: Element): Element[] {
  const root = element.getRootNode();
  return [
    element,
    ...(root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && "host" in root ? hosts(root.host as Element) : []),
  ];
}

export function nearestLanguage(element: Element): string {
  const marked = hosts(element).map((host) => host.closest("[lang]"));
  return marked.find(Boolean)?.getAttribute("lang") ?? "";
}

export function watch(element: Element, watcher: Watcher): void {
  languageObserver ??= startWatching();
  watchers.add(watcher);
  for (const host of hosts(element))
    languageObserver.observe(host.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
}

export function countBoards(): number {
  return watchers.size;
}

export function unwatch(watcher: Watcher): void {
  watchers.delete(watcher);
}

/** Mounting stops for other tasks after this many milliseconds. */
const MOUNT_SLICE = 8;
const waiting: (() => void)[] = [];

/** Runs `mount` after those that came before it, so that a page with many boards stays responsive. */
export async function mountInTurn(mount: () => void): Promise<void> {
  if (waiting.push(mount) > 1) return;
  // Boards that connect together queue up first. If there are many, connecting them was enough for one task.
  await Promise.resolve();
  for (let end = waiting.length > 2 ? 0 : performance.now() + MOUNT_SLICE; waiting[0]; waiting.shift()) {
    if (performance.now() > end) {
      await nextTask();
      end = performance.now() + MOUNT_SLICE;
    }
    waiting[0]();
    // Left to the browser, the boards of many slices would be laid out in one long task.
    if (waiting.length > 1) document.documentElement.getBoundingClientRect();
  }
}
