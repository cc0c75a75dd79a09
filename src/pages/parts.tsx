// What both pages show of a game.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const isDrawing = (text: string): boolean => /[\u2500-\u257f]/.test(text);

/**
 * Lays out the board and the other panels. A board of a few lines, such as a hand of cards, goes above them and is
 * wrapped. Any other keeps its lines, so a wide one is set smaller, and past that it scrolls.
 */
export function Panels({ board, children }: { board: string; children: ComponentChildren }): VNode {
  const lines = board.split('\n');
  const isStrip = lines.length <= 3 && !isDrawing(board);
  const columns = lines.reduce((most, line) => Math.max(most, line.length), 1);
  const panel = board && (
    <section class={isStrip ? 'panel strip' : 'panel board'} aria-label="Board">
      <pre style={{ '--columns': columns }}>{board}</pre>
    </section>
  );
  return (
    <>
      {isStrip && panel}
      <div class="panels">
        {!isStrip && panel}
        {children}
      </div>
    </>
  );
}

/** The story so far. When `latest` changes it scrolls to its last passage, and to the start of that if it is long. */
export function Story({ latest, children }: { latest: number; children: ComponentChildren }): VNode {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const story = panel.current as HTMLElement;
    const topOf = (element: Element | null): number => (element ?? story).getBoundingClientRect().top;
    // In a reversed column, 0 is the end.
    story.scrollTop = 0;
    story.scrollTop = Math.min(0, topOf(story.querySelector('article:last-child')) - topOf(story) - story.clientTop);
  }, [latest]);

  return (
    <section ref={panel} class="panel story" aria-label="Story">
      <div role="log">{children}</div>
    </section>
  );
}

/** One piece of the story, with the command that led to it. As in the terminal, a drawing is not wrapped. */
export function Passage({ command, text }: { command?: string | undefined; text: string }): VNode {
  return (
    <>
      {command !== undefined && <p class="command">{command}</p>}
      {text && <p class={isDrawing(text) ? 'drawing' : undefined}>{text}</p>}
    </>
  );
}
