// The check for import circles, on small crates and scripts of the test's own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findCircles } from "../scripts/circles/find.mjs";

const CRATE = {
  "src/lib.rs": "mod game; mod play;",
  "src/game/mod.rs": "mod rules; mod seat; pub use rules::Rules; pub use seat::{Seat, Status};",
  "src/game/rules.rs": "use super::Seat; pub struct Rules;",
  "src/game/seat.rs": `/// See [super::Rules].\nconst NOTE: &str = "use super::Rules;"; pub enum Seat {}`,
  "src/play.rs": "use crate::game::{Rules, seat::{self, Status}};",
};
const importers = (changes) =>
  findCircles({ ...CRATE, ...changes }).map((circle) => circle.map(([from]) => from).sort());

test("re-exports, comments and strings make no circle", () => assert.deepEqual(importers({}), []));

for (const [name, [changes, files]] of Object.entries({
  "through a re-export": [{ "src/game/seat.rs": "use super::{\n  Rules,\n};" }, "src/game/rules.rs src/game/seat.rs"],
  "through a path in the code": [
    { "src/game/seat.rs": "fn rules() -> crate::game::rules::Rules {}" },
    "src/game/rules.rs src/game/seat.rs",
  ],
  "with a mod.rs that does work": [
    { "src/game/mod.rs": "mod rules; pub use rules::Rules; pub struct Seat(Rules);" },
    "src/game/mod.rs src/game/rules.rs",
  ],
  "of a folder and a file": [{ "src/game/extra.rs": "use crate::play::Match;" }, "src/game/extra.rs src/play.rs"],
  "inside a crate of its own": [
    { "src/game/Cargo.toml": "", "src/game/seat.rs": "use crate::rules::Rules;" },
    "src/game/rules.rs src/game/seat.rs",
  ],
  "of scripts": [
    { "js/a.ts": `import type { B } from "./more/b.js";`, "js/more/b.ts": `export * from "../a.js";` },
    "js/a.ts js/more/b.ts",
  ],
})) {
  test(`a circle ${name} is found`, () => assert.deepEqual(importers(changes), [files.split(" ")]));
}
