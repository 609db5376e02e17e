// Draws a frame. The layout gives a cell's side and the place of the frame's top left corner, in device pixels.

import { freshPen } from "./page.js";

const SMALLEST_LETTER = 7;

export function drawBoard(canvas, frame, layout) {
  const pen = freshPen(canvas);
  drawGround(pen, frame, layout);
  const { cell, left, top } = layout;
  // A point stays visible however far the view zooms out.
  const side = cell >= 8 ? cell - 1 : Math.max(Math.ceil(cell), frame.width * frame.height > 1e7 ? 2 : 1);
  const labelOf = frame.numbers ? String : String.fromCodePoint;
  const longest = Object.keys(frame.tiles).reduce((most, tile) => Math.max(most, frame.numbers ? tile.length : 1), 1);
  const letter = Math.floor(cell * Math.min(0.62, 1.4 / longest));
  pen.font = `600 ${letter}px ui-monospace, monospace`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const { width, height } = canvas;
  let penTile = null;
  for (let i = 0; i < frame.cells.length; i += 3) {
    const x = Math.floor(left + frame.cells[i] * cell);
    const y = Math.floor(top + frame.cells[i + 1] * cell);
    if (x < -side || y < -side || x > width || y > height) continue;
    const tile = frame.cells[i + 2];
    const { colour, ink } = frame.tiles[tile];
    if (tile !== penTile) pen.fillStyle = colour;
    penTile = tile;
    pen.fillRect(x, y, side, side);
    if (ink && letter >= SMALLEST_LETTER) {
      pen.fillStyle = ink;
      penTile = null;
      pen.fillText(labelOf(tile), x + side / 2, y + side * 0.54);
    }
  }
}

/** A plane has no edge. A window on one has a dashed edge, since the pattern may go on beyond it. */
function drawGround(pen, frame, { cell, left, top }) {
  const { width, height } = pen.canvas;
  pen.fillStyle = frame.background;
  if (frame.unbounded || frame.bounds) return pen.fillRect(0, 0, width, height);
  // A canvas draws huge rectangles badly, so this one is cut off just outside it.
  const [x, y] = [Math.max(left, -2), Math.max(top, -2)];
  const across = Math.min(left + cell * frame.width, width + 2) - x;
  const down = Math.min(top + cell * frame.height, height + 2) - y;
  if (across <= 0 || down <= 0) return;
  pen.fillRect(x, y, across, down);
  pen.strokeStyle = frame.partial ? "#94a0b2" : "#2c3442";
  pen.setLineDash(frame.partial ? [6, 6] : []);
  pen.strokeRect(x - 0.5, y - 0.5, across + 1, down + 1);
}
