import type { AnyGameState, Game } from '../../core/game';
import { hidesEvents } from '../../core/players';
import type { Log } from '../../log/types';
import { describeChange } from '../../pages/replay/changes';
import { describeSeers, type Secrets } from '../../pages/replay/recording';
import { messagesOf } from '../terminal/messages';
import type { Passage } from '../terminal/screen';
import { originOf, playersOf, secretsOf } from './secrets';
import { lastStep, recapOf, type Scene, type Scope, scenesOf } from './steps';

/** Gives the transcript that a player or an onlooker saw, an entry at a time. */
export function* transcript(game: Game, { entries }: Log, { player, to }: Scope): Generator<Passage[]> {
  let view: unknown;
  for (const scene of scenesOf(game, entries, player)) {
    const { command, isRewind, parts, redraws } = scene;
    view = scene.view;
    if (command !== undefined) yield [{ text: `\n> ${command}` }, ...parts];
    else yield isRewind ? parts.map(({ text }) => ({ text: `\n${text}` })) : [...parts];
    if (redraws) yield boardOf(game.render(view));
  }
  if (to === undefined) return;
  yield [{ text: `\n${recapOf(game, messagesOf(game).afterEntry(to), view)}` }, ...boardOf(game.render(view))];
}

/** Gives the transcript for `--all`. It ends with the state, and with the game as each player then saw it. */
export function* fullTranscript(game: Game, log: Log): Generator<Passage[]> {
  const { entries } = log;
  const scenes = scenesOf(game, entries, undefined);
  let [seq, state] = [0, undefined as AnyGameState | undefined];
  yield [aside(originOf(log))];
  for (const secrets of secretsOf(game, entries)) {
    const { command, mover } = secrets;
    state = secrets.state;
    yield [aside(`\nEntry ${seq++}${mover === undefined ? '' : `, by player ${mover}`}`)];
    if (command !== undefined) yield [{ text: `> ${command}` }];
    yield factsOf(secrets).map((line) => aside(`  ${line}`));
    const { parts, view, redraws } = scenes.next().value as Scene;
    yield [...privateText(game, secrets, parts), ...parts];
    if (redraws) yield boardOf(game.render(view));
  }

  yield [{ text: `\n${messagesOf(game).afterEntry(seq - 1)}` }, aside(`  state: ${JSON.stringify(state)}`)];
  for (const player of hidesEvents(game) ? playersOf(game, state as AnyGameState) : []) {
    const { view } = lastStep(game, entries, player).after;
    yield [{ text: recapOf(game, `To player ${player}:`, view) }, ...boardOf(game.render(view))];
  }
}

function factsOf({ rolls, events, changes }: Secrets): string[] {
  return [
    ...(rolls ? [`rolls: ${rolls.join(' ')}`] : []),
    ...events.map(({ event, seenBy }) => `${seenBy ? describeSeers(seenBy) : 'event'}: ${JSON.stringify(event)}`),
    ...changes.map(describeChange),
  ];
}

/** Tells each event that an onlooker was not told, to the players who saw it. */
function privateText(game: Game, { events }: Secrets, told: readonly Passage[]): Passage[] {
  const untold = events.filter(({ event }) => !told.some((part) => part.event === event));
  return untold.flatMap(({ event, seenBy = [] }) =>
    seenBy.map((player) => {
      const text = game.narrate(event, { player });
      return { text: text && `To player ${player}: ${text}` };
    }),
  );
}

function boardOf(text: string): Passage[] {
  return [{ text, board: true }];
}

function aside(text: string): Passage {
  return { text, aside: true };
}
