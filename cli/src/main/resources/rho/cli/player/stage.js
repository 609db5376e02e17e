// The stage shows the step's frame. Where there is none, it shows the value large, and its plot.

import { drawBoard } from "./board.js";
import { onGestures } from "./gestures.js";
import { $, showText } from "./page.js";
import { drawPlot } from "./plot.js";
import { onChange, state } from "./state.js";
import { indexOf } from "./timeline.js";
import { Viewport } from "./viewport.js";

const viewport = new Viewport($("board"));

function changeView(change) {
  const frame = state.shown?.frame;
  if (!frame) return;
  change(frame);
  drawStage();
}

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
  $("fit").setAttribute("aria-pressed", viewport.fitted);
}

/** A tile that is no printable character is a number. */
function nameOf(tile) {
  const character = tile >= 0 && tile <= 0x10ffff ? String.fromCodePoint(tile) : "";
  return /[^\p{Cc}\p{Cs}]/u.test(character) ? `'${character}'` : String(tile);
}

function captionOf(frame) {
  if (!frame.unbounded && !frame.partial) return "";
  // A window's origin is also 0,0 where it passes 64 bits.
  const placed = frame.unbounded || frame.originX !== "0" || frame.originY !== "0";
  const cells = `${frame.width} × ${frame.height} cells${placed ? ` from ${frame.originX},${frame.originY}` : ""}`;
  const tile = nameOf(frame.backgroundTile);
  const dark = ["'.'", "' '"].includes(tile) ? "" : ` The dark cells hold ${tile}.`;
  const what = frame.partial ? "A window, as the pattern is too large to show whole" : "The whole pattern";
  return `${what}: ${cells}.${dark}`;
}

function showValue({ step, value = "", evidence, problem }) {
  const unknownState = state.about.frames && evidence === "observed" && !problem;
  showText("caption", unknownState ? "This value follows from an observed pattern, which gives no frame." : "");
  showText("large-value", value);
  $("large-value").className = value.length <= 16 ? "" : value.length <= 120 ? "medium" : "long";
  $("plot").hidden = !state.series;
  if (state.series) drawPlot($("plot"), state.series, Number(indexOf(step)));
}

onGestures($("board"), { zoom, pan });
const resizing = new ResizeObserver(() => requestAnimationFrame(drawStage));
resizing.observe($("board"));
resizing.observe($("plot"));
onChange(drawStage);
