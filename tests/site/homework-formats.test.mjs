// Homework links and codes as data, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readCodes, readWork, writeCode } from "../../demo/js/homework/code.js";
import { LANGUAGES, bestLanguage } from "../../demo/js/homework/languages.js";
import { readHomework, writeFragment } from "../../demo/js/homework/link.js";
import { LONGEST_NAME, MOST_ITEMS, optionsOf } from "../../demo/js/homework/model.js";
import { freePlaces, turned } from "../../demo/js/homework/places.js";
import { createGame } from "./engine.mjs";
import { DECLINE, FORK, LONGEST, OWN, V1, WIN, attempt, homeworkOf, quoted } from "./homework-samples.mjs";

const homework = homeworkOf([WIN, FORK]);
const work = { name: "Zoë", pupil: 7, revision: 3, attempts: [attempt("c1"), attempt("", { miss: "b3" })] };
const code = writeCode(homework, work);

test("a link and the codes of version 1 open whole", () => {
  const read = readHomework(V1.link);
  assert.deepEqual(read, V1.homework);
  for (const pupil of V1.pupils) assert.deepEqual(readWork(read, pupil.code), pupil.work);
});

test("homework that is opened and written again keeps its id, so its codes still count", () => {
  assert.equal(readHomework(writeFragment(V1.homework)).id, V1.homework.id);
});

for (const [way, mangle] of Object.entries({
  "in a sentence": (text) => `Dear Miss, here it is (${text}). From Zoe, class 5B`,
  "in lower case": (text) => text.toLowerCase(),
  "with long dashes": (text) => text.replaceAll("-", "–"),
  "with O for 0": (text) => text.slice(0, 5) + text.slice(5).replaceAll("0", "O").replaceAll("1", "l"),
  "as quoted-printable": (text) => text.replace(/.{20}/g, "$&=\r\n"),
  "in HTML": (text) => `<div>${text.replace(/.{20}/g, "$&<br>&gt; ")}</div>`,
  "in full-width letters": (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
  ...Object.fromEntries([2, 7, 72].map((width) => [`quoted at ${width} columns`, (text) => quoted(text, width)])),
})) {
  test(`a link and a code are read ${way}`, () => {
    assert.deepEqual(readWork(homework, mangle(code)), work);
    assert.equal(readHomework(mangle(homework.fragment)).id, homework.id);
  });
}

test("no slip in a code gives other work, or costs the next code", () => {
  for (let at = 5; at < code.length; at++) {
    const slip = code.slice(0, at) + (code[at] === "7" ? "8" : "7") + code.slice(at + 1);
    for (const damaged of [slip, code.slice(0, at), code.slice(0, at) + code.slice(at + 1)]) {
      const [first, second] = readCodes(homework, `${damaged}\n${code}`);
      assert.deepEqual([first.work ?? work, second.work], [work, work], damaged);
    }
  }
});

test("a code that cannot be used says why, and whose it is", () => {
  const other = writeCode(homeworkOf([WIN, FORK], { title: "Week 2" }), work);
  const texts = [code.slice(0, -12), code.replace(/(-.{8}-.{8}-.)(.)/, "$1Z"), other, code.replace("1", "2")];
  assert.deepEqual(
    [...readCodes(homework, texts.join("\n"))].map(({ problem, name }) => `${problem}: ${name}`),
    ["cut off: Zoë", "altered: Zoë", "other homework: Zoë", "newer: null"],
  );
});

test("a link that cannot be used says why", () => {
  const { fragment } = homework;
  assert.throws(() => readHomework("https://example.org/"), { problem: "missing" });
  assert.throws(() => readHomework(fragment.slice(0, -20)), { problem: "damaged" });
  assert.throws(() => readHomework(fragment.replace("1", "2")), { problem: "newer" });
  for (const items of [
    [{ kind: "lesson", name: "../teach", title: "" }],
    [{ ...WIN, size: { columns: 9, rows: 9 } }],
    [{ ...WIN, game: "script", position: [] }],
    [{ ...LONGEST, size: { columns: 7, rows: 7 } }],
    Array(MOST_ITEMS + 1).fill(WIN),
  ])
    assert.throws(() => homeworkOf(items), { problem: "damaged" });
});

test("the longest work fits the 4,096 characters that SCORM 1.2 keeps", () => {
  const longest = homeworkOf(Array(MOST_ITEMS).fill(LONGEST));
  const moves = freePlaces(LONGEST).reverse();
  const attempts = Array(MOST_ITEMS).fill({ moves, miss: moves, isHelped: true });
  const fullest = { name: "𠮷".repeat(LONGEST_NAME), pupil: 2 ** 32 - 1, revision: 0xffff, attempts };
  const text = writeCode(longest, fullest, "");
  assert.ok(text.length <= 4096, String(text.length));
  assert.deepEqual(readWork(longest, text), fullest);
});

test("a turned position has the turned answers", async () => {
  const winners = async (task) => {
    const findings = await (await createGame(task.game, optionsOf(task))).analyze({ time: Infinity });
    return findings.flatMap(({ move, outcome }) => (outcome === "win" ? move : [])).sort();
  };
  const oblong = { ...DECLINE, size: { columns: 3, rows: 2 }, setup: "a1-b1 a2-b2 a1-a2 b1-b2 a1=first", position: [] };
  for (const task of [FORK, DECLINE, OWN, oblong]) {
    const answers = { ...task, position: await winners(task) };
    assert.ok(answers.position.length > 0);
    for (let symmetry = 0; symmetry < 8; symmetry++)
      assert.deepEqual(await winners(turned(task, symmetry)), turned(answers, symmetry).position.sort());
  }
});

test("every language has every word, with the same blanks", () => {
  const blanks = ({ words }) => Object.entries(words).map(([name, text]) => [name, text.match(/\{\w+\}/g)?.sort()]);
  for (const [tag, language] of Object.entries(LANGUAGES)) {
    assert.deepEqual(blanks(language), blanks(LANGUAGES.en), tag);
    assert.ok(tag === "en" || Object.values(language.words).every(Boolean), tag);
  }
});

test("a device's languages are matched as a reader would expect", () => {
  const found = ["zh-CN", "zh-SG", "zh-TW", "pt-BR", "sv de-AT", "en_GB!"].map((tags) => bestLanguage(tags.split(" ")));
  assert.deepEqual(found, ["zh", "zh", "en", "pt", "de", "en"]);
});
