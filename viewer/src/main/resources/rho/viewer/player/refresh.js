// Fetches the step on screen again when the page lacks some of it: its explanation, or the part of a plane in view.
import { $ } from "./page.js";
import { onFrameDrawn, regionInView } from "./stage.js";
import { onChange, state } from "./state.js";
import { isLoading, refetch } from "./stepper.js";

/** A drag moves the view many times in this long, and during play the next step brings what is lacking. */
const PAUSE_MILLIS = 40;

const textOf = (region) => String(new URLSearchParams(region));
let waiting = false;

/** What was last asked for, and of which reply. A request that was cancelled or refused is not made again. */
let asked = {};

/** A name for what is lacking, or "" if nothing is. */
function lacking() {
  const { evidence, explanation, frame, region } = state.shown ?? {};
  const working = $("why").open && evidence && explanation === undefined ? "explanation" : "";
  const part = frame?.bounds && textOf(region) !== textOf(regionInView()) ? textOf(regionInView()) : "";
  return working + part;
}

function refresh() {
  const { shown } = state;
  const what = lacking();
  const isNew = shown !== asked.shown || what !== asked.what;
  asked = { shown, what };
  if (what && isNew) refetch();
}

function refreshSoon() {
  if (waiting) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    if (isLoading()) refreshSoon();
    else refresh();
  }, PAUSE_MILLIS);
}

$("why").addEventListener("toggle", refreshSoon);
onChange(refreshSoon);
onFrameDrawn(refreshSoon);
