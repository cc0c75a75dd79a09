import type { ReactNode } from 'react';
import type { Direction } from 'wumpus-cauldron/wumpus';
import { Button } from './Button';
import { Icon, type IconName } from './Icon';

/** The four directions, in the order that a pad is read. */
export const directions: readonly Direction[] = ['north', 'west', 'east', 'south'];

interface Props {
  verb: string;
  icon: IconName;
  open: readonly string[];
  /** Left out once the game is over. */
  onPress: ((direction: Direction) => void) | undefined;
}

/** Four buttons in a cross. A closed direction can still be pressed, so that the game can say why it is closed. */
export function Pad({ verb, icon, open, onPress }: Props): ReactNode {
  return (
    <div className="pad">
      <span aria-hidden="true">{verb}</span>
      {directions.map((direction) => (
        <Button
          key={direction}
          className={direction}
          aria-label={`${verb} ${direction}`}
          aria-disabled={!onPress || !open.includes(direction)}
          onClick={() => onPress?.(direction)}
        >
          <Icon name={icon} />
        </Button>
      ))}
    </div>
  );
}
