/** The types that follow from the `kind` in an attribute's row. */

import type { ATTRIBUTES, AttributeName, WordOf } from "./attributes.js";
import type { Size } from "./types.js";

type Row<Name extends AttributeName> = (typeof ATTRIBUTES)[Name];
type Choice<Name extends AttributeName, OwnStrategy> = Name extends "strategy" ? OwnStrategy : WordOf<Name>;
type Absent<Name extends AttributeName> = Row<Name> extends { default: string } | { games: object } ? never : null;

export type PropertyName<Name extends AttributeName> =
  Row<Name> extends { property: infer Own extends string } ? Own : Name;

/** What the property reads. */
export type ReadValue<Name extends AttributeName, OwnStrategy> = {
  text: string;
  flag: boolean;
  choice: Choice<Name, OwnStrategy> | Absent<Name>;
  integer: number | WordOf<Name> | Absent<Name>;
  list: string;
  names: string;
  size: string;
}[Row<Name>["kind"]];

/** What markup can say: values that mean the same whether a framework sets the attribute or the property. */
export type MarkupValue<Name extends AttributeName, OwnStrategy> =
  | {
      text: string;
      flag: boolean | "" | "true" | "false";
      choice: Choice<Name, OwnStrategy>;
      integer: number | `${number}` | WordOf<Name>;
      list: Name extends "sizes" ? string | number | readonly (string | number)[] : string | readonly string[];
      names: string | readonly (string | null)[];
      size: string | number | Size;
    }[Row<Name>["kind"]]
  | null
  | undefined;

/** What the property takes. A flag or a number may be any text, such as the `value` of a form's field. */
export type WrittenValue<Name extends AttributeName, OwnStrategy> =
  | MarkupValue<Name, OwnStrategy>
  | (Row<Name>["kind"] extends "flag" | "integer" ? string : never)
  | (Name extends "controls" ? boolean : never);
