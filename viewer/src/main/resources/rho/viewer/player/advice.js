// Puts progress and failures into words. The server names the remedies, and only those that fit here are offered.

const WORDS = {
  "longer-timeout": "starting 'rho view' with a longer --timeout",
  "larger-heap": "starting 'rho view' with a larger heap (RHO_JAVA_OPTS=-Xmx8g)",
  "watch-values": "starting 'rho view' with --detector repeats, for an observed value",
  guess: "starting 'rho view' with --guess",
  "choose-detector": "starting 'rho view' with that --detector",
  "list-candidates": "'rho find --top 5', which lists the best candidates",
  "check-plugin": "'rho check'",
};

/** The message, followed by what to try. `own` has the caller's words for a remedy, or "" to leave one out. */
export function withAdvice(message, remedies = [], own = {}) {
  const tips = new Set(remedies.map((remedy) => own[remedy] ?? WORDS[remedy]).filter(Boolean));
  return tips.size === 0 ? message : `${message}; try ${[...tips].join(", or ")}`;
}

export function progressText({ steps, seconds, unanswered }) {
  if (unanswered) return "waiting for the server";
  return steps === "0" ? `${seconds} s` : `${BigInt(steps).toLocaleString("en")} steps, ${seconds} s`;
}
