// A game's moves as the text that the address and the requests hold. The puzzle's first move is "a", its second "b" and
// its 27th "Ba", and a count follows a move that is made several times in a row: "c4a2b".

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
    index: run.index,
  }));

const runText = (code, count) => (count > 1 ? code + count : count === 1 ? code : "");

export function withMove(moves, code, times) {
  const start = moves.search(/[A-Z]*[a-z]\d*$/);
  const [last] = runsOf(moves.slice(start));
  return last?.code === code ? moves.slice(0, start) + runText(code, last.count + times) : moves + runText(code, times);
}

/** Takes back a person's last move, and the automatic ones that came after it. */
export function withoutLastMove(moves, automaticCode) {
  const last = runsOf(moves).findLast(({ code }) => code !== automaticCode);
  return last ? moves.slice(0, last.index) + runText(last.code, last.count - 1) : "";
}
