// Zoom and pan. A view is a place in the puzzle's plane, so it stays put while the frame's edges follow the pattern.
// Pixels are device pixels; scale.js explains lengths and scales.

import { clamp } from "./page.js";
import { CELL, lengthText, parseLength, scaleOf, sharp, sideOf, toLength, toPixels } from "./scale.js";
import { state } from "./state.js";

const LARGEST_FIT = 72;
const LARGEST_SCALE = Math.log2(160);
/** A saved page has no finer picture than its dots, so those stay small. */
const LARGEST_SAVED_DOT = Math.log2(8);
const DOUBLINGS_BEYOND_FIT = 4;

/** Panning leaves at least this much of the frame in view. */
const KEPT_IN_VIEW = 24;

const VIEW_TEXT = /^(-?\d+(?:\.\d+)?),(-?\d+(?:\.\d+)?),(-?\d{1,5}(?:\.\d+)?)$/;

/** All that there is to see, in cells. Of a plane, a frame holds only what is in view. */
export function boundsOf(frame) {
  const { left, top, width, height } = frame.bounds ?? { ...frame, left: frame.originX, top: frame.originY };
  return { left: BigInt(left), top: BigInt(top), width: BigInt(width), height: BigInt(height) };
}

export class Viewport {
  /** Null while the frame is fitted. Otherwise the `x` and `y` of the view's middle, and its `scale`. */
  view = null;
  #canvas;

  constructor(canvas) {
    this.#canvas = canvas;
  }

  fit() {
    this.view = null;
  }

  /** The view as in "12.5,-40,3", or "" if the frame is fitted. */
  get text() {
    const { view } = this;
    return view ? `${lengthText(view.x)},${lengthText(view.y)},${view.scale}` : "";
  }

  /** Takes a view's text, and tells whether it is one. If not, the frame is fitted. */
  read(text) {
    const [, x, y, scale] = VIEW_TEXT.exec(text) ?? [];
    this.view = x ? { x: parseLength(x), y: parseLength(y), scale: Math.min(Number(scale), LARGEST_SCALE) } : null;
    return text === "" || this.view !== null;
  }

  get #size() {
    return [this.#canvas.clientWidth, this.#canvas.clientHeight].map((side) => Math.max(3, side * devicePixelRatio));
  }

  #fitting(frame) {
    const [across, down] = this.#size;
    const { left, top, width, height } = boundsOf(frame);
    // A square at the edge reaches beyond its cells.
    const border = frame.unbounded || frame.bounds ? 2n << BigInt(frame.level ?? 0) : 0n;
    const scales = [scaleOf(across - 2, width + border), scaleOf(down - 2, height + border), Math.log2(LARGEST_FIT)];
    return { x: left * CELL + (width * CELL) / 2n, y: top * CELL + (height * CELL) / 2n, scale: Math.min(...scales) };
  }

  #on(frame) {
    return this.view ?? this.#fitting(frame);
  }

  /** The side of the frame's cells, the place of its top left corner, and whether all or any of it is in view. */
  layout(frame) {
    const [across, down] = this.#size;
    const view = this.#on(frame);
    const scale = sharp(view.scale);
    // Edges often lie at a whole or a half pixel, where the least error would tip a rounding.
    const pixel = (middle, length) => Math.floor(middle + toPixels(length, scale) + 0.75);
    const [x, y] = [(at) => pixel(across / 2, at * CELL - view.x), (at) => pixel(down / 2, at * CELL - view.y)];
    const { left, top, width, height } = boundsOf(frame);
    const level = frame.level ?? 0;
    const side = sideOf(scale, level);
    return {
      cell: sideOf(scale) >= 3 ? Math.round(side) : side,
      left: x(BigInt(frame.originX) << BigInt(level)),
      top: y(BigInt(frame.originY) << BigInt(level)),
      isWhole: x(left) >= 0 && y(top) >= 0 && x(left + width) <= across && y(top + height) <= down,
      inView: x(left) < across && y(top) < down && x(left + width) > 0 && y(top + height) > 0,
    };
  }

  /** Zooms about a point, given from the middle of the view. */
  zoom(frame, factor, dx = 0, dy = 0) {
    const view = this.#on(frame);
    const least = Math.min(view.scale, this.#fitting(frame).scale - DOUBLINGS_BEYOND_FIT);
    const most = state.saved && frame.level > 0 ? Math.max(view.scale, LARGEST_SAVED_DOT - frame.level) : LARGEST_SCALE;
    const scale = Number(clamp(view.scale + Math.log2(factor), least, most).toFixed(4));
    const shift = (pixels) => toLength(pixels, sharp(view.scale)) - toLength(pixels, sharp(scale));
    this.#set(frame, { x: view.x + shift(dx), y: view.y + shift(dy), scale });
  }

  /** Moves the frame on the screen. */
  pan(frame, dx, dy) {
    const { x, y, scale } = this.#on(frame);
    this.#set(frame, { x: x - toLength(dx, sharp(scale)), y: y - toLength(dy, sharp(scale)), scale });
  }

  #set(frame, { x, y, scale }) {
    const { left, top, width, height } = boundsOf(frame);
    const [spareX, spareY] = this.#size.map((side) => toLength(Math.max(0, side / 2 - KEPT_IN_VIEW), scale));
    this.view = {
      x: clamp(x, left * CELL - spareX, (left + width) * CELL + spareX),
      y: clamp(y, top * CELL - spareY, (top + height) * CELL + spareY),
      scale,
    };
  }
}
