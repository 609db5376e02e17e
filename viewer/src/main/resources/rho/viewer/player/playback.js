// Playing: steps at a chosen speed, in either direction. In a game, it makes the move that happens by itself.

import { isInGame, makeAutomaticMoves } from "./game.js";
import { $, clamp } from "./page.js";
import { state } from "./state.js";
import { isLoading, jump, onFailure, playBy } from "./stepper.js";
import { firstStep, stepFrom } from "./steps.js";

/** A game has a speed of its own: a person needs time to answer a move. */
export const speeds = { run: "10", game: "3" };
const mode = () => (isInGame() ? "game" : "run");

let playing = false;
let direction = 1n;
let owed = 0;
let lastTick = 0;
let nextTick = 0;

function setPlaying(on) {
  playing = on;
  owed = isInGame() ? 0 : 1;
  $("play").textContent = on ? "Pause" : "Play";
  cancelAnimationFrame(nextTick);
  if (on) tick((lastTick = performance.now()));
}

export const play = () => setPlaying(true);

export const pause = () => setPlaying(false);

const hasNoNextStep = () => state.shown !== null && stepFrom(state.shown.step, direction) === state.shown.step;

/** At the end of a saved page, it starts over. */
export function togglePlaying() {
  if (!playing && !isReversed() && hasNoNextStep()) jump(firstStep());
  setPlaying(!playing);
}

export const isReversed = () => direction < 0n;

export function reverse() {
  direction = -direction;
  $("reverse").setAttribute("aria-pressed", isReversed());
}

/** The menu has the fastest at the top, so that the up arrow means faster there too. */
export function changeSpeed(by) {
  const { options, selectedIndex } = $("speed");
  speeds[mode()] = options[clamp(selectedIndex - by, 0, options.length - 1)].value;
  showSpeed();
}

export function showSpeed() {
  $("speed").value = speeds[mode()];
}

/** Steps are skipped only where the speed is more than the screen or the server can show. */
function tick(now) {
  nextTick = requestAnimationFrame(tick);
  const speed = Number($("speed").value);
  owed = Math.min(owed + (Math.max(0, now - lastTick) / 1000) * speed, Math.max(1.99, speed / 30));
  lastTick = now;
  if (isLoading() || owed < 1) return;
  const due = Math.floor(owed);
  owed %= 1;
  if (isInGame()) makeAutomaticMoves(due);
  else if (hasNoNextStep()) pause();
  else playBy(direction * BigInt(due));
}

$("speed").addEventListener("change", () => (speeds[mode()] = $("speed").value));

// The next step would erase the error.
onFailure(pause);
