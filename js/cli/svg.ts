import { type PictureOptions, toSVG } from "../engine.js";
import type { Command, Flags } from "./command.js";
import { POSITION_FLAGS, POSITION_OPERANDS, findPosition } from "./position.js";

const FLAGS = {
  ...POSITION_FLAGS,
  marks: { value: "MARKS", help: 'Places to ring or to label, such as "a1-b1 b2=A"' },
  coordinates: { help: "Name the columns and rows" },
  theme: { value: "NAME", help: "light, dark, or ink for a photocopier. The default is light" },
  label: { value: "TEXT", help: "The picture's title" },
} satisfies Flags;

export const svg: Command<typeof FLAGS> = {
  summary: "Draw a position as one standalone SVG file",
  operands: POSITION_OPERANDS,
  flags: FLAGS,
  example: 'tic-tac-toe --position "a1 b2" --coordinates > board.svg',
  async run(operands, values) {
    const { game, start, record } = await findPosition(operands, values);
    const { marks, coordinates, theme, label } = values;
    const options = { ...(record === undefined ? start : { record }), marks, coordinates, theme, label };
    const text = await toSVG(game, options as PictureOptions);
    return { text: text.trimEnd(), json: { svg: text } };
  },
};
