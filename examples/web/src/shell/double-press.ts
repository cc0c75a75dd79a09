const DOUBLE_PRESS_MS = 500;

/**
 * Ignores the second half of a double click or tap if another control has come under the pointer since the first.
 * The screens keep their controls in place, so this is for what cannot stay still: dialogs, menus and a scrolling cave.
 */
export function guardAgainstDoublePress(): void {
  let last: { control: Element; x: number; y: number; time: number } | undefined;
  function onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest('button, a, label');
    // A click that a key caused has a `detail` of 0.
    if (!control || event.detail === 0) return;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const isUnderLast = last && last.x > left && last.x < right && last.y > top && last.y < bottom;
    const isSecond = last && (event.detail === 2 || event.timeStamp - last.time < DOUBLE_PRESS_MS);
    if (isSecond && isUnderLast && control !== last?.control) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { control, x: event.clientX, y: event.clientY, time: event.timeStamp };
  }
  addEventListener('click', onClick, { capture: true });
}
