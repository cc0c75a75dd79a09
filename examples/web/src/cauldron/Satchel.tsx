import type { ReactNode } from 'react';
import { Icon, iconOf } from '../shell/Icon';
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

/** The items to deliver and the tools seen so far, each with where it is, and with any buttons for it. */
export function Satchel(props: SceneProps & { buttons?: (item: string) => ReactNode }): ReactNode {
  const { world, view, history, buttons } = props;
  const seen = new Set(
    history.flatMap((event) => ('items' in event ? event.items : 'received' in event ? event.received : [])),
  );
  const delivered = view.rooms.find(({ room }) => room === view.goal)?.items ?? [];

  function stateOf(id: string, tool: boolean): string {
    if (view.inventory.includes(id)) return 'carried';
    if (tool ? view.given?.includes(id) : delivered.includes(id)) return 'given';
    return view.items.includes(id) ? 'here' : tool ? 'seen' : 'wanted';
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ul className="lamps satchel" aria-label="Inventory" tabIndex={0}>
      {world.items
        .filter(({ id, tool }) => !tool || seen.has(id))
        .map(({ id, tool = false }) => {
          const state = stateOf(id, tool);
          return (
            <li key={id} className={state === 'carried' || state === 'given' ? `lit ${state}` : undefined}>
              <Icon name={iconOf(id)} />
              <b>{id}</b> <small>{state}</small>
              {buttons?.(id)}
            </li>
          );
        })}
    </ul>
  );
}
