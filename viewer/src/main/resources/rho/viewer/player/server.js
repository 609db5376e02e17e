// Talking to the server: noticing that it is gone or serves another run, trying again, and cancelling.

import { flushAddress } from "./address.js";
import { showText } from "./page.js";
import { Refusal } from "./refusal.js";

const POLL_MILLIS = 400;

/** A server that runs replies within a fraction of this, if only with its progress. */
const SILENCE_MILLIS = 4000;
const pause = (millis) => new Promise((resume) => setTimeout(resume, millis));

let knownRun = null;
let reloading = false;

const reloadListeners = [];

/** Listens for the page's last moment before it reloads to show another run. */
export function beforeReload(listener) {
  reloadListeners.push(listener);
}

function reload() {
  if (reloading) return;
  reloading = true;
  for (const listener of reloadListeners) listener();
  flushAddress();
  location.reload();
}

/** Makes one request, and returns null if the server does not answer. A reply about another run is never used. */
async function attempt(route, query) {
  let response, body;
  try {
    const options = { keepalive: route === "cancel", signal: AbortSignal.timeout(SILENCE_MILLIS) };
    response = await fetch(`api/${route}?${new URLSearchParams(query)}`, options);
    body = await response.json();
  } catch {
    return null;
  }
  const run = response.headers.get("Rho-Run");
  if (run === null) return null;
  knownRun ??= run;
  if (run !== knownRun) {
    reload();
    return new Promise(() => {});
  }
  return { status: response.status, body };
}

/** Keeps asking after the server, so that even a page that is left alone shows nothing stale without saying so. */
export async function watchServer() {
  for (;;) {
    const status = (await attempt("status", {}))?.body;
    const warning = !status
      ? "The server does not answer. Is 'rho view' still running? The page keeps trying."
      : status.outdated && `This is the run from before your last save. ${status.outdated}`;
    showText("warning", warning);
    document.body.classList.toggle("stale", Boolean(warning));
    await pause(POLL_MILLIS);
  }
}

/** One request at a time, for one part of the page. A new request cancels the one before it, on the server too. */
export class Channel {
  #ticket = null;
  #sent = null;
  #free = Promise.resolve();

  constructor() {
    addEventListener("pagehide", () => this.cancel());
  }

  get busy() {
    return this.#ticket !== null;
  }

  /**
   * Resolves to the reply, or to null once it is cancelled. It rejects with a Refusal.
   * The progress is `{ unanswered: true }` while the server does not answer.
   */
  async ask(route, query = {}, onProgress = () => {}) {
    this.cancel();
    const ticket = (this.#ticket = crypto.randomUUID());
    await this.#free;
    while (ticket === this.#ticket) {
      this.#sent = ticket;
      const reply = await attempt(route, { ...query, ticket });
      if (ticket !== this.#ticket) {
        // The cancel may have overtaken the request.
        if (reply?.status === 202) attempt("cancel", { ticket });
      } else if (!reply) {
        onProgress({ unanswered: true });
        await pause(POLL_MILLIS);
      } else if (reply.status === 202) {
        onProgress(reply.body);
      } else {
        this.#ticket = this.#sent = null;
        if (reply.status !== 200) throw new Refusal(reply.body, reply.status);
        return reply.body;
      }
    }
    return null;
  }

  cancel() {
    if (this.#sent) this.#free = attempt("cancel", { ticket: this.#sent });
    this.#ticket = this.#sent = null;
  }
}
