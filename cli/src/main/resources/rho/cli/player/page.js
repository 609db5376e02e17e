// Reading from the server, and writing into the page. Text only ever becomes textContent, never markup.

export const $ = (id) => document.getElementById(id);

export async function get(route, query = {}) {
  const response = await fetch(`api/${route}?${new URLSearchParams(query)}`).catch(() => {
    throw new Error("The player's server does not answer. Is 'rho view' still running?");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

export function showError(message) {
  $("error").textContent = message;
  $("error").hidden = !message;
}

export function short(step) {
  const digits = String(step);
  return digits.length > 24 ? `${digits.slice(0, 6)}…${digits.slice(-6)} (${digits.length} digits)` : digits;
}

export function showNumber(id, text) {
  $(id).textContent = text;
  $(id).classList.toggle("long", text.length > 20);
}

export function showEvidence(id, evidence = "") {
  $(id).textContent = evidence;
  $(id).className = `tag ${evidence}`;
}
