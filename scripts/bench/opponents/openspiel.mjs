// Installs OpenSpiel in the cache folder, and runs its bot as a child process.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CACHE, ROOT, output, run, say, stop, which } from "../../setup/shell.mjs";

const VERSION = "2.0.2";

function ensurePython() {
  const folder = join(CACHE, `open-spiel-${VERSION}`);
  const python = join(folder, process.platform === "win32" ? "Scripts" : "bin", "python");
  if (output(python, ["-c", "import pyspiel"]) === undefined) {
    say(`installing OpenSpiel ${VERSION}`);
    run(which("python3", "python") ?? stop("The OpenSpiel matches need Python 3."), ["-m", "venv", folder]);
    run(python, ["-m", "pip", "install", "--quiet", `open_spiel==${VERSION}`]);
  }
  return python;
}

export function startOpenSpiel(size) {
  const script = join(ROOT, "scripts/bench/opponents/openspiel_bot.py");
  const child = spawn(ensurePython(), [script, ...size.split("x")], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** The CPU milliseconds that the bot has searched for. */
    spent: 0,
    async choose(moves, seed, time) {
      child.stdin.write(`${JSON.stringify({ moves, seed, time })}\n`);
      const { value } = await answers.next();
      const answer = JSON.parse(value ?? stop("OpenSpiel's bot stopped."));
      this.spent += answer.time;
      return answer.move;
    },
    close: () => child.stdin.end(),
  };
}
