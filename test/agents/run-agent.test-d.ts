import * as v from 'valibot';
import { expectTypeOf, test } from 'vitest';
import { type AnyGame, defineGame, type EventOf, type Game, type GameState, type Session } from 'wumpus-cauldron';
import { type Agent, type AgentRun, advise, hunter, mcts, runAgent } from 'wumpus-cauldron/agents';
import { cauldron } from 'wumpus-cauldron/cauldron';
import { type Wumpus, type WumpusView, wumpus } from 'wumpus-cauldron/wumpus';

type WithoutEnded = 'won' | 'lost' | 'timeout' | 'error';
const settings = { seed: 1 };

const guess = defineGame({
  name: 'guess',
  rulesVersion: 1,
  schemas: {
    event: v.object({ type: v.picklist(['began', 'guessed']) }),
    command: v.object({ type: v.literal('guess'), numbers: v.array(v.number()) }),
  },
  setUp: () => [{ type: 'began' }],
  decide: () => [{ type: 'guessed' }],
  state: {
    initial: (): { turn: number; status: 'playing' | 'ended' } => ({ turn: 0, status: 'playing' }),
    evolve() {},
  },
});

test('an agent with no parameters may return a literal command', () => {
  const run = runAgent(wumpus, () => () => ({ type: 'move', direction: 'north' }), settings);
  expectTypeOf(run).toEqualTypeOf<Promise<AgentRun<Wumpus>>>();
  runAgent(wumpus, () => async () => ({ type: 'move', direction: 'north' }), settings);
  runAgent(
    wumpus,
    () => () => (Math.random() < 0.5 ? { type: 'look' } : { type: 'shoot', direction: 'east' }),
    settings,
  );
  runAgent(guess, () => () => ({ type: 'guess', numbers: [1, 2] }), settings);
});

test('a wrong command does not compile', () => {
  // @ts-expect-error There is no such direction.
  runAgent(wumpus, () => () => ({ type: 'move', direction: 'up' }), settings);
  // @ts-expect-error A move needs a direction.
  runAgent(wumpus, () => async () => ({ type: 'move' }), settings);
  // @ts-expect-error The hunter plays another game.
  runAgent(cauldron, hunter, settings);
});

test('the game may be given as a type argument', () => {
  runAgent<typeof wumpus>(wumpus, () => () => ({ type: 'move', direction: 'north' }), settings);
  runAgent<typeof wumpus>(wumpus, hunter, settings);
  expectTypeOf<Agent<Wumpus>>().toExtend<Parameters<typeof runAgent<Wumpus>>[1]>();
});

test('there may be an agent for each player, and each may ask for its events', () => {
  const advised: Agent<Wumpus> = () => (_, events) => advise(events()).command;
  runAgent(wumpus, [advised, hunter, () => () => ({ type: 'move', direction: 'north' })], settings);
  runAgent(
    wumpus,
    () => (_, events) => {
      expectTypeOf(events).toEqualTypeOf<() => EventOf<Wumpus>[]>();
      return { type: 'look' };
    },
    settings,
  );
  expectTypeOf(mcts(guess, [], settings).command).toEqualTypeOf<{ type: 'guess'; numbers: number[] }>();
});

test('the hunter and any other agent of the hunt can stand in for each other', () => {
  expectTypeOf(hunter).toExtend<Agent<Wumpus>>();
  expectTypeOf<Agent<Wumpus>>().toExtend<typeof hunter>();
});

test('an inline agent is given typed snapshots, and may answer sometimes at once and sometimes later', () => {
  runAgent(
    wumpus,
    (dice) =>
      ({ view }) => {
        expectTypeOf(view).toEqualTypeOf<WumpusView>();
        if (dice(2) === 0) return { type: 'look' };
        return Promise.resolve({ type: 'move', direction: 'north' });
      },
    settings,
  );
});

test("code for any game can pass on an agent, and dispatch the agent's command", () => {
  const play = async <G extends Game>(session: Session<G>, agent: Agent<G>): Promise<AgentRun<G>> => {
    session.dispatch(await agent(() => 0)(session.get(), session.events));
    return runAgent(session.game, agent, settings);
  };
  expectTypeOf(play<Wumpus>).returns.resolves.toEqualTypeOf<AgentRun<Wumpus>>();
});

test('the result can be "ended" only if the status can', async () => {
  expectTypeOf<AgentRun<Wumpus>['result']>().toEqualTypeOf<WithoutEnded>();
  expectTypeOf<AgentRun<typeof guess>['result']>().toEqualTypeOf<WithoutEnded | 'ended'>();
  expectTypeOf<AgentRun<AnyGame>['result']>().toEqualTypeOf<WithoutEnded | 'ended'>();
});

test('code for any game that is won or lost still has an exhaustive switch', () => {
  const points = <G extends Game<GameState>>({ result }: AgentRun<G>): number => {
    switch (result) {
      case 'won':
        return 1;
      case 'lost':
      case 'timeout':
      case 'error':
        return 0;
      default:
        return result satisfies never;
    }
  };
  const widen = <G extends Game<GameState>>(run: AgentRun<G>): WithoutEnded => run.result;
  const count = <G extends Game<GameState>>(run: AgentRun<G>, tally: Record<WithoutEnded, number>): number =>
    tally[run.result]++;
  expectTypeOf([points, widen, count]).not.toBeAny();
});
