// Turns lengths in a plane into pixels and back. A length in the plane is a BigInt of millionths of a cell, so it is
// exact at any distance. A scale is the binary logarithm of a cell's side in CSS pixels, as the side itself can be too
// small for a double.

export const CELL = 1_000_000n;

/** How many of a length's low bits make no difference at a scale. Without them, a double holds any length in view. */
const unseenBits = (scale) => Math.max(0, Math.floor(-scale));

/** The device pixels that 2^level cells take up. */
export const sideOf = (scale, level = 0) => 2 ** (scale + level) * devicePixelRatio;

export function toPixels(length, scale) {
  const bits = unseenBits(scale);
  return (Number(length >> BigInt(bits)) / Number(CELL)) * sideOf(scale, bits);
}

export function toLength(pixels, scale) {
  const bits = unseenBits(scale);
  return BigInt(Math.round((pixels / sideOf(scale, bits)) * Number(CELL))) << BigInt(bits);
}

/** The scale at which a BigInt of cells takes up so many device pixels. */
export function scaleOf(pixels, cells = 1n) {
  const bits = Math.max(0, cells.toString(2).length - 53);
  return Math.log2(pixels / devicePixelRatio / Number(cells >> BigInt(bits))) - bits;
}

/** The nearest scale down at which a large cell is a whole number of pixels, which keeps it sharp. */
export function sharp(scale) {
  const side = sideOf(scale);
  return side >= 3 ? scaleOf(Math.floor(side + 0.01)) : scale;
}

/** Writes a length in cells, as a decimal number. */
export function lengthText(length) {
  const digits = String(length < 0n ? -length : length).padStart(7, "0");
  return `${length < 0n ? "-" : ""}${digits.slice(0, -6)}.${digits.slice(-6)}`.replace(/\.?0*$/, "");
}

export function parseLength(text) {
  const [whole, fraction = ""] = text.split(".");
  return BigInt(whole + fraction.padEnd(6, "0").slice(0, 6));
}
