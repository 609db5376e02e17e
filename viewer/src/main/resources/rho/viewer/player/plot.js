// Plots the values of the timeline's range as a line, with a dot at one of them.

import { freshPen, short } from "./page.js";

const MARGIN = 22;

export function drawPlot(canvas, series, index) {
  const pen = freshPen(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  const { heights, least, most } = series;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const x = (i) => 6 + ((i + 0.5) / heights.length) * (width - 12);
  const y = (i) => height - MARGIN - heights[i] * (height - 2 * MARGIN);

  pen.fillStyle = "#2c3442";
  pen.fillRect(0, MARGIN, width, 1);
  pen.fillRect(0, height - MARGIN, width, 1);
  pen.fillStyle = "#94a0b2";
  pen.font = "12px system-ui, sans-serif";
  if (most !== least) pen.fillText(short(most) + (series.logarithmic ? ", on a log scale" : ""), 0, MARGIN - 7);
  pen.fillText(short(least), 0, height - MARGIN + 17);

  pen.strokeStyle = "#56b4e9";
  pen.lineWidth = heights.length > width ? 1 : 1.5;
  pen.lineJoin = "round";
  pen.beginPath();
  heights.forEach((_, i) => pen.lineTo(x(i), y(i)));
  pen.stroke();

  pen.fillStyle = "#e69f00";
  pen.beginPath();
  pen.arc(x(index), y(index), 5, 0, 2 * Math.PI);
  pen.fill();
}
