// A page whose scripts arrive late, for the tests and the benchmark of the first paint.

/** Holds back every script that the page asks for, until the returned function is called. */
export async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, (route) => released.then(() => route.fallback()));
  return release;
}

function painted(page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/**
 * Opens a page, paints it with no script, and then lets the scripts run. Gives the sum of the layout shifts, which is
 * never less than the page's Cumulative Layout Shift, and what moved.
 */
export async function layoutShift(page, url, { settleTime = 0 } = {}) {
  const release = await holdScripts(page);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(
    () => performance.getEntriesByType("paint").length > 0 && document.readyState !== "loading",
  );
  await painted(page);
  release();
  await page.waitForLoadState("networkidle");
  await page.waitForFunction(() =>
    [...document.querySelectorAll("dots-and-boxes, tic-tac-toe")].every((game) => game.state),
  );
  await page.waitForTimeout(settleTime);
  await painted(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords();
    const describe = ({ node, previousRect: from, currentRect: to }) =>
      `${node?.nodeName}${node?.id ? `#${node.id}` : ""}.${node?.className} ${Math.round(to.x - from.x)},${Math.round(to.y - from.y)}`;
    return {
      shift: shifts.reduce((sum, { value }) => sum + value, 0),
      moved: shifts.flatMap(({ sources }) => sources.map(describe)),
    };
  });
}
