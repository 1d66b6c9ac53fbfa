/**
 * One member for each row of the table of attributes.
 *
 * A mapped type cannot give a setter a wider type than its getter, and it drops the comment of a key that it renames.
 * So the published declarations of this file are written out, member by member, by `scripts/build/interfaces.mjs`.
 */

import type { MarkupValue, PropertyName, ReadValue } from "./attribute-types.js";
import type { AttributeName } from "./attributes.js";
import type { Strategy } from "./types.js";

export type GameProperties<OwnStrategy = Strategy> = {
  [Name in AttributeName as PropertyName<Name>]: ReadValue<Name, OwnStrategy>;
};

export type GameAttributes<OwnStrategy = Strategy> = {
  [Name in AttributeName as Name | PropertyName<Name>]?: MarkupValue<Name, OwnStrategy>;
};
