// What the page knows. Each part of the page draws itself from this. Steps are BigInts throughout, so they stay exact.

export const state = {
  /** The reply of /api/puzzle. */
  about: null,
  /** In a saved page, the steps that it holds: { first, every, count }. */
  saved: null,
  /** The reply of /api/step for the step that is shown, with the `region` and the `moves` that were asked for. */
  shown: null,
  /** In a game, the text of all its moves, even those that are not shown yet. Otherwise null. */
  moves: null,
  /** The reply of /api/cycle, once a loop is known. */
  cycle: null,
  /** The steps of the pictures that were found. */
  hits: [],
  /** The frame detector that the user chose, or "" for the value. */
  detector: "",
  /** Whether the user has taken a guess. From then on the page asks for guesses. */
  guessing: false,
  /** The steps on the timeline: { first, every, count }. */
  range: null,
  /** What the timeline shows of them: the reply of /api/scores or /api/values. */
  series: null,
};

const listeners = [];

export function onChange(listener) {
  listeners.push(listener);
}

export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}
