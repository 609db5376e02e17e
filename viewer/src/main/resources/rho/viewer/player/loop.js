// The panel that shows the tail and the loop, and the step's place in them.

import { lapsBefore, repeatsWhole } from "./laps.js";
import { $, short, showEvidence, showText } from "./page.js";
import { Search } from "./search.js";
import { onChange, state, update } from "./state.js";

const search = new Search("loop");

export function findLoop() {
  search.start({ route: "cycle", query: {}, working: "Looking for the loop", unfinished: "No loop so far", onReply });
}

function onReply(reply) {
  const cycle = { ...reply, start: BigInt(reply.start), period: BigInt(reply.period), gain: BigInt(reply.gain) };
  search.say(`Tail ${short(cycle.start)}, period ${short(cycle.period)}${changeText(cycle)}`);
  showEvidence("loop-evidence", cycle.evidence);
  showText("loop-caveat", caveat(cycle));
  showText("loop-explanation", cycle.explanation);
  $("loop-why").hidden = false;
  $("rho").toggleAttribute("hidden", false);
  $("tail").toggleAttribute("hidden", cycle.start === 0n);
  $("ring").classList.toggle("partly", !repeatsWhole(cycle));
  update({ cycle });
}

function changeText({ gain, gainOf, shift }) {
  if (shift) return `; the pattern moves by ${shift.join(",")} a lap`;
  return gain === 0n ? "" : `; the ${gainOf} gains ${short(gain)} a lap`;
}

function caveat(cycle) {
  if (repeatsWhole(cycle) || (cycle.shift && cycle.evidence === "proved")) return "";
  return cycle.evidence === "proved"
    ? "Only a part of the state is known to repeat, so laps can differ."
    : "This pattern was observed, not proved, so laps can differ.";
}

onChange(() => {
  const { cycle, shown } = state;
  if (!cycle || !shown) return;
  const share = (part, whole) => Number((part * 10000n) / whole) / 10000;
  const into = shown.step - cycle.start;
  const turn = into < 0n ? 0 : 2 * Math.PI * share(into % cycle.period, cycle.period);
  $("here").setAttribute("cx", into < 0n ? 8 + 162 * share(shown.step, cycle.start) : 170 + 34 * Math.sin(turn));
  $("here").setAttribute("cy", 42 + 34 * Math.cos(turn));
  showText(
    "position",
    into < 0n
      ? `In the tail, ${short(-into)} before the loop`
      : `At ${short(into % cycle.period)} in the loop, on lap ${short(lapsBefore(cycle, shown.step) + 1n)}`,
  );
});
