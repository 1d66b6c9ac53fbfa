const sessions = new WeakMap();

/**
 * Touches with their own times, 50 ms apart from `start`, so that a slow machine cannot turn a double tap into two
 * taps. Each stroke is `[type, x, y]`, and `start` is in seconds.
 */
export async function touch(page, strokes, start = Date.now() / 1000) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  for (const [index, [type, x, y]] of strokes.entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x, y }];
    await sessions.get(page).send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index * 0.05 });
  }
}
