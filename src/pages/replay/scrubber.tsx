import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

interface Props {
  readonly at: number;
  readonly last: number;
  /** The place of a fault. */
  readonly mark: number | undefined;
  readonly label: string;
  move(to: (from: number) => number): void;
}

const strides: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** Moves through the entries, by a slider, by buttons, and by the arrow keys, Home and End anywhere on the page. */
export function Scrubber({ at, last, mark, label, move }: Props): VNode {
  const step = (stride: number): void => move((from) => Math.max(0, Math.min(last, from + stride)));

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const stride = strides[event.key];
      if (!stride || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      step(stride);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <nav class="scrubber">
      <button type="button" aria-label="Back" aria-disabled={at === 0} onClick={() => step(-1)}>
        ←
      </button>
      <button type="button" aria-label="Forward" aria-disabled={at === last} onClick={() => step(1)}>
        →
      </button>
      <div class="slider">
        <input
          type="range"
          aria-label="Entry"
          aria-valuetext={label}
          max={last}
          value={at}
          onInput={({ currentTarget: { valueAsNumber } }) => move(() => valueAsNumber)}
        />
        {mark !== undefined && <span class="flag" style={{ '--place': mark / (last || 1) }} />}
      </div>
      <output style={{ minWidth: `${8 + 2 * String(last).length}ch` }}>{label}</output>
    </nav>
  );
}
