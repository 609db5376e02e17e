// The controls. Steps are BigInts, so they stay exact.

import { drawBoard } from "./board.js";
import { folded, loadCycle, showPosition, wholeRun } from "./loop.js";
import { $, get, short, showError, showEvidence, showNumber } from "./page.js";
import { Timeline } from "./timeline.js";

const WINDOW = 500n;

const timeline = new Timeline($("timeline"), jump);

let shown = { step: 0n };
let wanted = 0n; // A BigInt, or the text that was typed until the server has read it.
let loading = false;
let playing = false;
let direction = 1n;

// ---- The current step

/** One request is under way at a time, and the newest wish wins. */
async function go(step) {
  wanted = step;
  if (loading) return;
  loading = true;
  for (let asked = null; asked !== wanted; ) {
    asked = wanted;
    try {
      const reply = await get("step", { step: asked });
      shown = { ...reply, step: BigInt(reply.step) };
      showError(reply.problem);
    } catch (error) {
      setPlaying(false);
      showError(error.message);
    }
    if (wanted === asked) wanted = asked = shown.step;
    show();
  }
  loading = false;
}

function jump(step) {
  setPlaying(false);
  return go(step);
}

function move(steps) {
  const step = (typeof wanted === "bigint" ? wanted : shown.step) + steps;
  return step < 0n ? jump(0n) : go(step);
}

function nudge(steps) {
  setPlaying(false);
  move(steps);
}

function show() {
  showNumber("step", String(shown.step));
  showNumber("value", shown.valueIsGrid && shown.frame ? "the grid" : (shown.value ?? ""));
  showEvidence("evidence", shown.evidence);
  drawBoard($("board"), shown.frame);
  showPosition(shown.step);
  if (!timeline.holds(folded(shown.step))) loadTimeline();
  timeline.draw(folded(shown.step));
  if (!playing) remember();
}

function remember() {
  history.replaceState(null, "", `#step=${shown.step}`);
}

// ---- Playing

let owed = 0;
let lastTick = 0;
let lastRemembered = 0;

function setPlaying(on) {
  if (playing && !on) remember();
  playing = on;
  owed = 1;
  $("play").textContent = on ? "Pause" : "Play";
}

/** Steps are skipped only where the speed is more than the screen or the server can show. */
function tick(now) {
  const speed = Number($("speed").value);
  owed = Math.min(owed + ((now - lastTick) / 1000) * speed, Math.max(1.99, speed / 30));
  lastTick = now;
  if (playing && !loading && owed >= 1) {
    move(direction * BigInt(Math.floor(owed)));
    owed %= 1;
  }
  // Browsers limit how often the address may change.
  if (playing && now - lastRemembered > 500) {
    lastRemembered = now;
    remember();
  }
  requestAnimationFrame(tick);
}

// ---- The timeline

let timelineLoading = false;
let timelineWanted = null;

async function loadTimeline() {
  timeline.first = wholeRun() ? 0n : shown.step - (shown.step % WINDOW);
  timeline.count = Number(wholeRun() ?? WINDOW);
  timeline.series = [];
  const last = timeline.first + BigInt(timeline.count - 1);
  $("first").textContent = short(timeline.first);
  $("last").textContent = short(last);
  timelineWanted = { steps: `${timeline.first}..${last}`, detector: $("series").value };
  if (timelineLoading) return;
  timelineLoading = true;
  for (let asked = null; asked !== timelineWanted; ) {
    asked = timelineWanted;
    const reply = await get(asked.detector === "" ? "values" : "scores", asked).catch((error) => ({ error }));
    if (asked === timelineWanted) {
      timeline.series = reply.series ?? [];
      $("remark").textContent = reply.error?.message ?? "";
      timeline.draw(folded(shown.step));
    }
  }
  timelineLoading = false;
}

async function loadHits() {
  const detector = $("series").value;
  timeline.hits = [];
  $("hits").textContent = detector === "" ? "" : "Looking for a picture…";
  $("hits").title = "";
  if (detector === "") return;
  const reply = await get("find", { detector }).catch((error) => ({ error }));
  if (detector !== $("series").value) return;
  timeline.hits = (reply.hits ?? []).map(BigInt);
  $("hits").textContent = reply.error ? "The run cannot be searched" : reply.hits.length ? "" : "No picture stands out";
  $("hits").title = reply.error?.message ?? "";
  if (detector === "default" && reply.detector) $("series").options[0].text = `${reply.detector} (default)`;
  for (const hit of timeline.hits.slice(0, 3)) {
    const button = $("hits").appendChild(document.createElement("button"));
    button.textContent = `Picture at ${short(hit)}`;
    button.addEventListener("click", () => jump(hit));
  }
  timeline.draw(folded(shown.step));
}

function chooseSeries() {
  loadTimeline();
  loadHits();
}

// ---- Buttons and keys

function reverse() {
  direction = -direction;
  $("reverse").setAttribute("aria-pressed", direction < 0n);
}

function changeSpeed(by) {
  $("speed").selectedIndex = Math.max(0, Math.min($("speed").length - 1, $("speed").selectedIndex + by));
}

const KEYS = {
  " ": () => setPlaying(!playing),
  arrowleft: (event) => nudge(event.shiftKey ? -100n : -1n),
  arrowright: (event) => nudge(event.shiftKey ? 100n : 1n),
  arrowup: () => changeSpeed(1),
  arrowdown: () => changeSpeed(-1),
  home: () => jump(0n),
  r: reverse,
  g: () => $("goto").select(),
  h: () => timeline.hits.length && jump(timeline.hits.find((hit) => hit > shown.step) ?? timeline.hits[0]),
  d: () => {
    $("series").selectedIndex = ($("series").selectedIndex + 1) % $("series").length;
    chooseSeries();
  },
};

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") event.target.blur();
  const action = KEYS[event.key.toLowerCase()];
  const typing = event.target.matches("input") || (event.target.matches("select") && event.key.startsWith("Arrow"));
  if (action && !typing && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action(event);
  }
});

$("play").addEventListener("click", () => setPlaying(!playing));
$("back").addEventListener("click", () => nudge(-1n));
$("forward").addEventListener("click", () => nudge(1n));
$("reverse").addEventListener("click", reverse);
$("series").addEventListener("change", chooseSeries);
$("go").addEventListener("submit", (event) => {
  event.preventDefault();
  $("goto").blur();
  jump($("goto").value);
});

const stepInAddress = () => new URLSearchParams(location.hash.slice(1) || location.search).get("step") ?? "0";
addEventListener("hashchange", () => jump(stepInAddress()));
addEventListener("resize", show);

try {
  const about = await get("puzzle");
  document.title = `${about.puzzle} · rho`;
  $("puzzle").textContent = about.puzzle;
  const detectors = about.frames ? ["default", ...about.detectors] : [];
  $("series").append(...detectors.map((name) => new Option(name, name)), new Option("value", ""));
  await go(stepInAddress());
  if (!shown.evidence && !shown.frame && !$("error").hidden) {
    const problem = $("error").textContent;
    await go(0n);
    showError(problem);
  }
  loadCycle().then(() => {
    showPosition(shown.step);
    loadTimeline();
  });
  loadHits();
  requestAnimationFrame(tick);
} catch (error) {
  showError(error.message);
}
