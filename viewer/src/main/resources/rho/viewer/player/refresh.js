// Fetches the step on screen again when the page lacks some of it: its explanation, or the part of a plane in view.

import { $ } from "./page.js";
import { onFrameDrawn, regionInView } from "./stage.js";
import { onChange, state } from "./state.js";
import { isLoading, refetch } from "./stepper.js";

/** A drag moves the view many times in this long, and during play the next step brings what is lacking. */
const PAUSE_MILLIS = 40;

const textOf = (region) => String(new URLSearchParams(region));

let waiting = false;

function lacksSomething() {
  const { evidence, explanation, frame, region } = state.shown ?? {};
  if ($("why").open && evidence && explanation === undefined) return true;
  return Boolean(frame?.bounds) && textOf(region) !== textOf(regionInView());
}

function refreshSoon() {
  if (waiting || !lacksSomething()) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    if (isLoading()) refreshSoon();
    else if (lacksSomething()) refetch();
  }, PAUSE_MILLIS);
}

$("why").addEventListener("toggle", refreshSoon);
onChange(refreshSoon);
onFrameDrawn(refreshSoon);
