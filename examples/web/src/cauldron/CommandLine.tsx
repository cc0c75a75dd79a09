import { type FormEvent, type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { useKeys } from '../shell/use-keys';

interface Props {
  /** The lines that completion may offer. */
  phrases: readonly string[];
  onLine(line: string): void;
}

/** A prompt. Tab completes the line, and the up and down keys recall earlier ones. */
export function CommandLine({ phrases, onLine }: Props): ReactNode {
  const [line, setLine] = useState('');
  const [past, setPast] = useState<readonly string[]>([]);
  const [back, setBack] = useState(-1);
  const typed = line.toLowerCase();
  const rest = (typed && phrases.find((phrase) => phrase.startsWith(typed))?.slice(typed.length)) ?? '';
  const input = useRef<HTMLInputElement>(null);

  // A letter goes to the prompt, wherever the focus was.
  useKeys(({ key }) => /^\S$/u.test(key) && input.current?.focus());

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!line.trim()) return;
    onLine(line);
    setPast([line, ...past]);
    setBack(-1);
    setLine('');
  }

  function recall(index: number): void {
    if (index < -1 || index >= past.length) return;
    setBack(index);
    setLine(past[index] ?? '');
  }

  function onKeyDown(event: KeyboardEvent): void {
    // With nothing to complete, Tab moves on as it always does.
    if (event.key === 'Tab' && !event.shiftKey && rest) setLine(line + rest);
    else if (event.key === 'ArrowUp') recall(back + 1);
    else if (event.key === 'ArrowDown') recall(back - 1);
    else return;
    event.preventDefault();
  }

  return (
    <form className="prompt" onSubmit={submit}>
      <div>
        <span aria-hidden="true">
          <span>{line}</span>
          {rest} {rest && <kbd>Tab</kbd>}
        </span>
        <input
          ref={input}
          aria-label="Command"
          aria-autocomplete="inline"
          placeholder="What now? Try “help”."
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={line}
          onChange={(event) => setLine(event.target.value)}
          onKeyDown={onKeyDown}
        />
      </div>
      <button type="submit">Say</button>
    </form>
  );
}
