// Fetches the step that the user wants. The page goes on showing the old step, whole, until the new one has come.

import { recordJump, recordStep, stepInAddress } from "./address.js";
import { progressText, withAdvice } from "./advice.js";
import { offerGuess, withdrawGuess } from "./guess.js";
import { $, clamp, short, showText } from "./page.js";
import { Channel, Refusal } from "./server.js";
import { onChange, state, update } from "./state.js";

const OWN_ADVICE = { "fewer-steps": "an earlier step", guess: "" };

const channel = new Channel();

/** The request under way: its step, whether it is a move and whether it is slow, and the moves made since. */
let pending = null;

export const isLoading = () => pending !== null;

/** A step is a BigInt, or any text for the server to read. Resolves to "shown", "refused" or "cancelled". */
async function load(step, record, isMove = false) {
  const own = (pending = { step, isMove, slow: false, moved: 0n });
  showProgress("");
  withdrawGuess();
  try {
    const reply = await channel.ask("step", { step, explain: $("why").open, guess: state.guessing }, (progress) => {
      own.slow = true;
      showProgress(`Going to ${step === "end" ? "the end" : `step ${short(step)}`}… ${progressText(progress)}`);
      if (progress.guess) offerGuess(step, `A guess is ${short(progress.guess)}, since ${progress.pattern}`);
    });
    if (!reply) return "cancelled";
    if (!reply.evidence && !reply.frame) throw new Refusal({ error: reply.problem, remedies: reply.remedies });
    endLoading();
    showText("error", withAdvice(reply.problem, reply.remedies, OWN_ADVICE));
    record(BigInt(reply.step));
    update({ shown: { ...reply, step: BigInt(reply.step) } });
    if (own.moved !== 0n) move(own.moved);
    return "shown";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    endLoading();
    await showSomeStep();
    showText("error", withAdvice(error.message, error.remedies, OWN_ADVICE));
    if (error.remedies.includes("guess") && !state.guessing) offerGuess(step, "The guess is observed, not proved.");
    return "refused";
  }
}

function showProgress(text) {
  $("progress-text").textContent = text;
  $("progress").hidden = text === "";
}

function endLoading() {
  pending = null;
  showProgress("");
  withdrawGuess();
}

let triedStepZero = false;

/** If the first step cannot be had, this shows step 0. The address keeps its step, for the plugin's next save. */
async function showSomeStep() {
  if (state.shown) {
    recordStep(state.shown.step);
  } else if (!triedStepZero) {
    triedStepZero = true;
    await load(0n, () => {});
  }
}

export const jump = (step) => load(step, recordJump);

export const followAddress = () => load(stepInAddress(), recordStep);

/** Moves wait for a quick request, so that a held key shows every step that it can. They cancel a slow one. */
export async function move(steps) {
  if (pending && !pending.slow) {
    pending.moved += steps;
    return "cancelled";
  }
  const from = pending?.isMove ? pending.step + pending.moved : (state.shown?.step ?? 0n);
  return load(clamp(from + steps, 0n, Infinity), recordStep, true);
}

/** Tells whether there was a request to cancel. */
export function cancelLoading() {
  if (!pending) return false;
  channel.cancel();
  endLoading();
  showSomeStep();
  return true;
}

// Only a step that is fetched while the explanation is open comes with one.
function fetchExplanation() {
  const { shown } = state;
  if ($("why").open && !pending && shown?.evidence && shown.explanation === undefined) load(shown.step, () => {}, true);
}

$("why").addEventListener("toggle", fetchExplanation);
onChange(fetchExplanation);
