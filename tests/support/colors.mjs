import assert from "node:assert/strict";

/** WCAG's relative luminance of an opaque colour, written as `getComputedStyle` writes it. */
function luminance(color) {
  assert.match(color, /^rgb\(/, "the colour must be opaque");
  const [red, green, blue] = color
    .match(/\d+/g)
    .map((level) => level / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrast(one, other) {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}
