// The offer to take a guess at a step that is out of reach.

import { $ } from "./page.js";

let offeredStep = null;

export function offerGuess(step, text) {
  offeredStep = step;
  if ($("guess-text").textContent !== text) $("guess-text").textContent = text;
  $("guess").hidden = false;
}

export function withdrawGuess() {
  $("guess").hidden = true;
}

export function onGuessTaken(listener) {
  $("take-guess").addEventListener("click", () => listener(offeredStep));
}
