// Pages that restrict what may run.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { GAMES, button, clickToEnd, heard, newPage, open, server } from "../support/chromium.mjs";
import { html, serve } from "../support/server.mjs";

const cdn = await serve();
after(() => cdn.close());

const head = `<script src="${cdn.origin}/dist/pencil-games.js" defer></script>`;
const BASE = `default-src 'none'; base-uri 'none'; script-src ${cdn.origin}`;
const TRUSTED_TYPES = "require-trusted-types-for 'script'; trusted-types 'none'";

function recordViolations() {
  window.violations = [];
  addEventListener("securitypolicyviolation", ({ effectiveDirective, sample }) =>
    window.violations.push(`${effectiveDirective} ${sample.split("|")[0]}`.trim()),
  );
}

function openUnder(t, policy, body) {
  return open(t, body, { head, init: recordViolations, headers: { "content-security-policy": policy } });
}

const violations = (page) => page.evaluate(() => window.violations);

for (const tag of GAMES.split(", ")) {
  test(`<${tag}> is styled and fully usable under a strict CSP with Trusted Types`, async (t) => {
    const body = `<${tag} seed="1" delay="0"></${tag}>`;
    const { page, game } = await openUnder(t, `${BASE} 'wasm-unsafe-eval'; ${TRUSTED_TYPES}`, body);
    const layout = (element) =>
      [...element.shadowRoot.querySelectorAll("[data-move]")].map((node) => node.getBoundingClientRect().toJSON());
    assert.deepEqual(await game.evaluate(layout), await (await open(t, body)).game.evaluate(layout));

    for (const name of ["Hint", "Settings", "How to play", "Manage saved play"]) await button(game, name).click();
    await clickToEnd(game);
    const review = await game.evaluate((element) => element.review());
    assert.notEqual(review.at(-1).after, null);
    assert.deepEqual(await heard(page, "gameerror"), []);
    const others = (await violations(page)).filter((violation) => !violation.includes("Worker"));
    assert.deepEqual(others, []);
  });
}

for (const [name, rule, expected] of [
  ["worker-src blob: lets a long search use a worker", "worker-src blob:", []],
  ["without it, the search stays on the page and the worker is tried once", "", ["worker-src"]],
  [
    "so it does with Trusted Types",
    `worker-src blob:; ${TRUSTED_TYPES}`,
    ["require-trusted-types-for Worker constructor"],
  ],
]) {
  test(name, async (t) => {
    const body = `<dots-and-boxes size="5" opponent="human" position="a1-b1 c3-c4 e5-f5 b5-b6 d1-d2 a3-b3"></dots-and-boxes>`;
    const { page, game } = await openUnder(t, `${BASE} 'wasm-unsafe-eval'; ${rule}`, body);
    const started = expected.length === 0 && page.waitForEvent("worker");
    const { moves } = await game.evaluate(async (element) => {
      await element.play((await element.hint()).move);
      return element.play((await element.hint()).move);
    });
    await started;
    assert.equal(moves.length, 8);
    assert.deepEqual(await violations(page), expected);
  });
}

for (const [name, cause, { init, headers }] of [
  [
    "'wasm-unsafe-eval'",
    /Content-Security-Policy.*'wasm-unsafe-eval'/,
    { headers: { "content-security-policy": `${BASE}; ${TRUSTED_TYPES}` } },
  ],
  ["WebAssembly", /WebAssembly is missing/, { init: () => delete window.WebAssembly }],
  ["DecompressionStream", /too old/, { init: () => delete window.DecompressionStream }],
]) {
  test(`without ${name}, the fallback content stays, with the cause and a gameerror`, async (t) => {
    const page = await newPage(t);
    if (init) await page.addInitScript(init);
    const body = GAMES.split(", ").map((tag) => `<${tag}><p>Use pencil and paper</p></${tag}>`);
    await page.goto(server.add(html(body.join(""), { head }), { headers }));

    for (const game of await page.locator(GAMES).all()) {
      assert.match(await game.locator("[part~=failure]").innerText(), cause);
      assert.ok(await game.getByText("Use pencil and paper").isVisible());
      const codes = await game.evaluate((element) =>
        Promise.all([element.ready, element.play("a1")].map((call) => call.catch(({ code }) => code))),
      );
      assert.deepEqual(codes, ["wasm-unavailable", "wasm-unavailable"]);
    }
    const events = await heard(page);
    assert.deepEqual(
      events.map(({ type, code, state }) => [type, code, state]),
      Array(2).fill(["gameerror", "wasm-unavailable", null]),
    );
    assert.match(events[0].message, cause);
  });
}
