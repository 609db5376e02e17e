// Which part of a plane to ask the server for, and how finely. A square is 2^level cells a side, and is drawn as one cell.

import { CELL, sharp } from "./scale.js";

const MOST_SQUARES = 2 ** 20;

/** A region is made of blocks of so many squares a side, with one to spare, so that a short pan needs no request. */
const BLOCK = 32;

/** The parameters of /api/step for a view, or for the whole pattern if there is none. The stage is in CSS pixels. */
export function regionFor(view, stage) {
  if (!view) {
    const side = Math.max(1, Math.sqrt((stage[0] * stage[1]) / MOST_SQUARES));
    return { size: stage.map((pixels) => Math.max(2, Math.floor(pixels / side))).join("x") };
  }
  const scale = sharp(view.scale);
  // At this level, a square is at least a pixel.
  for (let level = Math.max(0, Math.ceil(-scale)); ; level++) {
    const reach = stage.map((pixels) => (Math.ceil(pixels / 2 / 2 ** (scale + level) / BLOCK) + 2) * BLOCK);
    if (4 * reach[0] * reach[1] > MOST_SQUARES) continue;
    const blockOf = (length) => ((length / CELL) >> BigInt(level)) / BigInt(BLOCK);
    const [left, top] = [view.x, view.y].map((middle, axis) => blockOf(middle) * BigInt(BLOCK) - BigInt(reach[axis]));
    return { size: reach.map((squares) => 2 * squares).join("x"), left, top, level };
  }
}
