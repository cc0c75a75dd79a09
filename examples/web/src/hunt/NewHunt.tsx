import { type ReactNode, useState } from 'react';
import { createSession, randomSeed, type Session } from 'wumpus-cauldron';
import { type WumpusOptions, wumpus } from 'wumpus-cauldron/wumpus';
import { Dialog } from '../shell/Dialog';

const caves: readonly { name: string; about: string; options: WumpusOptions }[] = [
  { name: 'The burrow', about: '6 × 6, walled in', options: { width: 6, height: 6, edges: 'walls' } },
  { name: 'The old cave', about: '8 × 8, wrapping round', options: {} },
  {
    name: 'The deeps',
    about: '10 × 10, ten pits, two arrows',
    options: { width: 10, height: 10, pits: 10, arrows: 2 },
  },
];

/** Asks which cave to deal. It closes with the new hunt, or with nothing. */
export function NewHunt({ onClose }: { onClose(session?: Session<typeof wumpus>): void }): ReactNode {
  const [chosen, setChosen] = useState(caves[1]);
  const [seed, setSeed] = useState('');
  const deal = (): Session<typeof wumpus> =>
    createSession(wumpus, { seed: seed.trim() || randomSeed(), options: chosen?.options });
  return (
    <Dialog title="A new hunt" onClose={(answer) => onClose(answer === 'start' ? deal() : undefined)}>
      {caves.map((cave) => (
        <label key={cave.name} className="choice">
          <input type="radio" name="cave" checked={cave === chosen} onChange={() => setChosen(cave)} />
          {cave.name} <small>{cave.about}</small>
        </label>
      ))}
      <label>
        Seed <small>Any word. Leave it empty for a cave that nobody has seen.</small>
        <input value={seed} maxLength={100} autoCapitalize="none" onChange={(event) => setSeed(event.target.value)} />
      </label>
      <div className="buttons">
        <button type="submit" value="start" className="primary">
          Climb down
        </button>
        <button type="submit">Cancel</button>
      </div>
    </Dialog>
  );
}
