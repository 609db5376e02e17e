// Work that the page starts unasked, with a line that shows its progress, its failure and what to do next.

import { progressText, withAdvice } from "./advice.js";
import { $, button } from "./page.js";
import { Refusal } from "./refusal.js";
import { Channel } from "./server.js";
import { state } from "./state.js";

const searches = [];

export function stopSearches() {
  for (const search of searches) search.stop();
}

export class Search {
  #channel = new Channel();
  #line;
  #job;

  constructor(id) {
    this.#line = $(id);
    searches.push(this);
  }

  /**
   * A job has a `route` and a `query`; words for while it is `working` and for when it ends `unfinished`;
   * `onReply`; and perhaps `offers`, which maps a remedy to a button that applies it, and `reasons`, which maps a
   * remedy to the words that stand for any failure which has it.
   */
  async start(job) {
    this.#job = job;
    this.say(`${job.working}…`);
    try {
      const onProgress = (progress) => this.say(`${job.working}… ${progressText(progress)}`);
      const reply = await this.#channel.ask(job.route, job.query, onProgress);
      if (!reply) return;
      this.say("");
      job.onReply(reply);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#fail(job, error);
    }
  }

  #fail(job, { message, remedies, isOutOfTime }) {
    const offers = { ...job.offers };
    const { timeout, searchTimeout } = state.about;
    if (isOutOfTime && job.route !== "values" && !job.query.longer && timeout > searchTimeout) {
      const longer = { ...job, query: { ...job.query, longer: true } };
      offers["longer-timeout"] = button("Search longer", () => this.start(longer));
    }
    const others = remedies.filter((remedy) => !(remedy in offers));
    const offered = Object.keys(offers).filter((remedy) => remedy === "longer-timeout" || remedies.includes(remedy));
    // An observed value has no frame to score. A search that nobody asked for may run out of time on a sound plugin.
    const unfit = { ...(job.query.detector && { "watch-values": "" }), ...(isOutOfTime && { "check-plugin": "" }) };
    const reason = remedies.map((remedy) => job.reasons?.[remedy]).find(Boolean);
    const text = withAdvice(reason || isOutOfTime ? `${job.unfinished}: ${reason ?? message}` : message, others, unfit);
    this.say(text, ...offered.map((remedy) => offers[remedy]));
    this.#line.firstChild.title = message;
  }

  stop() {
    if (!this.#channel.busy) return;
    this.#channel.cancel();
    this.say("Stopped.", button("Start again", () => this.start(this.#job)));
  }

  say(text, ...buttons) {
    const words = document.createElement("span");
    words.textContent = words.title = text;
    this.#line.replaceChildren(...(text ? [words] : []), ...buttons);
  }
}
