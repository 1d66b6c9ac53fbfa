// Reads colours out of a PNG, to test what is really painted.

import { PNG } from "pngjs";

/** Returns a function from a point, in shares of the picture's width and height, to its colour as `rgb(r, g, b)`. */
export function pixels(png) {
  const { width, height, data } = PNG.sync.read(png);
  return ([across, down]) => {
    const at = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
    return `rgb(${data.subarray(at, at + 3).join(", ")})`;
  };
}

/** The bytes of a `data:` address. */
export function bytesOf(address) {
  return Buffer.from(address.split(",")[1], "base64");
}
