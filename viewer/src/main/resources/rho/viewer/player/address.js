// The step, a game's moves and the view in the page's address. A jump adds to the browser's history, so Back undoes it;
// stepping, moves, zooming and panning do not.

import { firstStep } from "./steps.js";

/** Browsers limit how often the address may change. */
const PAUSE_MILLIS = 300;

let unwritten = null;
let resting = false;

/** The address's fields, as text. The view is "" while the frame is fitted, and the moves are null outside a game. */
export function inAddress() {
  const fields = new URLSearchParams(location.hash.slice(1) || location.search);
  const step = fields.get("step") ?? String(firstStep());
  return { step, view: fields.get("view") ?? "", moves: fields.get("moves") };
}

function addressWith(changes) {
  const { step, view, moves } = { ...inAddress(), ...changes };
  const fields = { step, ...(view && { view }), ...(moves !== null && { moves }) };
  return `#${new URLSearchParams(fields)}`.replaceAll("%2C", ",");
}

export function flushAddress() {
  if (unwritten !== null) history.replaceState(history.state, "", addressWith(unwritten));
  unwritten = null;
}

function record(changes) {
  unwritten = { ...unwritten, ...changes };
  if (resting) return;
  flushAddress();
  resting = true;
  setTimeout(() => {
    resting = false;
    if (unwritten !== null) record({});
  }, PAUSE_MILLIS);
}

export const recordStep = ({ step, moves }) => record({ step, moves });

export const recordView = (view) => record({ view });

export function recordJump({ step, moves }) {
  flushAddress();
  const address = addressWith({ step, moves });
  if (address !== addressWith({})) history.pushState(null, "", address);
}

/** Listens for Back, Forward and an edited address. */
export function onAddressChange(listener) {
  addEventListener("popstate", () => {
    unwritten = null;
    listener();
  });
}
