import { type RefObject, useEffect, useRef } from 'react';

/** Keeps a point in the middle of a box that scrolls. `x` and `y` are fractions of its content, from 0 to 1. */
export function useCentred(x: number, y: number): RefObject<HTMLElement | null> {
  const frame = useRef<HTMLElement>(null);
  useEffect(() => {
    const box = frame.current;
    if (!box) return;
    // An observer reports at once, and again whenever the box changes size.
    const observer = new ResizeObserver(() =>
      box.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2),
    );
    observer.observe(box);
    return () => observer.disconnect();
  }, [x, y]);
  return frame;
}

/** A `ref` that scrolls its element into sight. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
