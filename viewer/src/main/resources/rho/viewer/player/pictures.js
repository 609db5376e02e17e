// The panel that searches for a picture with the chosen detector.

import { $, button, short } from "./page.js";
import { pause } from "./playback.js";
import { Search } from "./search.js";
import { rangeText } from "./series.js";
import { state, update } from "./state.js";
import { jump } from "./stepper.js";

const SHOWN_HITS = 3;

const search = new Search("hits");

/** Searches a range of steps, or else the whole run. */
export function findPictures(range) {
  const detector = state.detector || "default";
  const hasSearch = state.about.frames && !state.saved;
  $("pictures").hidden = !hasSearch;
  if (!hasSearch) return;
  update({ hits: [] });
  const searchTimeline = () => button("Search the timeline", () => findPictures(state.range));
  search.start({
    route: "find",
    query: range ? { detector, steps: rangeText(range) } : { detector },
    working: "Looking for a picture",
    unfinished: "No picture so far",
    offers: { "give-range": searchTimeline() },
    reasons: { "give-range": "rho could not search the whole run" },
    onReply(reply) {
      const hits = reply.hits.map(BigInt);
      if (detector === "default") $("series").options[0].text = `${reply.detector} (default)`;
      const where = range ? ` in steps ${short(range.first)} to ${short(range.first + range.count - 1n)}` : "";
      const buttons = [...hits.slice(0, SHOWN_HITS).map(hitButton), ...(range ? [searchTimeline()] : [])];
      search.say(hits.length > 0 ? "" : `No picture stands out${where}`, ...buttons);
      update({ hits });
    },
  });
}

function hitButton(hit) {
  const element = button(`Picture at ${short(hit)}`, () => {
    pause();
    jump(hit);
  });
  element.className = "hit";
  return element;
}
