// The panels that show the step's number and its value.

import { $, showEvidence, showText } from "./page.js";
import { onChange, state } from "./state.js";

const LONGEST_IN_LARGE_TYPE = 20;
const LAST_DIGITS = 9;

function showNumber(id, text) {
  showText(id, text);
  $(id).classList.toggle("long", text.length > LONGEST_IN_LARGE_TYPE);
  showWhatIsCut(id);
}

/** A box that is too small scrolls, which a phone does not show. And a step changes only a number's last digits. */
function showWhatIsCut(id) {
  const { scrollHeight, clientHeight, textContent } = $(id);
  const digits = /^-?(\d+)$/.exec(textContent)?.[1];
  const note = digits ? `${digits.length} digits, ending in ${digits.slice(-LAST_DIGITS)}` : "Scroll for the rest";
  showText(`${id}-cut`, (id === "value" && unsentNote()) || (scrollHeight > clientHeight + 1 ? note : ""));
}

/** The server sends only the start of a very long value. */
function unsentNote() {
  const { value = "", valueLength = 0, valueIsGrid, frame } = state.shown ?? {};
  if (value.length >= valueLength || (valueIsGrid && frame)) return "";
  return `Only the start of its ${valueLength.toLocaleString("en")} characters is here: 'rho run' prints them all`;
}

onChange(() => {
  const { shown } = state;
  if (!shown) return;
  showNumber("step", String(shown.step));
  showNumber("value", shown.valueIsGrid && shown.frame ? "the grid" : (shown.value ?? ""));
  showEvidence("evidence", shown.evidence);
  showText("explanation", shown.explanation);
});

addEventListener("resize", () => ["step", "value"].forEach(showWhatIsCut));
