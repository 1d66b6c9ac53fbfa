// Opens the pages of demo/, served beside the published files.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { ROOT } from "../../scripts/setup/shell.mjs";
import { newPage, ready } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";

export const DEMO = join(ROOT, "demo");
export const site = await serve(DEMO);
after(() => site.close());

export async function visit(t, path, options) {
  const page = await newPage(t, { reducedMotion: "reduce", ...options });
  await page.goto(`${site.origin}/${path}`);
  await ready(page);
  return page;
}

export async function assertAccessible(page, options = {}) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (given) => window.axe.run({ resultTypes: ["violations"], ...given }),
    options,
  );
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
    ),
    [],
  );
}
