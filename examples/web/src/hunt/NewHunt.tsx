import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import type { Session } from 'wumpus-cauldron';
import { type Wumpus, type WumpusOptions, wumpus } from 'wumpus-cauldron/wumpus';
import { attempt } from '../shell/attempt';
import { Button } from '../shell/Button';
import { Dialog } from '../shell/Dialog';
import { huntOptions } from '../shell/games';
import { start } from '../shell/sessions';

/** The options that are numbers, and what each is if it is left empty. */
const numbers = { width: '8', height: '8', arrows: '4', pits: '1 in 16', bats: '1 in 16' };

const choices = [
  { name: 'edges', value: 'walls', label: 'Walls', hint: 'The edges do not wrap round.' },
  { name: 'start', value: 'quiet', label: 'Quiet start', hint: 'Begin with no danger near.' },
];

/** Asks for the options of a new hunt, starting from the last ones chosen. The library checks them. */
export function NewHunt({ onStart, onClose }: { onStart(session: Session<Wumpus>): void; onClose(): void }): ReactNode {
  const last = huntOptions.get() as Record<string, string | number>;
  const [fault, setFault] = useState<string>();
  const dealt = useRef<Session<Wumpus>>(undefined);

  function submit(event: FormEvent<HTMLFormElement>): void {
    const { seed, ...fields } = Object.fromEntries(new FormData(event.currentTarget));
    const filled = Object.entries(fields).filter(([, text]) => text !== '');
    const options: WumpusOptions = Object.fromEntries(
      filled.map(([name, text]) => [name, name in numbers ? +text : text]),
    );
    const result = attempt(() => start(wumpus, options, `${seed}`.trim()));
    dealt.current = result.value;
    setFault(result.fault);
    if (result.value) huntOptions.set(options);
    else event.preventDefault();
  }

  function close(): void {
    onClose();
    if (dealt.current) onStart(dealt.current);
  }

  return (
    <Dialog title="A new hunt" onChange={() => setFault(undefined)} onSubmit={submit} onClose={close}>
      <div className="fields">
        {Object.entries(numbers).map(([name, usual]) => (
          <label key={name}>
            {name}
            <input type="number" name={name} placeholder={usual} defaultValue={last[name]} />
          </label>
        ))}
        <label>
          seed
          <input name="seed" placeholder="random" autoCapitalize="none" />
        </label>
      </div>
      {choices.map(({ name, value, label, hint }) => (
        <label key={name} className="choice">
          <input type="checkbox" name={name} value={value} defaultChecked={last[name] === value} />
          {label} <small>{hint}</small>
        </label>
      ))}
      <div className="buttons">
        <button type="submit" className="primary">
          Climb down
        </button>
        <Button onClick={(event) => event.currentTarget.closest('dialog')?.close()}>Cancel</Button>
        {fault && <p role="alert">There is no such cave: {fault}.</p>}
      </div>
    </Dialog>
  );
}
