const DOUBLE_TAP_MS = 250;
const SAME_PLACE_PX = 30;

/** Ignores a second tap at the same place, whatever is now under the finger, and a held Enter. It drops no other press. */
export function guardAgainstDoublePress(): void {
  let first = { time: -Infinity, x: 0, y: 0, input: undefined as unknown };

  // It judges clicks, since a busy page hears of both touches before it hears of the first click.
  function onClick(event: MouseEvent): void {
    const { timeStamp: time, clientX: x, clientY: y, target } = event;
    // A click that comes from a key has no `detail`, and a label passes its own click on to its input.
    if (event.detail === 0 || target === first.input) return;
    if (time - first.time < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < SAME_PLACE_PX) ignore(event);
    else first = { time, x, y, input: (target as Element).closest('label')?.control };
  }

  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && ignore(event), { capture: true });
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
