// The `pencil-games` command, as npm installs it from the tarball.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { read } from "../docs/manual.mjs";
import { attempt, createProject, run } from "../support/project.mjs";

const DRAWING = "\ufeff> +---+   +\r\n> | 2 |\r\n> +---+   +\r\n>         |\r\n> +   +   +\r\n";
const SETUP = "a1-b1 a1-a2 b1-b2 a2-b2 c2-c3 a1=second turn=first";
const project = await createProject({
  files: {
    "drawing.txt": DRAWING,
    "match.dbl": "3,2\n(0, 0) - (1, 0)\n",
    "escapes.txt": "a1 \x1b[31mb9\x07",
    "large.txt": "a1 ".repeat(100_000),
  },
});
const installed = join(project, "node_modules/pencil-games");
const { createGame, createPuzzle, toSVG } = await import(pathToFileURL(join(installed, "dist/engine.js")));

/** Runs a command line, in which double quotes hold a value together. */
function call(line, { input, env } = {}) {
  const args = (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));
  return attempt(project, join(project, "node_modules/.bin/pencil-games"), args, env, input);
}

async function printed(line, options) {
  const { code, stdout, stderr } = await call(line, options);
  assert.deepEqual({ code, stderr }, { code: 0, stderr: "" }, line);
  return stdout;
}

test("npx finds it, and it knows its version and its flags", async () => {
  const { version } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  assert.equal(await run(project, "npx", ["--offline", "--", "pencil-games", "--version"]), `${version}\n`);
  assert.match(await printed("--help"), /svg GAME[^]*analyze GAME[^]*puzzle GAME/);
  const helps = await Promise.all(["svg", "analyze", "puzzle"].map((name) => printed(`${name} --help`)));
  const flags = (text) => [...new Set(text.match(/--[a-z]+/g))].sort();
  assert.deepEqual(flags(helps.join()), flags(read("docs/command.md")));
});

test("svg prints the engine's picture", async () => {
  const options = { position: "a1 b2", marks: "c3=A", coordinates: true, theme: "ink", label: "X & O" };
  const svg = await toSVG("tic-tac-toe", options);
  const line = 'svg tic-tac-toe --position "a1 b2" --marks c3=A --coordinates --theme ink --label "X & O"';
  assert.equal(await printed(line), `${svg.trimEnd()}\n`);
  assert.deepEqual(JSON.parse(await printed(`${line} --json`)), { svg });
  assert.equal(
    (await printed("svg dots-and-boxes --size 4")).trim(),
    (await toSVG("dots-and-boxes", { size: 4 })).trim(),
  );
});

test("a position is the same from flags, a file or standard input", async () => {
  const findings = await (await createGame("dots-and-boxes", { size: 2, setup: SETUP })).analyze();
  for (const [line, input] of [
    [`dots-and-boxes --size 2 --setup "${SETUP}"`],
    [`--record "play.html?${new URLSearchParams({ game: "dots-and-boxes", size: 2, setup: SETUP })}"`],
    ["dots-and-boxes drawing.txt"],
    ["drawing.txt --size 2"],
    ["dots-and-boxes", DRAWING],
    ["- --size 2", SETUP],
  ])
    assert.deepEqual(JSON.parse(await printed(`analyze ${line} --json`, { input })), findings, line);
});

test("analyze prints what the manual shows, and tells a proof from the rest", async () => {
  const [, line, shown] = read("docs/command.md").match(/^\$ npx pencil-games (.*)\n([^`]*)/m);
  assert.equal(await printed(line), shown);
  assert.match(await printed("analyze drawing.txt"), /^dots-and-boxes 2x2, first to move, boxes: first 0, second 1\n/);
  const unproven = await printed("analyze dots-and-boxes --size 7 --time 20");
  assert.equal(unproven.match(/^\S+ +unproven/gm).length, 112);
  assert.match(unproven, /^Unproven: 112 of 112 moves/m);
  assert.equal(await printed('analyze tic-tac-toe --position "a1 a2 b1 b2 c1"'), "tic-tac-toe 3x3, X has won\n");
});

test("a long search shows its progress on a terminal, and nowhere else", async () => {
  const line = "analyze dots-and-boxes --size 7 --time 1200 --json";
  const env = { NODE_OPTIONS: "--import=data:text/javascript,process.stderr.isTTY=true" };
  const [onTerminal, piped] = await Promise.all([call(line, { env }), printed(line)]);
  assert.match(onTerminal.stderr, /Searching: [\d.]+ s of at most 1.2 s/);
  for (const stdout of [onTerminal.stdout, piped]) assert.equal(JSON.parse(stdout).length, 112);
});

test("puzzle prints the engine's puzzle, which its seed repeats and the other commands read", async () => {
  const made = await createPuzzle("tic-tac-toe", { size: 4, idea: "fork", seed: 7 });
  assert.deepEqual(JSON.parse(await printed("puzzle tic-tac-toe --size 4 --idea fork --seed 7 --json")), made);

  const line = "puzzle dots-and-boxes --size 3x2 --difficulty easy";
  const text = await printed(line);
  const field = (name) => text.match(new RegExp(`^${name}: (.*)`, "m"))[1];
  assert.equal(await printed(`${line} --seed ${field("Seed")}`), text);
  const findings = JSON.parse(await printed("analyze --json", { input: text }));
  const keeping = findings.filter(({ outcome }) => text.includes(`goal="${outcome}"`));
  assert.equal(keeping.map(({ move }) => move).join(" "), field("Solutions"), text);
});

test("a bad value gets one line on standard error, and a failing status", async () => {
  for (const [line, cause] of [
    ["draw tic-tac-toe", '"draw" is not a command: use svg, analyze, puzzle'],
    ["svg", "no game is named"],
    ["svg chess", '"chess" is not a game: use dots-and-boxes or tic-tac-toe'],
    ["svg tic-tac-toe --time 3", "--time is not an option: use --size, "],
    ["svg tic-tac-toe --size", "--size"],
    ["svg tic-tac-toe --size --json", "--size"],
    ["svg tic-tac-toe --theme pink", 'theme="pink"'],
    ["svg tic-tac-toe --position a1 b2", "quotes round a list of moves"],
    ["svg tic-tac-toe --position a1 --record b2", "--record is a whole match"],
    ["svg tic-tac-toe match.dbl", "the text is of dots-and-boxes, not tic-tac-toe"],
    ["svg match.dbl --size 3", "the text is of a 3x2 board"],
    ["svg missing.dbl", '"missing.dbl" cannot be read'],
    ["svg large.txt", "is too large: use at most 64 kB"],
    ["svg escapes.txt", "fails at move 2"],
    ["analyze -", "the text is empty"],
    ["analyze tic-tac-toe --time soon", 'time="soon" is not a time'],
    ["analyze dots-and-boxes --setup a1=first", "has an owner but is open"],
    ["puzzle tic-tac-toe --seed x", 'seed="x" is not a seed'],
    ["puzzle tic-tac-toe hard", '"hard" is an argument too many'],
  ]) {
    const { code, stdout, stderr } = await call(line);
    assert.deepEqual({ code, stdout }, { code: 1, stdout: "" }, line);
    assert.match(stderr, /^pencil-games: \P{Cc}+\n$/u, line);
    assert.ok(stderr.includes(cause), `${line}: ${stderr}`);
  }
});
