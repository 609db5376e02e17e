// Keeps the timeline's range around the step, and fetches the scores or values in it.

import { isFolded } from "./laps.js";
import { Search } from "./search.js";
import { onChange, state, update } from "./state.js";
import { lastOf } from "./steps.js";

const WINDOW = 500n;

const search = new Search("remark");

let requested = "";

export const rangeText = (range) => `${range.first}..${lastOf(range)}`;

function rangeAround(step, cycle) {
  return isFolded(cycle)
    ? { first: 0n, every: 1n, count: cycle.start + cycle.period }
    : { first: step - (step % WINDOW), every: 1n, count: WINDOW };
}

/** Each score's place between the lowest and the highest, from 0 to 1. A frame may have no score. */
function heightsOf(scores) {
  const numbers = scores.filter((score) => typeof score === "number");
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return scores.map((score) => (typeof score === "number" ? (score - least) / (most - least || 1) : null));
}

function remarkOn(reply) {
  return [reply.observed && "Observed values", reply.logarithmic && "Log scale"].filter(Boolean).join(" · ");
}

onChange(() => {
  const { shown, cycle } = state;
  if (!shown) return;
  const range = state.saved ?? rangeAround(shown.step, cycle);
  const steps = rangeText(range);
  // Only the frames of steps that were run or proved can be scored.
  const detector = shown.frame && shown.evidence !== "observed" ? state.detector : "";
  if (requested === `${detector} ${steps}`) return;
  requested = `${detector} ${steps}`;
  search.start({
    route: detector === "" ? "values" : "scores",
    query: detector === "" ? { steps, guess: state.guessing } : { steps, detector },
    working: "Filling the timeline",
    unfinished: "No timeline",
    onReply(reply) {
      search.say(remarkOn(reply));
      update({ series: { ...reply, heights: reply.heights ?? heightsOf(reply.series) } });
    },
  });
  update({ range, series: null });
});
