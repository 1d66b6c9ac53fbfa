// Tells positions apart only where a turn or a flip of the board would not make them the same.

/** The same text for every mirror image of a state. Who drew a line does not count; who marked a square does. */
export function shape({ game, size, moves }) {
  const isDots = game === "dots-and-boxes";
  const [right, bottom] = [size.columns, size.rows].map((side) => (isDots ? side : side - 1));
  const images = [];
  for (let symmetry = 0; symmetry < (right === bottom ? 8 : 4); symmetry++) {
    const image = (point) => {
      const [column, row] = [point.charCodeAt(0) - "a".charCodeAt(0), Number(point[1]) - 1];
      const [x, y] = [symmetry & 1 ? right - column : column, symmetry & 2 ? bottom - row : row];
      return symmetry & 4 ? `${y}${x}` : `${x}${y}`;
    };
    const marks = moves.map((move, index) => move.split("-").map(image).sort().join("") + (isDots ? "" : index % 2));
    images.push(marks.sort().join(" "));
  }
  return images.sort()[0];
}
