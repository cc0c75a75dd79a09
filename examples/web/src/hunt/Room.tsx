import { memo, type ReactNode } from 'react';
import type { Danger } from 'wumpus-cauldron/agents';
import type { Direction, VisitedRoom, WumpusCommand } from 'wumpus-cauldron/wumpus';
import { Icon } from '../shell/Icon';
import { percent } from './odds';

/** Each sense, its drawing, and what it warns of. */
export const warnings = [
  { sense: 'stench', icon: 'stench', of: 'Wumpus' },
  { sense: 'draft', icon: 'draft', of: 'pit' },
  { sense: 'flutter', icon: 'bat', of: 'bat' },
] as const;

const hazards = ['pit', 'bat', 'wumpus'] as const;

interface Props extends Record<(typeof hazards)[number], boolean> {
  room: number;
  visited: VisitedRoom | null;
  here: boolean;
  /** Whether the Wumpus may have moved, and whether a bat has, since the hunter was last here. */
  oldStench: boolean;
  oldFlutter: boolean;
  /** Whether it is next to the hunter, but on the far side of a cave that wraps. */
  across: boolean;
  odds: Danger | undefined;
  /** The way to it, if it is next to the hunter. */
  way: Direction | undefined;
  onCommand: ((command: WumpusCommand) => void) | undefined;
}

/** One cell of the board. It is memoised because a cave may have 10,000, and a move changes only a few. */
export const Room = memo(function Room(props: Props): ReactNode {
  const { room, visited, here, across, odds, way, onCommand } = props;
  const isOld = { stench: props.oldStench, flutter: props.oldFlutter, draft: false };
  const sensed = warnings.filter(({ sense }) => visited?.senses?.[sense]);
  const shown = hazards.filter((hazard) => props[hazard]);
  const risks = hazards.flatMap((hazard) => (odds?.[hazard] ? [{ hazard, chance: percent(odds[hazard]) }] : []));
  const safe = odds && !visited && risks.length === 0;
  const words = [
    here ? 'you are here' : visited && 'visited',
    ...sensed.map(({ sense }) => (isOld[sense] ? `old ${sense}` : sense)),
    ...shown,
    ...risks.map(({ hazard, chance }) => `${hazard} ${chance}`),
    safe && 'safe',
  ].filter(Boolean);

  return (
    <td className={[visited && 'visited', here && 'here', way && 'near', across && 'across'].filter(Boolean).join(' ')}>
      {room}
      {words.length > 0 && (
        <>
          <span className="spoken">: {words.join(', ')}</span>
          <div className="marks" aria-hidden="true">
            {visited && !here && risks.length + shown.length === 0 && <Icon name="footprints" />}
            {shown.map((hazard) => (
              <Icon key={hazard} name={hazard} />
            ))}
            <div className="odds">
              {safe && <Icon name="tick" />}
              {risks.map(({ hazard, chance }) => (
                <div key={hazard}>
                  <Icon name={hazard} /> {chance}
                </div>
              ))}
            </div>
            <div className="sensed">
              {sensed.map(({ sense, icon }) => (
                <span key={sense} className={isOld[sense] ? 'old' : undefined}>
                  <Icon name={icon} />
                </span>
              ))}
            </div>
          </div>
        </>
      )}
      {way && onCommand && (
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Enter room ${room}, to the ${way}`}
          onClick={({ shiftKey }) => onCommand({ type: shiftKey ? 'shoot' : 'move', direction: way })}
        />
      )}
    </td>
  );
});
