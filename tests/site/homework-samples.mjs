// Homework and pupils' work for the tests, and the links and codes of each version of their formats.

import { readFileSync } from "node:fs";
import { readHomework, writeFragment } from "../../demo/js/homework/link.js";

export const V1 = JSON.parse(readFileSync(new URL("../fixtures/site/v1-homework.json", import.meta.url), "utf8"));

const start = (game, side, position = "", setup = "") => ({
  game,
  size: { columns: side, rows: side },
  setup,
  position: position.match(/\S+/g) ?? [],
});

/** X wins at c1. */
export const WIN = { kind: "puzzle", ...start("tic-tac-toe", 3, "a1 a2 b1 b2"), goal: "win", idea: "win" };
/** X forks at a3. */
export const FORK = { kind: "puzzle", ...start("tic-tac-toe", 3, "a1 c3 c1 b1"), goal: "win", idea: "fork" };
/** The one right move is a4-b4. */
export const DECLINE = {
  kind: "puzzle",
  ...start(
    "dots-and-boxes",
    3,
    "a3-b3 a2-a3 b3-c3 b4-c4 c2-d2 d3-d4 c1-d1 c2-c3 c4-d4 a3-a4 b1-b2 a1-a2 b1-c1 d2-d3 c3-d3 c3-c4",
  ),
  goal: "win",
  idea: "decline-two",
};
export const OWN = { kind: "puzzle", ...start("tic-tac-toe", 3, "", "a1=x b1=x a2=o turn=x"), goal: "win", idea: "" };
export const MATCH = { kind: "match", ...start("tic-tac-toe", 3), goal: "draw", strategy: "unbeatable", level: null };
export const LONGEST = { kind: "match", ...start("dots-and-boxes", 5), goal: "win", strategy: "ladder", level: 1 };
export const LESSON = { kind: "lesson", name: "forks", title: "Forks" };

/** Homework as a link gives it, with its `fragment`. */
export function homeworkOf(items, fields = {}) {
  const fragment = writeFragment({ title: "Week 1", language: "", isTurned: false, items, ...fields });
  return { ...readHomework(fragment), fragment };
}

export function attempt(moves = "", { miss, isHelped = false } = {}) {
  return { moves: moves.match(/\S+/g) ?? [], miss: miss?.split(" ") ?? null, isHelped };
}

/** Text as a mail program quotes it: wrapped, with a sign before each line. */
export function quoted(text, width = 30) {
  return text.replace(new RegExp(`.{1,${width}}`, "g"), "> > $&\r\n");
}
