// A million steps of the random walk in tests/native/walk.rs, each checked against the model of what must be stored.

import { cargo } from "../toolchain.mjs";

cargo(["test", "--locked", "--test", "native", "--", "--ignored", "--nocapture", "a_million_steps"]);
