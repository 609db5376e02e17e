// Takes the place of server.js in a saved page, and answers from the replies that the page holds.

import { $, short } from "./page.js";
import { Refusal } from "./refusal.js";
import { state } from "./state.js";
import { lastOf } from "./steps.js";

const DIGITS = String.raw`(\d{1,3}(?:,\d{3})+|\d(?:[\d_]*\d)?)`;
const STEP = new RegExp(String.raw`^${DIGITS}(?:(e\+?|\^|\*\*)${DIGITS})?$`, "i");
const MOST_DIGITS = 10_000;

const replies = JSON.parse($("replies").textContent);

const refusal = (error) => new Refusal({ error }, 400);

/** Each reply is JSON, compressed with zlib and written in Base64. */
function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Reads a step as the server does. */
function parseStep(text) {
  const [isStep, left, mark, right = "0"] = STEP.exec(text.trim()) ?? [];
  if (!isStep) throw refusal(`'${text}' is not a step: expected a number such as 2022, 1e12 or 2**40`);
  const [number, exponent] = [left, right].map((digits) => BigInt(digits.replaceAll(/[,_]/g, "")));
  const [factor, base] = mark === "^" || mark === "**" ? [1n, number] : [number, 10n];
  // Four bits make more than a digit.
  const bits = BigInt(base.toString(2).length - 1) * exponent;
  if (bits > 4 * MOST_DIGITS) throw refusal("a step is limited to 10,000 digits");
  return factor * base ** exponent;
}

function indexOf(step) {
  const { first, every, count } = state.saved;
  const last = lastOf(state.saved);
  if (step >= first && step <= last && (step - first) % every === 0n) return Number((step - first) / every);
  const spacing = every === 1n ? "" : `, ${short(every)} apart`;
  const held = count === 1n ? `step ${short(first)}` : `the steps from ${short(first)} to ${short(last)}${spacing}`;
  throw refusal(`step ${short(step)} is not in this file, which holds only ${held}`);
}

function packedReply(route, { step, moves }) {
  if (moves !== undefined) throw refusal("a game needs 'rho view': this file holds only steps");
  return route === "step" ? replies.steps[indexOf(parseStep(String(step)))] : replies[route];
}

/** A saved page has no server to lose, and no other run to show. */
export function watchServer() {}

export function beforeReload() {}

/** One request at a time, as in server.js. */
export class Channel {
  #request = null;

  get busy() {
    return this.#request !== null;
  }

  async ask(route, query = {}) {
    this.cancel();
    const request = (this.#request = unpack(packedReply(route, query)));
    const reply = await request;
    if (request !== this.#request) return null;
    this.#request = null;
    if (reply.error) throw refusal(reply.error);
    return reply;
  }

  cancel() {
    this.#request = null;
  }
}
