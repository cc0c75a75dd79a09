const DOUBLE_TAP_MS = 250;
const SAME_PLACE_PX = 30;

/** Ignores a second tap at the same place, whatever is now under the finger, and a held Enter. It drops no other press. */
export function guardAgainstDoublePress(): void {
  let first = { time: -Infinity, x: 0, y: 0 };
  let isSecond = false;

  // A tap is judged by when it was made, since a busy page may hear of it late.
  function onPointerDown({ timeStamp: time, clientX: x, clientY: y }: PointerEvent): void {
    isSecond = time - first.time < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < SAME_PLACE_PX;
    if (!isSecond) first = { time, x, y };
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  // A click that comes from a key has no `detail`.
  addEventListener('click', (event) => isSecond && event.detail > 0 && ignore(event), { capture: true });
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && ignore(event), { capture: true });
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
