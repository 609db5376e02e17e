// Turns the wheel, a drag and a pinch on an element into zooms and pans, in device pixels from its middle.
// While swipes are on, one finger does not pan, and its stroke counts as an arrow key.

const PIXELS_A_LINE = 30;
const PIXELS_TO_DOUBLE = 300;
const SHORTEST_SWIPE = 24;

function arrowOf(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "ArrowLeft" : "ArrowRight";
  return dy < 0 ? "ArrowUp" : "ArrowDown";
}

export function onGestures(element, { zoom, pan, swipes }) {
  const pointers = new Map();

  /** Where a finger came down, for as long as it is the only one. */
  let strokeStart = null;

  const isSwiping = (event) => event.pointerType === "touch" && swipes.areOn();

  function placeOf(event) {
    const box = element.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2];
    return { x: x * devicePixelRatio, y: y * devicePixelRatio };
  }

  function onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    const { x, y } = placeOf(event);
    zoom(2 ** (-pixels / PIXELS_TO_DOUBLE), x, y);
  }

  function onMove(event) {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = placeOf(event);
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((place) => place !== to);
    if (!other) return isSwiping(event) || pan(to.x - from.x, to.y - from.y);
    const distance = (place) => Math.max(1, Math.hypot(place.x - other.x, place.y - other.y));
    zoom(distance(to) / distance(from), other.x, other.y);
  }

  function onLift(event) {
    if (!strokeStart || !isSwiping(event)) return;
    const { x, y } = placeOf(event);
    const [dx, dy] = [x - strokeStart.x, y - strokeStart.y];
    if (Math.hypot(dx, dy) >= SHORTEST_SWIPE * devicePixelRatio) swipes.make(arrowOf(dx, dy));
  }

  element.addEventListener("wheel", onWheel, { passive: false });
  // Otherwise Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("pointermove", onMove);
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    strokeStart = pointers.size === 1 ? placeOf(event) : null;
  });
  element.addEventListener("pointerup", onLift);
  for (const end of ["pointerup", "pointercancel"]) {
    element.addEventListener(end, (event) => pointers.delete(event.pointerId));
  }
}
