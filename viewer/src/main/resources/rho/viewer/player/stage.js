// The stage shows the step's frame. Where there is none, it shows the value large, and its plot.

import { recordView } from "./address.js";
import { drawBoard } from "./board.js";
import { nameOf } from "./legend.js";
import { $, short, showText } from "./page.js";
import { drawPlot } from "./plot.js";
import { regionFor } from "./region.js";
import { onChange, state } from "./state.js";
import { indexOf } from "./timeline.js";
import { boundsOf, Viewport } from "./viewport.js";

const viewport = new Viewport($("board"));

let drawnListener = () => {};

/** The parameters that ask /api/step for what is in view. The board has no size until it shows a frame. */
export const regionInView = () => regionFor(viewport.view, [$("stage").clientWidth, $("stage").clientHeight]);

/** Listens for each drawing of a frame, as the view may then have changed. */
export function onFrameDrawn(listener) {
  drawnListener = listener;
}

function changeView(change) {
  const frame = state.shown?.frame;
  if (!frame) return;
  change(frame);
  recordView(viewport.text);
  drawStage();
}

/** Takes the view from the address, and tells whether it is one. */
export const readView = (text) => viewport.read(text);

export const zoom = (factor, x, y) => changeView((frame) => viewport.zoom(frame, factor, x, y));

export const pan = (dx, dy) => changeView((frame) => viewport.pan(frame, dx, dy));

export const fit = () => changeView(() => viewport.fit());

function drawStage() {
  const { shown } = state;
  if (!shown) return;
  $("framed").hidden = !shown.frame;
  $("frameless").hidden = Boolean(shown.frame);
  showText("text", shown.text);
  if (shown.frame) showFrame(shown.frame);
  else showValue(shown);
}

function showFrame(frame) {
  showText("caption", captionOf(frame));
  const layout = viewport.layout(frame);
  drawBoard($("board"), frame, layout);
  $("out-of-view").hidden = layout.inView;
  $("fit").setAttribute("aria-pressed", viewport.view === null);
  drawnListener();
}

function captionOf(frame) {
  if (!frame.unbounded && !frame.partial) return "";
  const { left, top, width, height } = boundsOf(frame);
  const isWindow = frame.partial && !frame.bounds;
  // A window's origin is also 0,0 where it passes 64 bits.
  const place = isWindow && left === 0n && top === 0n ? "" : ` from ${short(left)},${short(top)}`;
  const side = frame.level <= 20 ? 2 ** frame.level : `2^${frame.level}`;
  const dots = frame.level > 0 ? ` A dot stands for ${side} × ${side} cells.` : "";
  const tile = nameOf(frame.backgroundTile);
  const dark = ["'.'", "' '"].includes(tile) ? "" : ` The dark cells hold ${tile}.`;
  const isPart = frame.partial || (viewport.view !== null && !viewport.layout(frame).isWhole);
  const what = isWindow ? "A window on the pattern:" : isPart ? "Part of a pattern of" : "The whole pattern:";
  return `${what} ${short(width)} × ${short(height)} cells${place}.${dots}${dark}`;
}

function showValue({ step, value = "", evidence, problem }) {
  const unknownState = state.about.frames && evidence === "observed" && !problem;
  showText("caption", unknownState ? "This value follows from an observed pattern, which gives no frame." : "");
  showText("large-value", value);
  $("large-value").className = value.length <= 16 ? "" : value.length <= 120 ? "medium" : "long";
  $("plot").hidden = !state.series || state.moves !== null;
  if (!$("plot").hidden) drawPlot($("plot"), state.series, Number(indexOf(step)));
}

const resizing = new ResizeObserver(() => requestAnimationFrame(drawStage));
resizing.observe($("board"));
resizing.observe($("plot"));
onChange(drawStage);
