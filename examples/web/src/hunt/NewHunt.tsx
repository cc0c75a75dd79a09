import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { createSession, randomSeed, type Session } from 'wumpus-cauldron';
import { type Wumpus, type WumpusOptions, wumpus } from 'wumpus-cauldron/wumpus';
import { attempt } from '../shell/attempt';
import { Button } from '../shell/Button';
import { Dialog } from '../shell/Dialog';
import { huntOptions } from '../shell/games';

/** The options that are numbers, and what each is if it is left empty. */
const numbers = [
  ['width', '8'],
  ['height', '8'],
  ['arrows', '4'],
  ['pits', '1 in 16'],
  ['bats', '1 in 16'],
] as const;

/** Asks for the options of a new hunt, starting from the last ones chosen. The library checks them. */
export function NewHunt({ onStart, onClose }: { onStart(session: Session<Wumpus>): void; onClose(): void }): ReactNode {
  const [options, setOptions] = useState(huntOptions.get());
  const [seed, setSeed] = useState('');
  const [fault, setFault] = useState<string>();
  const dealt = useRef<Session<Wumpus>>(undefined);

  function change(changes: WumpusOptions): void {
    setOptions({ ...options, ...changes });
    setFault(undefined);
  }

  function submit(event: FormEvent): void {
    const result = attempt(() => createSession(wumpus, { seed: seed.trim() || randomSeed(), options }));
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
    <Dialog title="A new hunt" onSubmit={submit} onClose={close}>
      <div className="fields">
        {numbers.map(([name, usual]) => (
          <label key={name}>
            {name}
            <input
              type="number"
              placeholder={usual}
              defaultValue={options[name]}
              onChange={({ target }) => change({ [name]: target.value ? target.valueAsNumber : undefined })}
            />
          </label>
        ))}
        <label>
          seed
          <input
            placeholder="random"
            maxLength={100}
            autoCapitalize="none"
            onChange={({ target }) => setSeed(target.value)}
          />
        </label>
      </div>
      <label className="choice">
        <input
          type="checkbox"
          checked={options.edges === 'walls'}
          onChange={({ target }) => change({ edges: target.checked ? 'walls' : undefined })}
        />
        Walls <small>The edges do not wrap round.</small>
      </label>
      <label className="choice">
        <input
          type="checkbox"
          checked={options.start === 'quiet'}
          onChange={({ target }) => change({ start: target.checked ? 'quiet' : undefined })}
        />
        Quiet start <small>Begin with no danger near.</small>
      </label>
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
