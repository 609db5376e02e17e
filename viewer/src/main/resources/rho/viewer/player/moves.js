// A game's moves as the text that the address and the requests hold. The puzzle's first move is "a", its second "b" and
// its 27th "Ba", and a count follows a move that is made several times in a row: "c4a2b". The automatic move has a
// count, even of 1, where it happened by itself, and none where a person made it.

const LETTERS = 26;

/** The letters for the move at an index in the puzzle's list. */
export function codeOf(index) {
  const letter = (first, digit) => String.fromCharCode(first.charCodeAt(0) + (digit % LETTERS));
  const capitals = (rest) => (rest === 0 ? "" : capitals(Math.floor(rest / LETTERS)) + letter("A", rest));
  return capitals(Math.floor(index / LETTERS)) + letter("a", index);
}

const runsOf = (moves) =>
  Array.from(moves.matchAll(/([A-Z]*[a-z])(\d*)/g), (run) => ({
    code: run[1],
    count: Number(run[2] || 1),
    isCounted: run[2] !== "",
    index: run.index,
  }));

const runText = (code, count) => (count > 1 ? code + count : count === 1 ? code : "");

/** The moves before the last run, and that run. */
function split(moves) {
  const start = moves.search(/[A-Z]*[a-z]\d*$/);
  return [moves.slice(0, start), runsOf(moves.slice(start))[0]];
}

export function withOwnMove(moves, code, automaticCode) {
  const [before, last] = split(moves);
  return last?.code === code && code !== automaticCode ? before + runText(code, last.count + 1) : moves + code;
}

export function withAutomaticMoves(moves, code, times) {
  const [before, last] = split(moves);
  return last?.code === code && last.isCounted ? before + code + (last.count + times) : moves + code + times;
}

/** Takes back a person's last move, and the automatic ones that came after it. */
export function withoutLastMove(moves, automaticCode) {
  const last = runsOf(moves).findLast(({ code, isCounted }) => code !== automaticCode || !isCounted);
  return last ? moves.slice(0, last.index) + runText(last.code, last.count - 1) : "";
}
