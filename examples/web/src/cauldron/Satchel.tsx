import type { ReactNode } from 'react';
import { type CauldronView, macbeth } from 'wumpus-cauldron/cauldron';
import { Icon } from '../shell/Icon';

/** The score, and the witches' list: what is carried, and what has been delivered. */
export function Satchel({ view }: { view: CauldronView }): ReactNode {
  const delivered = view.rooms.find(({ room }) => room === view.goal)?.items ?? [];
  return (
    <>
      <div className="tally">
        <h2>
          Score {view.score} of {view.maxScore}
        </h2>
        <span>Turn {view.turn}</span>
      </div>
      <ul className="lamps satchel" aria-label="Inventory">
        {macbeth.items.map(({ id }) => {
          const state = view.inventory.includes(id) ? 'carried' : delivered.includes(id) ? 'given' : 'wanted';
          return (
            <li key={id} className={state === 'wanted' ? state : `lit ${state}`}>
              <Icon name={id} />
              <b>{id}</b> <small>{state}</small>
            </li>
          );
        })}
      </ul>
    </>
  );
}
