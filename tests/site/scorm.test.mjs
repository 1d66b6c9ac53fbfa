// The SCORM package, unzipped and run in a frame under scorm-again's SCORM 1.2 runtime.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { button, newPage } from "../support/chromium.mjs";
import { FORK, LESSON, WIN, homeworkOf } from "./homework-samples.mjs";
import { site, visit } from "./site.mjs";
import { answer, downloaded, signIn, stands, taskOn } from "./teaching.mjs";

const TITLE = `Q&A <"Zoë">`;
const RUNTIME = new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url);

/** Downloads the package, and unzips it beside the page of a school's system. */
async function upload(t) {
  const page = await visit(t, `teach.html#${homeworkOf([LESSON, WIN, FORK], { title: TITLE }).fragment}`);
  const files = unzipSync((await downloaded(page, "SCORM package")).bytes);
  const folder = mkdtempSync(join(site.folder, "school-"));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "course", path)), { recursive: true });
    writeFileSync(join(folder, "course", path), bytes);
  }
  copyFileSync(RUNTIME, join(folder, "runtime.js"));
  writeFileSync(join(folder, "system.html"), `<!doctype html><script src="runtime.js"></script><body></body>`);
  return { page, files, url: `${site.url}/${basename(folder)}` };
}

/** Runs in the system's page. `window.refused` has each call that the runtime has found fault with. */
function launch(cmi) {
  const runtime = new window.Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON(cmi, "cmi");
  Object.assign(window, { runtime, refused: [], API: {} });
  for (const call of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    window.API[call] = (...values) => {
      const result = runtime[call](...values);
      if (runtime.LMSGetLastError() !== "0") window.refused.push([call, ...values]);
      return result;
    };
  }
  const frame = Object.assign(document.createElement("iframe"), { src: "course/index.html", width: 900, height: 900 });
  document.body.append(frame);
}

/** One visit on a fresh device. It gives what the system holds once the pupil has left. */
async function attend(t, url, cmi, work) {
  const page = await newPage(t);
  const faults = [];
  page.on(
    "response",
    (it) => (it.ok() && it.url().includes(url)) || /^blob:|favicon/.test(it.url()) || faults.push(it.url()),
  );
  await page.goto(`${url}/system.html`);
  await page.evaluate(launch, cmi);
  await work(page.frameLocator("iframe"));
  await page.locator("iframe").evaluate((frame) => (frame.src = "about:blank"));
  await page.waitForFunction(() => window.runtime.isTerminated());
  assert.deepEqual([...faults, ...(await page.evaluate(() => [...window.refused, ...Object.keys(localStorage)]))], []);
  return page.evaluate(() => window.runtime.renderCMIToJSONObject().cmi);
}

test("the package reports a score and completion, and resumes on another device", async (t) => {
  const { url } = await upload(t);
  const pupil = { student_id: "17", student_name: "O’Neil, Zoë" };
  const first = await attend(t, url, { core: pupil }, async (frame) => {
    await frame.getByText("Zoë O’Neil").waitFor();
    await button(frame, "Next step").click();
    await button(frame, "Next").click();
    await answer(await taskOn(frame, "2. Puzzle"), "c1");
    await stands(frame, "2. Puzzle: Solved unaided");
  });
  assert.deepEqual([first.core.lesson_status, first.core.score.raw, first.core.exit], ["incomplete", "50", "suspend"]);

  const kept = { core: { ...pupil, entry: "resume", lesson_status: "incomplete" }, suspend_data: first.suspend_data };
  const second = await attend(t, url, kept, async (frame) => {
    const game = await taskOn(frame, "3. Puzzle");
    await answer(game, "b3");
    await button(game, "Try again").click();
    await answer(game, "a3", ["a2", "b2"]);
    await stands(frame, "3. Puzzle: Solved with help");
    await frame.locator("#language").selectOption("de");
    await button(game, "Start again").waitFor({ state: "detached" });
  });
  assert.deepEqual([second.core.lesson_status, second.core.score.raw], ["completed", "75"]);
});

test("the manifest is XML that lists every file, and outside a system the package asks for a name", async (t) => {
  const { page, files, url } = await upload(t);
  const { "imsmanifest.xml": manifest, ...rest } = files;
  const read = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const all = (tag) => [...xml.querySelectorAll(tag)];
    const words = all("parsererror, schemaversion, title").map((tag) => tag.textContent);
    return { words, files: all("file").map((file) => file.getAttribute("href")) };
  }, strFromU8(manifest));
  assert.deepEqual(read, { words: ["1.2", TITLE, TITLE], files: Object.keys(rest) });
  await page.goto(`${url}/course/index.html`);
  await signIn(page, "Ben");
  await stands(page, "2. Puzzle: Not tried");
});
