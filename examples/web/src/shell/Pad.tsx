import type { ReactNode } from 'react';
import type { Direction } from 'wumpus-cauldron/wumpus';
import { Icon, type IconName } from './Icon';

/** The four ways, in the order that a pad is read. */
export const directions: readonly Direction[] = ['north', 'west', 'east', 'south'];

interface Props {
  verb: string;
  icon: IconName;
  open: readonly Direction[];
  onPress(direction: Direction): void;
}

/** Four buttons in a cross. A closed way stays pressable, so that it keeps the focus and the game can say why not. */
export function Pad({ verb, icon, open, onPress }: Props): ReactNode {
  return (
    <div className="pad">
      <span aria-hidden="true">{verb}</span>
      {directions.map((direction) => (
        <button
          key={direction}
          type="button"
          className={direction}
          aria-label={`${verb} ${direction}`}
          aria-disabled={!open.includes(direction)}
          onClick={() => onPress(direction)}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}
