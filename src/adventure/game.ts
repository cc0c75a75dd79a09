import { type Draft, defineGame, type LineContext } from '../define/index';
import { notice } from './actions';
import { type Atlas, exitOf } from './atlas';
import { candidates, commandSchema, commandsOf, format } from './commands';
import { decide, setUp } from './decide';
import { evolve, initialState } from './evolve';
import { narrate, recap } from './narrate';
import { oldRules } from './old-formats/rules';
import { eventSchema } from './schemas';
import { createDialogue } from './text/dialogue';
import { helpOf } from './text/help';
import { createLexicon } from './text/lexicon';
import type { Adventure, AdventureCommand, AdventureState, RuleEvent } from './types';
import { upcast } from './upcast';
import { evolveView, initialView } from './view';

/** The property under which a game keeps its world, so that `check --game` can search it as it does a world file. */
export const worldKey: unique symbol = Symbol.for('wumpus-cauldron.world');

/** The game of a world that has been checked. `isDeadEnd` lets a hint advise a restart; by default it never does. */
export function defineAdventure(atlas: Atlas, isDeadEnd = (_: AdventureState): boolean => false): Adventure {
  const { name, rulesVersion = 1 } = atlas.world;
  const commands = commandsOf(atlas);
  const evolveState = (state: Draft<AdventureState>, event: RuleEvent): void => evolve(atlas, state, event);
  // False in a copy of the game whose house rules replace any of these.
  const areOwn = (rules: LineContext<unknown, unknown>['rules']): boolean =>
    rules.setUp === game.rules.setUp && rules.decide === game.rules.decide && rules.state.evolve === evolveState;
  const dialogue = createDialogue(atlas, createLexicon(atlas), (rules, state) => areOwn(rules) && isDeadEnd(state));
  const hasActions = atlas.actions.size > 0;
  // With no actions, `act` and `say` change nothing. So a search that tries only `commands` leaves nothing out.
  const addsNothingTo = (rules: Adventure['rules']): boolean =>
    !hasActions && areOwn(rules) && JSON.stringify(rules.commands) === JSON.stringify(commands);
  const rules: Adventure['rules'] = {
    name,
    rulesVersion,
    schemas: { event: eventSchema, command: Object.assign(commandSchema(atlas), { addsNothingTo }) },
    commands,
    afterEnd: ['inventory', 'score'],
    secret: ['itemPlaced'],
    setUp: () => setUp(atlas),
    decide: (state, command) => decide(atlas, state, command),
    state: { initial: (first) => initialState(atlas, first), evolve: evolveState, shallow: true },
    view: { initial: initialView, evolve: (view, event) => evolveView(atlas, view, event) },
    ...(hasActions && {
      candidates: (state: AdventureState) => candidates(atlas, state, commands),
      format: (command: AdventureCommand) => format(atlas, command),
    }),
    upcast: upcast.bind(undefined, atlas, notice.bind(undefined, atlas)),
    parse: dialogue.parse,
    dialogue,
    narrate: (event) => narrate(atlas, event),
    recap: (view) => recap(atlas, view),
    help: helpOf(atlas),
    // A player who can go "out" means that by "exit", and would be sorry to lose the game.
    ...(atlas.world.rooms.some((room) => exitOf(room, 'out')?.to) && { messages: { quitWords: ['quit', 'q'] } }),
  };
  const game: Adventure = defineGame({ ...rules, ...oldRules(atlas) });
  return Object.defineProperty(game, worldKey, { value: atlas.world });
}
