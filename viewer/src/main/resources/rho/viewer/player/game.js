// A game: a person's moves, made in place of the steps. A move joins the list at once, and the stepper catches up with
// that, so none is lost or out of order however slow the server is.

import { codeOf, withAutomaticMoves, withOwnMove, withoutLastMove } from "./moves.js";
import { state } from "./state.js";
import { jump, loadMoves } from "./stepper.js";

export const isInGame = () => state.moves !== null;

/** Each has its `name`, its `code`, and its `key` unless it happens by itself. */
export const declaredMoves = () => state.about.moves.map((move, index) => ({ ...move, code: codeOf(index) }));

export const automaticMove = () => declaredMoves().find(({ key }) => key === undefined);

/** A letter also works in the other case, as with Caps Lock, unless that is another move's. */
export function moveOfKey(pressed) {
  const moves = declaredMoves().filter(({ key }) => key?.toLowerCase() === pressed.toLowerCase());
  return moves.find(({ key }) => key === pressed) ?? moves[0];
}

export const startGame = () => jump(state.shown.step, "");

export const leaveGame = () => jump(state.shown?.step ?? 0n);

export const makeMove = ({ code }) => loadMoves(withOwnMove(state.moves, code, automaticMove()?.code));
export const makeAutomaticMoves = (times) => loadMoves(withAutomaticMoves(state.moves, automaticMove().code, times));

export const undoMove = () => loadMoves(withoutLastMove(state.moves, automaticMove()?.code));
