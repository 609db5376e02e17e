// Starts the page.

import { connectControls, followAddress } from "./controls.js";
import { findLoop } from "./loop.js";
import { $, short, showText } from "./page.js";
import { findPictures } from "./pictures.js";
import "./readout.js";
import "./refresh.js";
import { Channel, watchServer } from "./server.js";
import { keepSettings } from "./settings.js";
import { update } from "./state.js";

// A page that comes back from the browser's cache had its requests cancelled when it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

watchServer();
const about = await new Channel().ask("puzzle");
document.title = `${about.puzzle} · rho`;
showText("puzzle", about.puzzle);
const detectors = about.frames && !about.saved ? ["default", ...about.detectors] : [];
$("series").append(...detectors.map((name) => new Option(name, name)), new Option("value", ""));
keepSettings();
update({ about, detector: $("series").value });
if (about.saved) keepToSavedSteps(about.saved);
connectControls();
followAddress();
if (!about.saved) findLoop();
findPictures();

function keepToSavedSteps({ first, every, count }) {
  update({ saved: { first: BigInt(first), every: BigInt(every), count: BigInt(count) } });
  document.body.classList.add("saved");
  $("goto").placeholder = "Go to a step";
  showText("spacing", every === "1" ? "" : `The steps in this file are ${short(every)} apart.`);
}
