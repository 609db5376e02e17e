// Draws a frame as large as its canvas allows.

const LARGEST_CELL = 72;
const SMALLEST_LETTER = 12;

/** Sizes a canvas to its box in device pixels, which also clears it, and returns its pen. */
export function freshPen(canvas) {
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  return canvas.getContext("2d");
}

export function drawBoard(canvas, frame) {
  const pen = freshPen(canvas);
  if (!frame) return;
  const fit = Math.min(canvas.width / frame.width, canvas.height / frame.height, LARGEST_CELL * devicePixelRatio);
  // Whole pixels keep the cells sharp, and a point stays visible however far the view zooms out.
  const cell = fit >= 3 ? Math.floor(fit) : fit;
  const side = cell >= 8 ? cell - 1 : Math.max(cell, frame.width * frame.height > 1e7 ? 2 : 1);
  const left = Math.floor((canvas.width - cell * frame.width) / 2);
  const top = Math.floor((canvas.height - cell * frame.height) / 2);
  pen.fillStyle = frame.background;
  pen.fillRect(left, top, cell * frame.width, cell * frame.height);
  pen.strokeStyle = "#2c3442";
  pen.strokeRect(left - 0.5, top - 0.5, cell * frame.width + 1, cell * frame.height + 1);
  pen.font = `600 ${Math.floor(cell * 0.62)}px ui-monospace, monospace`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (let i = 0; i < frame.cells.length; i += 3) {
    const x = left + frame.cells[i] * cell;
    const y = top + frame.cells[i + 1] * cell;
    const tile = frame.cells[i + 2];
    const { colour, ink } = frame.tiles[tile];
    pen.fillStyle = colour;
    pen.fillRect(x, y, side, side);
    if (ink && cell >= SMALLEST_LETTER) {
      pen.fillStyle = ink;
      pen.fillText(String.fromCodePoint(tile), x + side / 2, y + side * 0.54);
    }
  }
}
