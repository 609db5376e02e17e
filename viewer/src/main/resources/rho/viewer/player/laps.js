// Where a step lies in the loop. Only if the whole state is proved to repeat can one lap stand for the others.

const LONGEST_FOLD = 20000n;

export const repeatsWhole = (cycle) => cycle !== null && cycle.whole && cycle.evidence === "proved";

/** Whether the timeline holds the tail and one lap, which then stands for whichever lap the step is on. */
export const isFolded = (cycle) => repeatsWhole(cycle) && cycle.start + cycle.period <= LONGEST_FOLD;

/** How many whole laps lie before a step. */
export const lapsBefore = (cycle, step) => (step < cycle.start ? 0n : (step - cycle.start) / cycle.period);

/** The first hit after a step, on a later lap if need be. After the last one, it starts over. */
export function nextHit(cycle, hits, step) {
  const comesBack = (hit) => repeatsWhole(cycle) && hit >= cycle.start && hit <= step;
  const later = hits
    .map((hit) => (comesBack(hit) ? hit + ((step - hit) / cycle.period + 1n) * cycle.period : hit))
    .filter((hit) => hit > step);
  return later.length > 0 ? later.reduce((one, other) => (one < other ? one : other)) : hits[0];
}
