// A series over a window of steps, with its hits and the current step. Steps are BigInts throughout.

import { freshPen } from "./board.js";

const MARGIN = 6;
const SNAP_PIXELS = 8;

export class Timeline {
  first = 0n;
  count = 0;
  series = [];
  hits = [];

  constructor(canvas, onPick) {
    this.canvas = canvas;
    canvas.addEventListener("click", (event) => this.count > 0 && onPick(this.stepAt(event.offsetX)));
  }

  holds(step) {
    return step >= this.first && step < this.first + BigInt(this.count);
  }

  /** Where a step lies, in CSS pixels. */
  xOf(step) {
    return MARGIN + ((Number(step - this.first) + 0.5) / this.count) * (this.canvas.clientWidth - 2 * MARGIN);
  }

  /** Many steps share a pixel, so a click near a hit means the hit. */
  stepAt(x) {
    const hit = this.hits.find((step) => this.holds(step) && Math.abs(this.xOf(step) - x) <= SNAP_PIXELS);
    const index = Math.floor(((x - MARGIN) / (this.canvas.clientWidth - 2 * MARGIN)) * this.count);
    return hit ?? this.first + BigInt(Math.max(0, Math.min(this.count - 1, index)));
  }

  draw(current) {
    const pen = freshPen(this.canvas);
    pen.scale(devicePixelRatio, devicePixelRatio);
    const height = this.canvas.clientHeight;
    this.drawSeries(pen, height);
    for (const hit of this.hits.filter((step) => this.holds(step))) {
      const x = this.xOf(hit);
      pen.fillStyle = "#e69f00";
      pen.fill(new Path2D(`M ${x - 6} 0 H ${x + 6} L ${x} 10 Z`));
    }
    if (this.holds(current)) {
      pen.fillStyle = "#ffffffcc";
      pen.fillRect(this.xOf(current) - 0.75, 10, 1.5, height);
    }
  }

  /** Each bar shows the highest of its steps, so that no peak is lost. */
  drawSeries(pen, height) {
    const width = this.canvas.clientWidth - 2 * MARGIN;
    const bars = Math.min(this.series.length, Math.floor(width));
    const peaks = new Array(bars).fill(-Infinity);
    let [least, most] = [Infinity, -Infinity];
    this.series.forEach((score, i) => {
      if (typeof score !== "number") return;
      const bar = Math.floor((i * bars) / this.series.length);
      peaks[bar] = Math.max(peaks[bar], score);
      [least, most] = [Math.min(least, score), Math.max(most, score)];
    });
    const pitch = width / bars;
    pen.fillStyle = "#3f88b3";
    peaks.forEach((peak, bar) => {
      const rise = 2 + (most > least ? (peak - least) / (most - least) : 0) * (height - 14);
      if (peak > -Infinity) pen.fillRect(MARGIN + bar * pitch, height - rise, pitch > 4 ? pitch - 1 : pitch + 0.3, rise);
    });
  }
}
