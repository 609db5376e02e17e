// Fetches the step that the user wants, and in a game the moves after it. The page goes on showing the old step, whole,
// until the new one has come.

import { inAddress, recordJump, recordStep } from "./address.js";
import { progressText, withAdvice } from "./advice.js";
import { offerGuess, withdrawGuess } from "./guess.js";
import { $, short, showText } from "./page.js";
import { Refusal } from "./refusal.js";
import { beforeReload, Channel } from "./server.js";
import { regionInView } from "./stage.js";
import { state, update } from "./state.js";
import { firstStep, stepFrom } from "./steps.js";

const OWN_ADVICE = { "fewer-steps": "an earlier step", guess: "" };

const channel = new Channel();

/** The request under way: its step, whether it is a jump and whether it is slow, and the steps taken since. */
let pending = null;

let failureListener = () => {};

export const isLoading = () => pending !== null;

/** Listens for a refused step, and for the first of a row of steps that each lack their value or their frame. */
export function onFailure(listener) {
  failureListener = listener;
}

/** A step is a BigInt, or any text for the server to read. Resolves to the Refusal, if there is one. */
async function load(step, record, isJump = true, more = {}) {
  withdrawGuess();
  try {
    const shown = await fetchStep(step, isJump, more);
    if (!shown) return null;
    withdrawGuess();
    if (shown.problem && !state.shown?.problem) failureListener();
    showText("error", withAdvice(shown.problem, shown.remedies, OWN_ADVICE));
    record(shown);
    show(shown);
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    withdrawGuess();
    failureListener();
    // The address keeps a step that was refused from the start, for the plugin's next save.
    await showSomeStep(() => {});
    showText("error", withAdvice(error.message, error.remedies, OWN_ADVICE));
    if (error.remedies.includes("guess") && !state.guessing) offerGuess(step, "The guess is observed, not proved.");
    return error;
  }
}

/** Resolves to null if it is cancelled. It refuses only a step of which there is nothing to show. */
async function fetchStep(step, isJump, more = {}) {
  const own = (pending = { step, isJump, slow: false, stepsSince: 0n });
  const { moves } = state;
  const region = regionInView();
  showProgress("");
  let reply;
  try {
    const game = moves === null ? {} : { moves };
    const query = { step, explain: $("why").open, guess: state.guessing, ...region, ...game, ...more };
    reply = await channel.ask("step", query, (progress) => {
      own.slow = true;
      const goal = /^end$/i.test(step) ? "the end" : `step ${short(step)}`;
      showProgress(`${moves === null ? "Going to" : "Making the moves from"} ${goal}… ${progressText(progress)}`);
      if (progress.guess) offerGuess(step, `A guess is ${short(progress.guess)}, since ${progress.pattern}`);
    });
    if (reply && !reply.evidence && !reply.frame) throw new Refusal({ error: reply.problem, remedies: reply.remedies });
  } catch (error) {
    if (error.reply?.step === undefined) throw error;
    reply = { ...error.reply, problem: error.message };
  } finally {
    if (pending === own) endLoading();
  }
  return reply && { ...reply, step: BigInt(reply.step), region, moves, stepsSince: own.stepsSince };
}

function show({ stepsSince, ...shown }) {
  update({ shown });
  if (stepsSince !== 0n) stepBy(stepsSince);
  else if (shown.moves !== state.moves) loadMoves(state.moves);
}

function showProgress(text) {
  $("progress-text").textContent = text;
  $("progress").hidden = text === "";
}

function endLoading() {
  pending = null;
  showProgress("");
}

/** The steps to try if the page has none to show, the last first. */
const standIns = [firstStep];

/** Names the step that was on screen before the page reloaded. */
export const fallBackOn = (step) => standIns.push(() => step);

/** Goes back to the step and the moves on screen. If there are none yet, this shows a stand-in. */
async function showSomeStep(record) {
  update({ moves: state.shown?.moves ?? null });
  if (state.shown) recordStep(state.shown);
  else if (standIns.length > 0) await load(standIns.pop()(), record);
}

/** With moves, even with "", it goes to a game. */
export function jump(step, moves = null) {
  update({ moves });
  return load(step, recordJump);
}

export function loadFromAddress() {
  const { step, moves } = inAddress();
  update({ moves });
  return load(step, recordStep);
}

/** Changes the moves of the game. A request that is under way ends first. */
export function loadMoves(moves) {
  state.moves = moves;
  if (!pending) load(state.shown.step, recordStep, false);
}

/** Steps wait for a quick request, so that a held key shows every step that it can. They cancel a slow one. */
export function stepBy(steps) {
  if (pending && !pending.slow) {
    pending.stepsSince += steps;
    return;
  }
  const from = pending && !pending.isJump ? stepFrom(pending.step, pending.stepsSince) : state.shown?.step;
  load(stepFrom(from ?? firstStep(), steps), recordStep, false);
}

/** Play skips steps that the screen cannot show. The server looks at those too, and stops at one that fails. */
export function playBy(steps) {
  const since = state.shown?.step ?? firstStep();
  load(stepFrom(since, steps), recordStep, false, { since });
}

/** Fetches the step on screen again. An error about another step stays. */
export async function refetch() {
  try {
    const shown = await fetchStep(state.shown.step, false);
    if (shown) show(shown);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showText("error", withAdvice(error.message, error.remedies, OWN_ADVICE));
  }
}

/** Tells whether there was a request to cancel. */
export function cancelLoading() {
  if (!pending) return false;
  channel.cancel();
  endLoading();
  withdrawGuess();
  showSomeStep(recordStep);
  return true;
}

// Whatever the old run did not answer is asked of the new one.
beforeReload(() => {
  if (!state.shown || !pending) return;
  const { step, stepsSince } = pending;
  recordJump({ step: typeof step === "bigint" ? stepFrom(step, stepsSince) : step, moves: state.moves });
});
