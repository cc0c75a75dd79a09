// What both pages show of a game.

import type { ComponentChildren, VNode } from 'preact';

/** The board. Its lines are never wrapped, so a wide one is set smaller, and past that it scrolls. */
export function Board({ text }: { text: string }): VNode | null {
  if (!text) return null;
  const columns = text.split('\n').reduce((most, line) => Math.max(most, line.length), 1);
  return (
    <section class="board" aria-label="Board">
      <pre style={{ '--columns': columns }}>{text}</pre>
    </section>
  );
}

/** The story so far, which stays scrolled to its end. */
export function Story({ children }: { children: ComponentChildren }): VNode {
  return (
    <section class="story" aria-label="Story">
      <div role="log">{children}</div>
    </section>
  );
}

/** One piece of the story, with the command that led to it. As in the terminal, a drawing is not wrapped. */
export function Passage({ command, text }: { command?: string | undefined; text: string }): VNode {
  return (
    <>
      {command !== undefined && <p class="command">{command}</p>}
      {text && <p class={/[\u2500-\u257f]/.test(text) ? 'drawing' : undefined}>{text}</p>}
    </>
  );
}
