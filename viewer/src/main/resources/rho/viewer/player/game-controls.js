// The keys, buttons and swipes of a game, and what tells a person that they are in force.

import { automaticMove, declaredMoves, isInGame, leaveGame, makeMove, moveOfKey, startGame, undoMove } from "./game.js";
import { $, button, element, showText } from "./page.js";
import { pause, play, showSpeed, togglePlaying } from "./playback.js";
import { onChange, state } from "./state.js";

const KEY_LABELS = { ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→", " ": "Space", Escape: "Esc" };
const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"];

const labelOf = (key) => KEY_LABELS[key] ?? key;

export function takeOver() {
  if (!state.shown || state.about.moves.length === 0) return;
  pause();
  startGame();
  if (automaticMove()) play();
}

export function undo() {
  pause();
  undoMove();
}

function leave() {
  pause();
  leaveGame();
}

/** The player's own keys in a game. Each gives way to a move that has the same key. */
const OWN_KEYS = [
  { keys: [" ", "P"], does: "pause, go on", action: togglePlaying, isOffered: automaticMove },
  { keys: ["U", "Backspace"], does: "undo", action: undo },
  { keys: ["Escape", "T"], does: "back to the run", action: leave },
];

const ownKeys = () =>
  OWN_KEYS.filter(({ isOffered = () => true }) => isOffered())
    .map((own) => ({ ...own, keys: own.keys.filter((key) => !moveOfKey(key)) }))
    .filter(({ keys }) => keys.length > 0);

/** What a key does in a game, if anything. */
export function gameActionOf(pressed) {
  const move = moveOfKey(pressed);
  if (move) return () => makeMove(move);
  return ownKeys().find(({ keys }) => keys.some((key) => key.toLowerCase() === pressed.toLowerCase()))?.action;
}

/** A swipe stands for an arrow key. */
export const swipes = {
  areOn: () => isInGame() && ARROWS.some(moveOfKey),
  make: (arrow) => gameActionOf(arrow)?.(),
};

/** It acts as the finger comes down: a browser sends no click for a tap that overlaps the other thumb's. */
function moveButton(move) {
  const label = move.key === undefined ? move.name : `${labelOf(move.key)} ${move.name}`;
  const control = button(label, ({ detail }) => detail === 0 && makeMove(move));
  control.title = label;
  control.addEventListener("pointerdown", (event) => event.button === 0 && makeMove(move));
  return control;
}

/** Left comes first and right last, as on a keyboard. */
function inButtonOrder(moves) {
  const place = ({ key }) => (ARROWS.includes(key) ? ARROWS.indexOf(key) : ARROWS.length / 2);
  return moves.sort((one, other) => place(one) - place(other));
}

function listKeys() {
  const moves = declaredMoves().filter(({ key }) => key !== undefined);
  const rows = [...moves.map(({ key, name }) => ({ keys: [key], does: name })), ...ownKeys()];
  $("game-keys").prepend(
    ...rows.flatMap(({ keys, does }) => [element("dt", keys.map(labelOf).join(" or ")), element("dd", does)]),
  );
  $("leave-key").hidden = Boolean(moveOfKey("Escape"));
}

let wasInGame = false;

function showMode() {
  showText("made", String(state.shown?.movesMade ?? 0));
  if (isInGame() === wasInGame) return;
  wasInGame = isInGame();
  document.body.classList.toggle("in-game", isInGame());
  for (const id of ["play", "speed"]) $(id).hidden = isInGame() && !automaticMove();
  showSpeed();
}

export function connectGame() {
  if (state.about.moves.length === 0) return;
  for (const offer of document.querySelectorAll(".offers-game")) offer.hidden = false;
  $("moves").append(...inButtonOrder(declaredMoves()).map(moveButton));
  listKeys();
  $("take-over").addEventListener("click", takeOver);
  $("undo").addEventListener("click", undo);
  $("leave").addEventListener("click", leave);
  onChange(showMode);
}
