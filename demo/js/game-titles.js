/** @type {Record<import("../dist/index.js").GameName, string>} The site's templates use these too. */
export const TITLES = { "dots-and-boxes": "Dots and boxes", "tic-tac-toe": "Tic-tac-toe" };
