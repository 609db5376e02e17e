// What each key and button does.

import { inAddress, onAddressChange } from "./address.js";
import { connectGame, gameActionOf, swipes, takeOver, undo } from "./game-controls.js";
import { isInGame } from "./game.js";
import { onGestures } from "./gestures.js";
import { onGuessTaken, withdrawGuess } from "./guess.js";
import { lapsBefore, nextHit } from "./laps.js";
import { $, showText } from "./page.js";
import { findPictures } from "./pictures.js";
import { changeSpeed, pause, reverse, togglePlaying } from "./playback.js";
import { stopSearches } from "./search.js";
import { fit, pan, readView, zoom } from "./stage.js";
import { state, update } from "./state.js";
import { cancelLoading, jump, loadFromAddress, stepBy } from "./stepper.js";
import { firstStep, stepFrom } from "./steps.js";
import { firstOnTimeline, lastOnTimeline, onTimelineClick, timelineStride } from "./timeline.js";

const ZOOM = 1.5;
const PAN_PIXELS = 80;
const CONTROL = "button, select, summary";

function goTo(step) {
  pause();
  return jump(step);
}

function takeGuess(step) {
  showText("error");
  update({ guessing: true });
  goTo(step);
}

function nudge(steps) {
  pause();
  stepBy(steps);
}

const stride = (event) => (event.shiftKey ? 100n : 1n);

const look = (dx, dy) => pan(-dx * PAN_PIXELS * devicePixelRatio, -dy * PAN_PIXELS * devicePixelRatio);

function chooseSeries() {
  update({ detector: $("series").value });
  if (state.detector !== "") findPictures();
}

function nextSeries() {
  $("series").selectedIndex = ($("series").selectedIndex + 1) % $("series").length;
  chooseSeries();
}

function toLapStart() {
  const { cycle, shown } = state;
  if (cycle) goTo(cycle.start + lapsBefore(cycle, shown.step) * cycle.period);
}

function cancel() {
  pause();
  return cancelLoading();
}

/** Escape undoes the most pressing thing: a request for a step, else the error or the typing, else the searches. */
function escape({ target }) {
  const dismisses = !$("error").hidden || target === $("goto");
  if (!cancel() && !dismisses) stopSearches();
  showText("error");
  withdrawGuess();
  $("goto").blur();
}

/** These work in a game too, unless a move has the key. */
const VIEW_KEYS = {
  e: () => $("why").toggleAttribute("open"),
  "+": () => zoom(ZOOM),
  "=": () => zoom(ZOOM),
  "-": () => zoom(1 / ZOOM),
  f: fit,
  i: () => look(0, -1),
  j: () => look(-1, 0),
  k: () => look(0, 1),
  l: () => look(1, 0),
};

const RUN_KEYS = {
  " ": togglePlaying,
  arrowleft: (event) => nudge(-stride(event)),
  arrowright: (event) => nudge(stride(event)),
  arrowup: () => changeSpeed(1),
  arrowdown: () => changeSpeed(-1),
  r: reverse,
  g: () => $("goto").select(),
  d: nextSeries,
  t: takeOver,
  home: ({ target }) => goTo(target === $("timeline") && state.range ? firstOnTimeline() : firstStep()),
};

/** These need a step to start from. */
const TIMELINE_KEYS = {
  end: () => goTo(lastOnTimeline()),
  pageup: () => goTo(stepFrom(state.shown.step, -timelineStride())),
  pagedown: () => goTo(stepFrom(state.shown.step, timelineStride())),
  s: toLapStart,
  h: () => state.hits.length > 0 && goTo(nextHit(state.cycle, state.hits, state.shown.step)),
};

/** The control that has the focus only because it was clicked or tapped. */
let clicked = null;

/**
 * The box for a step keeps every key, and any control Space and Enter if the keyboard gave it the focus. A menu keeps
 * ↑ and ↓, though in a game not after a click.
 */
function belongsToControl({ target, key }) {
  if ([" ", "Enter"].includes(key) && target.matches(CONTROL)) return target !== clicked;
  if (["ArrowUp", "ArrowDown"].includes(key) && target.matches("select")) return target !== clicked || !isInGame();
  return target.matches("input") && !isInGame();
}

function actionOf(event) {
  const key = event.key.toLowerCase();
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) return isInGame() && key === "z" && !event.shiftKey ? undo : null;
  if (isInGame()) return gameActionOf(event.key) ?? VIEW_KEYS[key];
  return RUN_KEYS[key] ?? VIEW_KEYS[key] ?? (state.shown && TIMELINE_KEYS[key]);
}

function onKey(event) {
  if (event.key === "Escape" && !isInGame()) return escape(event);
  if (event.key === "Tab") clicked = null;
  const action = actionOf(event);
  if (action && !belongsToControl(event)) {
    event.preventDefault();
    action(event);
  }
}

/** The keys are free for stepping at once. If the text is no step, the box has the focus back, for a correction. */
async function onGo(event) {
  event.preventDefault();
  document.activeElement.blur();
  const refusal = await goTo($("goto").value);
  if (refusal?.isBadRequest && document.activeElement === document.body) $("goto").focus();
}

export async function followAddress() {
  pause();
  const { view } = inAddress();
  const isView = readView(view);
  await loadFromAddress();
  if (!isView && $("error").hidden) showText("error", `'${view}' in the address is not a view: expected X,Y,ZOOM`);
}

const BUTTONS = {
  "far-back": () => nudge(-100n),
  back: (event) => nudge(-stride(event)),
  play: togglePlaying,
  forward: (event) => nudge(stride(event)),
  "far-forward": () => nudge(100n),
  reverse,
  cancel,
  "zoom-in": () => zoom(ZOOM),
  "zoom-out": () => zoom(1 / ZOOM),
  fit,
};

export function connectControls() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", ({ target }) => (clicked = target.closest(CONTROL)));
  for (const [id, action] of Object.entries(BUTTONS)) $(id).addEventListener("click", action);
  $("go").addEventListener("submit", onGo);
  $("series").addEventListener("change", chooseSeries);
  connectGame();
  onGestures($("board"), { zoom, pan, swipes });
  onTimelineClick(goTo);
  onGuessTaken(takeGuess);
  onAddressChange(followAddress);
}
