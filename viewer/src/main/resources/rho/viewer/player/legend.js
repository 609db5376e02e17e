// The legend under the frame: each tile's colour. A tile stays once it has been seen, so the legend is still during play.
import { $, element } from "./page.js";
import { onChange, state } from "./state.js";

const seen = new Map();

/** A tile that is no printable character is a number. */
export function nameOf(tile) {
  const character = tile >= 0 && tile <= 0x10ffff ? String.fromCodePoint(tile) : "";
  return /[^\p{Cc}\p{Cs}]/u.test(character) ? `'${character}'` : String(tile);
}

function entry([tile, colour], areNumbers) {
  const item = element("li", areNumbers ? tile : nameOf(tile));
  item.style.borderColor = colour;
  return item;
}

onChange(() => {
  const frame = state.shown?.frame;
  const before = seen.size;
  for (const [tile, { colour }] of Object.entries(frame?.tiles ?? {})) seen.set(Number(tile), colour);
  $("legend").hidden = !frame || seen.size < 2;
  if (seen.size === before) return;
  const inOrder = [...seen].sort(([one], [other]) => one - other);
  $("legend").replaceChildren(...inOrder.map((tile) => entry(tile, frame.numbers)));
});
