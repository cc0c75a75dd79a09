import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { matchesOf, offersOf, sharedStart } from './offers';

const MAX_BUTTONS = 100;

/** Each function resolves with whether the host answered. If it did not, the line is kept, to be sent again. */
interface Props {
  readonly labels: readonly string[];
  choose(label: string): Promise<boolean>;
  say(line: string): Promise<boolean>;
}

/** The legal commands as buttons, and a line to type in. Typing narrows the buttons, and Tab completes. */
export function Commands({ labels, choose, say }: Props): VNode {
  const [line, setLine] = useState('');
  const offers = offersOf(labels, line);

  async function clearAfter(sent: Promise<boolean>): Promise<void> {
    // What has been typed since is the start of the next line.
    if (await sent) setLine((now) => (now.startsWith(line) ? now.slice(line.length) : now));
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (line.trim() !== '') void clearAfter(say(line.trim()));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') setLine('');
    if (event.key !== 'Tab' || event.shiftKey || line === '') return;
    const longer = sharedStart(matchesOf(labels, line));
    // With nothing to add, Tab moves on as usual.
    if (longer.length <= line.trimStart().length) return;
    event.preventDefault();
    setLine(longer);
  }

  return (
    <form class="commands" onSubmit={onSubmit}>
      <div class="offers">
        {offers.slice(0, MAX_BUTTONS).map((offer) => {
          const isWhole = labels.includes(offer);
          return (
            <button key={offer} type="button" onClick={() => (isWhole ? clearAfter(choose(offer)) : setLine(offer))}>
              {isWhole ? offer : `${offer}…`}
            </button>
          );
        })}
        {offers.length > MAX_BUTTONS && <span class="quiet">Type to find {offers.length - MAX_BUTTONS} more.</span>}
      </div>
      <div class="line">
        <input
          aria-label="Command"
          placeholder="A command, or help"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="send"
          value={line}
          onInput={(event) => setLine(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" class="primary">
          Send
        </button>
      </div>
    </form>
  );
}
