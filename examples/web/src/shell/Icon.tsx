import type { ReactNode } from 'react';

const line = { fill: 'none', stroke: 'currentColor', strokeWidth: 2, strokeLinecap: 'round' } as const;

const drawings = {
  hunter: (
    <>
      <path d="M10.5 1C7 3 5.5 6 6.3 9.3 4 12.5 3.5 18 3 22.5h14c-.3-3-.6-6-1.3-8.5l3-2.5-.8-1.5-3.2.5C16 6.5 14 3 10.5 1z" />
      <path d="M11 4.8c-2 1-2.7 2.7-2 4.3 1.2 1 3.3 1 4.4 0 .4-1.6-.5-3.3-2.4-4.3z" fill="#ffe9b8" />
      <path d="M20 10.5v2" {...line} strokeWidth="1" />
      <rect x="18" y="12.5" width="4" height="5.5" rx="1.2" fill="#fffbe6" stroke="currentColor" />
    </>
  ),
  wumpus: (
    <path
      fillRule="evenodd"
      d="M2.5 1c.5 2.5 2 3.7 4.5 4 3-1.7 7-1.7 10 0 2.5-.3 4-1.5 4.5-4 1.3 3 .8 5.5-1 7.5 1.7 3.5 2 9 1.5 14l-3-1.7-2.3 2.2-2.4-2-2.3 2-2.3-2-2.4 2L5 20.8l-3 1.7c-.5-5-.2-10.5 1.5-14C1.7 6.5 1.2 4 2.5 1zM6 8.5c0 3.5 3.5 4 4.7 2.3zm12 0-4.7 2.3c1.2 1.7 4.7 1.2 4.7-2.3zM6 14c1 6.5 11 6.5 12 0l-1.8.4-1 2.6-1.4-2.3h-3.6L8.8 17l-1-2.6z"
    />
  ),
  bat: (
    <path d="M10 6.5l1.2 1.8h1.6L14 6.5l.7 3.3C17 9.5 18.5 8 19 5.5c3 2 4.8 5.5 4.8 9.5-1.7-1.5-3.5-1.3-4.5.7-1.5-1.3-3.3-1-4.2.8-1.4 0-2.4 1-3.1 3-.7-2-1.7-3-3.1-3-.9-1.8-2.7-2.1-4.2-.8-1-2-2.8-2.2-4.5-.7C.2 11 2 7.5 5 5.5c.5 2.5 2 4 4.3 4.3z" />
  ),
  pit: (
    <>
      <ellipse cx="12" cy="12" rx="11" ry="7.5" opacity=".45" />
      <path d="M5 6.5V13m4.5-8v6m5-6v6M19 6.5V13" {...line} strokeWidth=".8" />
      <ellipse cx="12" cy="14.5" rx="9" ry="5" fill="#000" />
      <ellipse cx="12" cy="12" rx="11" ry="7.5" {...line} strokeWidth="1.5" />
    </>
  ),
  stench: <path d="M5 21c-5-7 5-10 0-16m7 16c-5-8 5-11 0-18m7 18c-5-7 5-10 0-16" {...line} strokeWidth="2.6" />,
  draft: (
    <path d="M2 9h10a3 3 0 1 0-3-4M2 13.5h17a3 3 0 1 0-2.5-5M4 18h9a2.5 2.5 0 1 1-2 4" {...line} strokeWidth="2.4" />
  ),
  footprints: (
    <path d="M7.5 7C4 7 4.3 13 6 16.5l3.7-.3C11 12 10.5 7 7.5 7zM6.2 18c0 4.5 4.2 4.3 3.6-.3zM16.5 2c3.5 0 3.2 6 1.5 9.5l-3.7-.3C13 7 13.5 2 16.5 2zm1.3 11c0 4.5-4.2 4.3-3.6-.3z" />
  ),
  arrow: <path d="M12 0l3.5 7h-2.7v9.5L15.5 19v5L12 21l-3.5 3v-5l2.7-2.5V7H8.5z" />,
  step: <path d="M5 15.5l7-7 7 7" {...line} strokeWidth="2.8" />,
  tick: <path d="M4 13l5 5L20 6" {...line} strokeWidth="3" />,
  cauldron: (
    <path d="M2 8.5h20V11h-1.8c2.3 3.5 1.5 7-1.2 9.3l1 2.7h-2.5l-1-1.2c-3 .9-6 .9-9 0l-1 1.2H4l1-2.7C2.3 18 1.5 14.5 3.8 11H2zM9 3a2 2 0 1 0 .1 0zm5.5-2.5a1.3 1.3 0 1 0 .1 0zm1 4.2a1.4 1.4 0 1 0 .1 0z" />
  ),
  replay: <path d="M5 2h14M5 22h14M7 2c0 13 10 7 10 20M17 2C17 15 7 9 7 22" {...line} />,
  world: <path d="M3 6l6-3 6 3 6-3v15l-6 3-6-3-6 3zm6-3v15m6-12v15" {...line} strokeLinejoin="round" />,
  item: <path d="M8 2h8l-2 5c9 5 9 15-2 15S1 12 10 7z" />,
  eye: (
    <path
      fillRule="evenodd"
      d="M1 12c6-10 16-10 22 0-6 10-16 10-22 0zm11-5a5 5 0 1 0 .1 0zm0 1.5c2 2 2 5 0 7-2-2-2-5 0-7z"
    />
  ),
  leg: <path d="M5 3c7 0 12 2 11 6l-5 6m0 0-7 1m7-1-4 6m4-6 2 7m-2-7 7 3" {...line} strokeWidth="2.6" />,
  toe: <path d="M4 22c1-5 4-9 9-12.5a4.5 4.5 0 1 1 3 2.5c-3.5 3-5 6-5.5 10z" />,
  wing: (
    <path d="M2 20C2 9 10 5 23 3c-.5 3-3 4.5-6 5.5l4 .5c-1 2.5-4 3.5-7 4l3.5 1c-2 2-4.5 2.3-7 2.3L13 18c-3 2-7 2-11 2z" />
  ),
  hair: <path d="M9 21C9 14 7 9 2 8m9 13c0-8 0-14-3-18m5 18c0-8 1-14 5-17m-3 17c1-5 3-9 7-9" {...line} />,
};

/** The name of a drawing. */
export type IconName = keyof typeof drawings;

/** Returns the drawing for an item: its own if it has one, or else a sack. */
export function iconOf(item: string): IconName {
  return Object.hasOwn(drawings, item) ? (item as IconName) : 'item';
}

/** A drawing in the colour of its text. Whatever it shows is also given in words. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      {drawings[name]}
    </svg>
  );
}
