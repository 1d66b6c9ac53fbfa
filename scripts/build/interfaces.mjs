// Writes the published declarations of js/interfaces.ts, whose comment says why the compiler's will not do.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../setup/shell.mjs";
import { readAttributes } from "./tables.mjs";

/**
 * Call it after `tsc` has written the other declarations.
 *
 * @returns {Promise<void>}
 */
export async function buildInterfaces() {
  // The games have the same names and comments.
  const rows = await readAttributes("dots-and-boxes");
  const accessors = rows.map(
    ({ name, property, description }) => `
    /** ${description} */
    get ${property}(): ReadValue<"${name}", OwnStrategy>;
    set ${property}(value: WrittenValue<"${name}", OwnStrategy>);`,
  );
  const props = rows.flatMap(({ name, property, description }) =>
    [...new Set([name, property])].map(
      (spelling) => `
    /** ${description} */
    "${spelling}"?: MarkupValue<"${name}", OwnStrategy>;`,
    ),
  );
  const text = `import type { MarkupValue, ReadValue, WrittenValue } from "./attribute-types.js";
import type { Strategy } from "./types.js";
/** The properties that reflect attributes. */
export interface GameProperties<OwnStrategy = Strategy> {${accessors.join("")}
}
/** The attributes in JSX and in templates. */
export interface GameAttributes<OwnStrategy = Strategy> {${props.join("")}
}
`;
  writeFileSync(join(ROOT, "dist/types/interfaces.d.ts"), text);
}
