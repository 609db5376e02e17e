// The tail and the loop, and where a step lies in them.

import { $, get, short, showEvidence } from "./page.js";

const LONGEST_TIMELINE = 20000n;

let cycle = null;

export async function loadCycle() {
  try {
    const reply = await get("cycle");
    cycle = { start: BigInt(reply.start), period: BigInt(reply.period), gain: BigInt(reply.gain) };
    const gain = cycle.gain === 0n ? "" : `, gain ${short(cycle.gain)} a lap`;
    $("loop").textContent = `Tail ${cycle.start}, period ${short(cycle.period)}${gain}`;
    showEvidence("loop-evidence", reply.evidence);
    $("tail").toggleAttribute("hidden", cycle.start === 0n);
  } catch (error) {
    $("loop").textContent = `No loop was found: ${error.message}`;
    $("rho").toggleAttribute("hidden", true);
  }
}

export function showPosition(step) {
  if (!cycle) return;
  const share = (part, whole) => Number((part * 10000n) / whole) / 10000;
  const into = step - cycle.start;
  const turn = into < 0n ? 0 : 2 * Math.PI * share(into % cycle.period, cycle.period);
  $("here").setAttribute("cx", into < 0n ? 8 + 162 * share(step, cycle.start) : 170 + 34 * Math.sin(turn));
  $("here").setAttribute("cy", 42 + 34 * Math.cos(turn));
  $("position").textContent =
    into < 0n
      ? `In the tail, ${-into} before the loop`
      : `At ${short(into % cycle.period)} in the loop, on lap ${short(into / cycle.period + 1n)}`;
}

/** The length of one tail and one period if they fit on the timeline and stand for every step, or else null. */
export function wholeRun() {
  const fits = cycle !== null && cycle.gain === 0n && cycle.start + cycle.period <= LONGEST_TIMELINE;
  return fits ? cycle.start + cycle.period : null;
}

export function folded(step) {
  return wholeRun() && step >= cycle.start ? cycle.start + ((step - cycle.start) % cycle.period) : step;
}
