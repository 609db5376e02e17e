// The steps that the page can show: all of them, or in a saved page only those that it holds.

import { clamp } from "./page.js";
import { state } from "./state.js";

export const lastOf = ({ first, every, count }) => first + (count - 1n) * every;

export const firstStep = () => state.saved?.first ?? 0n;

/** The step that lies so many of the page's steps from another, or the nearest that there is. */
export function stepFrom(step, steps) {
  const { saved } = state;
  return saved ? clamp(step + steps * saved.every, saved.first, lastOf(saved)) : clamp(step + steps, 0n, Infinity);
}
