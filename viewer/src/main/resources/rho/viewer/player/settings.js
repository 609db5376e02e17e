// Carries the user's settings over the reload that a save brings. The step and the view are in the address.

import { $ } from "./page.js";
import { isReversed, reverse, showSpeed, speeds } from "./playback.js";
import { beforeReload } from "./server.js";
import { state } from "./state.js";
import { fallBackOn } from "./stepper.js";

const FOLDS = ["why", "loop-why", "keys"];

function current() {
  return {
    reversed: isReversed(),
    speeds,
    lastStep: state.shown?.step,
    series: $("series").value,
    ...Object.fromEntries(FOLDS.map((id) => [id, $(id).open])),
  };
}

function apply(settings) {
  if (settings.reversed) reverse();
  Object.assign(speeds, settings.speeds);
  showSpeed();
  if (settings.lastStep) fallBackOn(settings.lastStep);
  // A save may have taken a detector away.
  if ([...$("series").options].some(({ value }) => value === settings.series)) $("series").value = settings.series;
  for (const id of FOLDS) $(id).open = settings[id];
}

/** Call this once the menus are filled. */
export function keepSettings() {
  if (history.state) apply(history.state);
  history.replaceState(null, "");
  beforeReload(() => history.replaceState(current(), ""));
}
