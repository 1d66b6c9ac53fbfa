// The codes that come back, and the table that they make.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { writeCode } from "../../demo/js/homework/code.js";
import { button } from "../support/chromium.mjs";
import { FORK, V1, WIN, attempt, homeworkOf, quoted } from "./homework-samples.mjs";
import { assertAccessible, visit } from "./site.mjs";
import { downloaded, visitWith } from "./teaching.mjs";

const homework = homeworkOf([WIN, FORK]);
const address = `results.html#${homework.fragment}`;

function codeOf(name, pupil, attempts = [attempt("c1"), attempt("", { miss: "b3" })], revision = 2) {
  return writeCode(homework, { name, pupil, revision, attempts });
}

async function paste(page, text) {
  await page.getByLabel("Paste the codes").fill(text);
  await button(page, "Add the codes").click();
}

async function tableOn(page) {
  await page.locator("#table[aria-busy=false] tbody tr").first().waitFor();
  return page
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [row.firstChild.textContent, ...[...row.querySelectorAll("button")].map((it) => it.ariaLabel)]),
    );
}

test("codes are taken as they come, and one that cannot be used costs no other", async (t) => {
  const page = await visit(t, address, { viewport: { width: 320, height: 568 } });
  const later = codeOf("Zoë", 1, [attempt("c1"), attempt("a3 b2 a2", { miss: "b3" })], 9);
  const lastWeek = { name: "Dev", pupil: 5, revision: 1, attempts: [attempt()] };
  const mail = [
    `Dear Miss,\nhere is my code: ${later}. Thanks!`,
    `On Monday, Zoë wrote:\n${quoted(codeOf("Zoë", 1))}`,
    codeOf("Cai", 2).slice(0, -10),
    quoted(codeOf("<i>Ben</i>", 3, [attempt("c2"), attempt()]).toLowerCase(), 11),
    later,
    writeCode(homeworkOf([WIN]), lastWeek),
    codeOf("Eve", 6, [attempt("c1 c2"), attempt()]),
    codeOf("zoë", 4),
  ];
  await paste(page, mail.join("\n\n"));
  const rows = [
    ["<i>Ben</i>", "Missed", "Not tried"],
    ["zoë", "Solved unaided", "Missed"],
    ["Zoë (2)", "Solved unaided", "Solved with help"],
  ];
  assert.deepEqual(await tableOn(page), rows);
  const refusals = await page.locator("#refusals li").allTextContents();
  assert.match(refusals.join("\n"), /^.*Cai \(line 9\).*\n.*Dev.*other homework.*\n.*Eve.*damaged.*$/);
  await page.getByText("The class found “Make a fork” hardest.").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertAccessible(page);

  await button(page, "Solved with help").click();
  await page.getByRole("dialog").waitFor();
  assert.deepEqual(await page.locator("#tries .line").allInnerTexts(), ["b3", "a3 b2 a2"]);
  await page.reload();
  assert.deepEqual(await tableOn(page), rows);
});

test("the CSV keeps accents, and a name that looks like a formula is text", async (t) => {
  for (const [locale, delimiter] of Object.entries({ "en-GB": ",", "de-DE": ";" })) {
    const page = await visit(t, address, { locale });
    const codes = ["=1+1", 'Zoë "Z", Jr; II', "李明"].map((name, pupil) => codeOf(name, pupil));
    const files = codes.map((code, at) => ({ name: `${at}.txt`, mimeType: "text/plain", buffer: Buffer.from(code) }));
    await page.getByLabel("Add files").setInputFiles(files);
    await tableOn(page);
    const { name, bytes } = await downloaded(page, "Download as CSV");
    assert.deepEqual([name, bytes.toString("utf8")[0]], ["Week-1-results.csv", "\ufeff"]);
    const [heads, ...rows] = parse(bytes, { bom: true, delimiter });
    assert.deepEqual(heads.slice(0, 3), ["Pupil", "1. Win at once", "2. Make a fork"]);
    const cells = ["Solved unaided", "Missed", "1", "0", "1", "0", "50"];
    assert.deepEqual(
      rows,
      ["'=1+1", 'Zoë "Z", Jr; II', "李明"].map((pupil) => [pupil, ...cells]),
    );
  }
});

test("300 codes make 300 rows, and past 500 pupils none is added", async (t) => {
  const page = await visit(t, address);
  const codes = Array.from({ length: 501 }, (_, pupil) => codeOf(`Pupil ${pupil}`, pupil));
  await paste(page, codes.slice(0, 300).join("\n"));
  assert.equal((await tableOn(page)).length, 300);
  await paste(page, codes.slice(300).join("\n"));
  await page.getByText("at most 500 pupils").waitFor();
  assert.equal((await tableOn(page)).length, 300);
});

test("the homework and codes that version 1 stored give the same results, until they are erased", async (t) => {
  const page = await visitWith(t, V1.stored, "results.html");
  await page.getByRole("link", { name: "Results", exact: true }).click();
  assert.deepEqual(
    await tableOn(page),
    V1.pupils.map(({ work, results }) => [work.name, ...results]),
  );
  page.once("dialog", (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent("load"), button(page, "Erase these results").click()]);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":codes:"))), []);
});
