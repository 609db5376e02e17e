// Writing into the page. Text only ever becomes textContent, never markup.

export const $ = (id) => document.getElementById(id);

/** Shows a text, or hides its element if there is none. An unchanged text is left alone, and so stays selected. */
export function showText(id, text = "") {
  if ($(id).textContent !== text) $(id).textContent = text;
  $(id).hidden = text === "";
}

export function showEvidence(id, evidence = "") {
  showText(id, evidence);
  $(id).className = `tag ${evidence}`;
}

export const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

export function button(label, onClick) {
  const control = element("button", label);
  control.addEventListener("click", onClick);
  return control;
}

export function short(number) {
  const text = String(number);
  const digits = text.replace("-", "").length;
  return digits > 24 ? `${text.slice(0, 6)}…${text.slice(-6)} (${digits} digits)` : text;
}

export const clamp = (number, least, most) => (number < least ? least : number > most ? most : number);

/** Sizes a canvas to its box in device pixels, which also clears it, and returns its pen. */
export function freshPen(canvas) {
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  return canvas.getContext("2d");
}
