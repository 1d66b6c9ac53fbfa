// Reads the lessons' boards out of their pages, and checks what every lesson claims in the same way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage } from "../support/chromium.mjs";
import { createGame } from "./engine.mjs";
import { playOut } from "./learners/play.mjs";
import { site } from "./site.mjs";

/** The legal moves that have this proven outcome, sorted. */
export async function movesThat(outcome, game) {
  const findings = await game.analyze({ time: Infinity });
  return findings
    .filter((finding) => finding.outcome === outcome)
    .map(({ move }) => move)
    .sort();
}

/** Who wins with best play: "first", "second" or "draw". */
async function result(game) {
  const { over, winner, turn, players } = game.state;
  if (over) return winner ?? "draw";
  const { outcome } = await game.hint({ time: Infinity });
  return { win: turn, draw: "draw", loss: players.find((player) => player !== turn) }[outcome];
}

/** Runs in a game's contents page. It reads each lesson as it is served, before any script has changed it. */
function readLessons(links) {
  const attributes = (element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const readBoard = (figure) => ({
    ...attributes(figure.querySelector("[position]")),
    ...figure.dataset,
    id: figure.id,
    kind: figure.className || "diagram",
    steps: [...figure.querySelectorAll("li")].map((step) => ({ ...step.dataset })),
    answers: [...figure.querySelectorAll(".answer")].map((answer) => answer.textContent).sort(),
    text: figure.textContent.replace(/\s+/g, " "),
  });
  return Promise.all(
    links.map(async ({ href }) => {
      const page = new DOMParser().parseFromString(await (await fetch(href)).text(), "text/html");
      const match = page.querySelector("#match");
      return {
        name: page.querySelector("main").dataset.lesson,
        boards: [...page.querySelectorAll("figure, .puzzle")].map(readBoard),
        match: { ...attributes(match.querySelector("[strategy]")), ...match.dataset },
      };
    }),
  );
}

/** A game's lessons, in order. */
export async function lessonsOf(t, game) {
  const page = await newPage(t);
  await page.goto(`${site.url}/learn-${game}.html`);
  return page.locator("[data-lesson] a").evaluateAll(readLessons);
}

/** Gives the sorted places that carry a label, or by default a plain highlight. */
function readMarks(marks = "") {
  const pairs = marks.match(/\S+/g)?.map((mark) => mark.split("=")) ?? [];
  return (text) => pairs.flatMap(([place, label]) => (label === text ? place : [])).sort();
}

/**
 * A puzzle's answers must be exactly the moves that reach its goal, and the `result` of any other board must be proven.
 *
 * `claims` has, for every board's id, a check of what its words say besides. It is given `at(moves)`, the game at
 * the board's position and then these moves; `says(words)`, which fails if the words have left the page;
 * `marked(label)`; a puzzle's `answers`; and an example's `steps`, each with its own `game` and `marked`.
 */
export function checkLessons(name, claims) {
  test(`what the ${name} lessons say of their boards is true`, async (t) => {
    const lessons = await lessonsOf(t, name);
    for (const { name: lesson, boards } of lessons) {
      const count = (wanted) => boards.filter(({ kind }) => kind === wanted).length;
      assert.ok(count("diagram") > 0 && count("example") > 0 && count("puzzle") >= 3 && count("puzzle") <= 5, lesson);
    }
    const boards = lessons.flatMap((lesson) => lesson.boards);
    assert.deepEqual(boards.map(({ id }) => id).sort(), Object.keys(claims).sort());
    for (const board of boards) {
      const at = (moves = "") => createGame(name, { size: board.size, position: `${board.position} ${moves}` });
      const says = (words) => assert.ok(board.text.includes(words), `"${words}" is not in: ${board.text}`);
      await t.test(board.id, async () => {
        const game = await at();
        if (board.goal) {
          assert.equal((await game.hint({ time: Infinity })).outcome, board.goal);
          assert.deepEqual(await movesThat(board.goal, game), board.answers);
        } else {
          assert.equal(await result(game), board.result);
        }
        const steps = [];
        let played = "";
        for (const { moves = "", marks } of board.steps)
          steps.push({ game: await at((played += ` ${moves}`)), marked: readMarks(marks) });
        await claims[board.id]({ game, at, says, marked: readMarks(board.marks), answers: board.answers, steps });
      });
    }
  });
}

const MATCHES = 100;

/** In how many seeded matches a learner who has had these lessons reaches a match's goal. */
async function successes(name, { size, strategy, level, first, goal }, lessons) {
  const learner = first === "computer" ? "second" : "first";
  let count = 0;
  for (let seed = 0; seed < MATCHES; seed++) {
    const outcome = await playOut(await createGame(name, { size }), { lessons, learner, strategy, level, seed });
    if (outcome === "win" || outcome === goal) count++;
  }
  return count;
}

/** `withoutNewMove` names the lessons that explain something, and teach no new kind of move. */
export function checkMatches(name, withoutNewMove = []) {
  test(`the ${name} lessons so far are enough for each one's match, more often than not`, async (t) => {
    const had = [];
    for (const { name: lesson, match } of await lessonsOf(t, name)) {
      const before = await successes(name, match, had);
      had.push(lesson);
      const after = await successes(name, match, had);
      t.diagnostic(`${lesson}: ${before} of ${MATCHES} before, and ${after} after`);
      assert.ok(after > MATCHES / 2, `${lesson}: ${after}`);
      assert.ok(after > before || withoutNewMove.includes(lesson), `${lesson} did not help`);
    }
  });
}
