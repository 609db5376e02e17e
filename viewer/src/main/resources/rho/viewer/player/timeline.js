// The timeline: a bar for each step of the range, with the hits, the loop's start and the current step.
// A folded timeline holds the tail and one lap, and that lap is the one that the current step is on.

import { isFolded, lapsBefore } from "./laps.js";
import { $, clamp, freshPen, short, showText } from "./page.js";
import { onChange, state } from "./state.js";

const MARGIN = 6;
const SNAP_PIXELS = 8;
const NARROWEST_LAP = 12;

const canvas = $("timeline");

let pointerX = null;

const barsWidth = () => canvas.clientWidth - 2 * MARGIN;

/** How far the lap on a folded timeline lies beyond the first. */
function lapOffset() {
  const { cycle, shown } = state;
  return isFolded(cycle) ? lapsBefore(cycle, shown.step) * cycle.period : 0n;
}

/** The step at a place on the timeline, counted from 0. */
function stepAt(index) {
  const step = state.range.first + index * state.range.every;
  return state.cycle && step >= state.cycle.start ? step + lapOffset() : step;
}

/** The place of a step or of its twin on another lap, or null if the timeline has neither. */
export function indexOf(step) {
  const { cycle, range } = state;
  const twin = isFolded(cycle) ? step - lapsBefore(cycle, step) * cycle.period : step;
  const index = (twin - range.first) / range.every;
  return index >= 0n && index < range.count ? index : null;
}

const edgeOf = (index) => MARGIN + (Number(index) / Number(state.range.count)) * barsWidth();

const middleOf = (index) => edgeOf(Number(index) + 0.5);

const hitIndices = () => state.hits.map(indexOf).filter((index) => index !== null);

/** Many steps can share a pixel, so a pointer near a hit or near the loop's start then means that step. */
function indexUnder(x) {
  const count = Number(state.range.count);
  const hits = count * SNAP_PIXELS > barsWidth() ? hitIndices() : [];
  const marks = count > barsWidth() ? [...hits, ...lapStarts()] : hits;
  const mark = marks.find((index) => Math.abs(middleOf(index) - x) <= SNAP_PIXELS);
  return mark ?? BigInt(clamp(Math.floor(((x - MARGIN) / barsWidth()) * count), 0, count - 1));
}

export const firstOnTimeline = () => stepAt(0n);

export const lastOnTimeline = () => stepAt(state.range.count - 1n);

/** The steps from one lap or one range to the next. */
export const timelineStride = () => (isFolded(state.cycle) ? state.cycle.period : state.range.count);

export function onTimelineClick(listener) {
  // A click's own place is rounded to a whole pixel, which may be many steps from the one that was pointed at.
  let releasedX = 0;
  canvas.addEventListener("pointerup", (event) => (releasedX = event.offsetX));
  canvas.addEventListener("click", () => state.range && listener(stepAt(indexUnder(releasedX))));
}

/** The places where a lap starts. Laps that are too narrow to tell apart have only the first marked. */
function lapStarts() {
  const { cycle, range } = state;
  if (!cycle) return [];
  const starts = [];
  const narrow = edgeOf(clamp(cycle.period, 0n, range.count)) - MARGIN < NARROWEST_LAP;
  let step = cycle.start + (narrow ? 0n : lapsBefore(cycle, range.first) * cycle.period);
  do {
    if (step >= range.first && step < range.first + range.count) starts.push(step - range.first);
    step += cycle.period;
  } while (!narrow && step < range.first + range.count);
  return starts;
}

function drawTimeline() {
  if (!state.range) return;
  const pen = freshPen(canvas);
  pen.scale(devicePixelRatio, devicePixelRatio);
  const height = canvas.clientHeight;
  drawBars(pen, state.series?.heights ?? [], height);
  pen.fillStyle = "#3cc9a0";
  for (const index of lapStarts()) pen.fillRect(Math.round(edgeOf(index)) - 1, 0, 2, height);
  pen.fillStyle = "#e69f00";
  for (const x of hitIndices().map(middleOf)) pen.fill(new Path2D(`M ${x - 6} 0 H ${x + 6} L ${x} 10 Z`));
  pen.fillStyle = "#ffffffcc";
  pen.fillRect(middleOf(indexOf(state.shown.step)) - 0.75, 10, 1.5, height);
  showLabels();
  showPointer();
}

/** Each bar shows the highest of its steps, so that no peak is lost. */
function drawBars(pen, heights, height) {
  const bars = clamp(Math.floor(barsWidth()), 0, heights.length);
  const peaks = new Array(bars).fill(-1);
  heights.forEach((each, i) => {
    const bar = Math.floor((i * bars) / heights.length);
    peaks[bar] = Math.max(peaks[bar], each ?? -1);
  });
  const pitch = barsWidth() / bars;
  pen.fillStyle = "#3f88b3";
  peaks.forEach((peak, bar) => {
    const rise = 2 + peak * (height - 14);
    if (peak >= 0) pen.fillRect(MARGIN + bar * pitch, height - rise, pitch > 4 ? pitch - 1 : pitch + 0.3, rise);
  });
}

function showLabels() {
  showText("first", short(firstOnTimeline()));
  showText("last", short(lastOnTimeline()));
  const [start] = lapStarts();
  showText("lap", start === undefined ? "" : lapLabel(stepAt(start)));
  canvas.setAttribute("aria-valuemax", state.range.count - 1n);
  canvas.setAttribute("aria-valuenow", indexOf(state.shown.step));
  canvas.setAttribute("aria-valuetext", `step ${short(state.shown.step)}`);
}

function lapLabel(start) {
  const lap = lapsBefore(state.cycle, start) + 1n;
  return `${lap === 1n ? "The loop" : `Lap ${short(lap)}`} starts at ${short(start)}`;
}

function showPointer() {
  if (pointerX === null || !state.range) return showText("pointed");
  showText("pointed", `Step ${short(stepAt(indexUnder(pointerX)))}`);
  const width = $("pointed").offsetWidth;
  $("pointed").style.left = `${clamp(pointerX - width / 2, 0, canvas.clientWidth - width)}px`;
}

function point(x) {
  pointerX = x;
  showPointer();
}

canvas.addEventListener("pointermove", (event) => point(event.offsetX));
canvas.addEventListener("pointerleave", () => point(null));
new ResizeObserver(drawTimeline).observe(canvas);
onChange(drawTimeline);
