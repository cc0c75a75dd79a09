import type { ReactNode } from 'react';
import type { AdventureEvent } from 'wumpus-cauldron/cauldron';
import { Icon, iconOf } from '../shell/Icon';
import { reveal } from '../shell/scroll';
import type { SceneProps } from './Chart';

/** The score and the turn. */
export function Score({ view }: Pick<SceneProps, 'view'>): ReactNode {
  return (
    <div className="tally">
      <h2>
        Score {view.score} of {view.maxScore}
      </h2>
      <span>Turn {view.turn}</span>
    </div>
  );
}

/** The items to deliver, then the others that are at hand, in the order seen. Each shows where it is, and its buttons. */
export function Satchel(props: SceneProps & { buttons?: (item: string) => ReactNode }): ReactNode {
  const { world, view, history, buttons } = props;
  const wanted = world.items.flatMap(({ id, tool }) => (tool || !world.goal ? [] : id));
  const lyingIn = (id?: number) => view.rooms.find(({ room }) => room === id)?.items ?? [];
  const atHand = [...view.inventory, ...lyingIn(view.room)];
  const others = history.flatMap(itemsIn).filter((id) => atHand.includes(id));

  function stateOf(id: string): string {
    if (view.inventory.includes(id)) return 'carried';
    if (wanted.includes(id) && lyingIn(view.goal).includes(id)) return 'given';
    return atHand.includes(id) ? 'here' : 'wanted';
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ul className="lamps satchel" aria-label="Inventory" tabIndex={0}>
      {[...new Set([...wanted, ...others])].map((id) => {
        const state = stateOf(id);
        const isHad = state === 'carried' || state === 'given';
        return (
          <li key={id} ref={state === 'here' ? reveal : undefined} className={isHad ? `lit ${state}` : undefined}>
            <b>{world.items.find((item) => item.id === id)?.name ?? id}</b>{' '}
            <small>
              <Icon name={iconOf(id)} />
              {state}
            </small>
            <div>{buttons?.(id)}</div>
          </li>
        );
      })}
    </ul>
  );
}

/** Returns the items that an event shows to the player. */
function itemsIn(event: AdventureEvent): readonly string[] {
  if (event.type === 'adventureBegan') return event.carried ?? [];
  if (event.type === 'acted') return event.gained;
  if (event.type === 'traded') return [event.received];
  return 'items' in event ? event.items : [];
}
