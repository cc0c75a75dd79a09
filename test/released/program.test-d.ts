// A program written against the types of release 0.1.0. It must compile, unchanged, against every later release.
import * as fc from 'fast-check';
import * as v from 'valibot';
import { expectTypeOf, test } from 'vitest';
import {
  type CommandOf,
  createParser,
  createSession,
  type Dice,
  type Draft,
  defineGame,
  type Entry,
  type EventOf,
  eventsOf,
  formatLog,
  type Game,
  GameError,
  type GameErrorCode,
  type GameOver,
  type GameState,
  type Header,
  type Log,
  legalCommands,
  type OptionsOf,
  type Outcome,
  outcomes,
  type Parsed,
  type ParsedLog,
  type Phrase,
  parseLog,
  project,
  type Rng,
  randomSeed,
  redact,
  replay,
  respond,
  resumeSession,
  type Session,
  type Snapshot,
  type StateOf,
  type Status,
  scripted,
  seeded,
  type Transition,
  type Unverified,
  type Verified,
  type ViewOf,
  verifyLog,
} from 'wumpus-cauldron';
import {
  type Agent,
  type AgentRun,
  type Danger,
  type Dangers,
  dangers,
  hunter,
  runAgent,
} from 'wumpus-cauldron/agents';
import {
  type Adventure,
  type CauldronCommand,
  type CauldronEvent,
  type CauldronItem,
  type CauldronState,
  type CauldronView,
  cauldron,
  createAdventure,
  type KnownRoom,
  macbeth,
  score,
  type Direction as Way,
  type World,
  type WorldItem,
  type WorldRoom,
} from 'wumpus-cauldron/cauldron';
import {
  type CheckFailure,
  type CheckReport,
  type CheckSettings,
  cauldronChecks,
  checkGame,
  type Exploration,
  type ExploreSettings,
  explore,
  type PlaySettings,
  type Playthrough,
  playthroughs,
  type Step,
  type Violation,
  wumpusChecks,
} from 'wumpus-cauldron/testing';
import {
  type Cave,
  type Direction,
  type Layout,
  neighbour,
  type Senses,
  type VisitedRoom,
  type Wumpus,
  type WumpusCommand,
  type WumpusEvent,
  type WumpusOptions,
  type WumpusState,
  type WumpusView,
  wumpus,
} from 'wumpus-cauldron/wumpus';

/** Compiles only if `value` is a `Type`. */
declare function use<Type>(value: Type): void;

const rng: Rng = seeded(randomSeed());
const dice: Dice = scripted([1, 2])(0);
const labels: Record<Status, string> = { playing: 'Go on', won: 'Well done', lost: 'Bad luck' };
const arrows: Record<Direction, string> = { north: '↑', south: '↓', east: '→', west: '←' };

type CupsState = { pea: number; lifted: number[]; turn: number; status: Status };
type CupsCommand = { type: 'lift'; cup: number };
const cupsEvent = v.variant('type', [
  v.object({ type: v.literal('hidden'), cup: v.number() }),
  v.object({ type: v.literal('lifted'), cup: v.number() }),
  v.object({ type: v.literal('ended'), status: v.picklist(['won', 'lost']) }),
  v.object({ type: v.literal('refused'), reason: v.literal('lifted-already') }),
]);
type CupsEvent = v.InferOutput<typeof cupsEvent>;

const cups = defineGame({
  name: 'cups',
  rulesVersion: 1,
  commands: [{ type: 'lift', cup: 1 }, { type: 'lift', cup: 2 }, { type: 'look' }],
  schemas: { event: cupsEvent, options: v.object({ cups: v.optional(v.number(), 2) }) },
  secret: ['hidden'],
  afterEnd: ['look'],
  state: {
    initial: () => ({ pea: 0, lifted: [] as number[], turn: 0, status: 'playing' as Status }),
    evolve(state, event) {
      if (event.type === 'hidden') state.pea = event.cup;
      if (event.type === 'lifted') state.turn = state.lifted.push(event.cup);
      if (event.type === 'ended') state.status = event.status;
    },
  },
  view: {
    initial: () => ({ tries: 0 }),
    evolve(view, event) {
      if (event.type === 'lifted') view.tries++;
    },
  },
  setUp: (options, dice) => [{ type: 'hidden', cup: dice(options.cups) + 1 }],
  decide(state, command) {
    if (command.type === 'look') return [];
    if (state.lifted.includes(command.cup)) return [{ type: 'refused', reason: 'lifted-already' }];
    const lifted = { type: 'lifted', cup: command.cup } as const;
    return command.cup === state.pea ? [lifted, { type: 'ended', status: 'won' }] : [lifted];
  },
  parse: createParser([
    ['look', { type: 'look' }],
    ['lift', 'Which cup?'],
  ]),
  format: (command) => command.type,
  narrate: (event) => (event.type === 'lifted' ? `Cup ${event.cup}` : ''),
  recap: (view) => `${view.tries} tries`,
  help: 'Lift a cup.',
});

test('the statuses, directions and reasons are the same closed sets', () => {
  expectTypeOf<Status>().toEqualTypeOf<'playing' | 'won' | 'lost'>();
  expectTypeOf<GameState['status']>().toEqualTypeOf<Status>();
  expectTypeOf<Direction>().toEqualTypeOf<'north' | 'south' | 'east' | 'west'>();
  expectTypeOf<Way>().toEqualTypeOf<Direction>();
  expectTypeOf<CauldronItem>().toEqualTypeOf<'eye' | 'leg' | 'toe' | 'wing' | 'hair'>();
  expectTypeOf<AgentRun['result']>().toEqualTypeOf<'won' | 'lost' | 'timeout' | 'error'>();
  expectTypeOf<AgentRun<Wumpus>['result']>().toEqualTypeOf<AgentRun['result']>();
  expectTypeOf<Unverified['reason']>().toEqualTypeOf<
    'rules-version' | 'seed' | 'options' | 'entry' | 'rolls' | 'events'
  >();
  expectTypeOf<Extract<Parsed<WumpusCommand>, { ok: false }>['reason']>().toEqualTypeOf<
    'empty' | 'incomplete' | 'unknown-word' | 'unknown-command'
  >();
  expectTypeOf<Extract<WumpusEvent, { type: 'refused' }>['reason']>().toEqualTypeOf<'wall' | 'game-over'>();
  expectTypeOf<Extract<CauldronEvent, { type: 'refused' }>['reason']>().toEqualTypeOf<
    'no-exit' | 'not-here' | 'not-carried' | 'already-carried' | 'nothing-here' | 'nothing-carried' | 'game-over'
  >();
  expectTypeOf<WumpusCommand['type']>().toEqualTypeOf<'move' | 'shoot' | 'look' | 'map'>();
  expectTypeOf<CauldronCommand['type']>().toEqualTypeOf<
    'move' | 'take' | 'drop' | 'examine' | 'takeAll' | 'dropAll' | 'look' | 'inventory' | 'score'
  >();

  use<(status: Status) => number>((status) => {
    switch (status) {
      case 'playing':
        return 0;
      case 'won':
        return 1;
      case 'lost':
        return -1;
    }
  });
});

test('the hunt', () => {
  const layout: Layout = { player: 1, wumpus: 5, pits: [3], bats: [] };
  const options: WumpusOptions = { width: 3, height: 3, edges: 'walls', arrows: undefined, layout };
  const { state, events }: Transition<WumpusState, WumpusEvent> = wumpus.start(rng, options);
  const { reduce, decide, evolve } = wumpus;
  use<WumpusState>(reduce(state, { type: 'move', direction: 'north' }, rng).state);
  use<WumpusState>(decide(state, { type: 'look' }, dice).reduce(evolve, state));
  use<WumpusState>(replay(wumpus, events));
  const view: WumpusView = project(wumpus, redact(wumpus, events));
  const cave: Cave = view.cave;
  const visited: VisitedRoom | null | undefined = view.grid[0]?.[0];
  use<Senses | null | undefined>(visited?.senses);
  use<(number | undefined)[]>(view.exits.map((way) => neighbour(cave, view.room, way)));
  use<string[]>([labels[view.status], labels[state.status], wumpus.recap(view), ...events.map(wumpus.narrate)]);
  use<WumpusCommand[]>(legalCommands(wumpus, state));
  use<WumpusCommand[]>(([] as unknown[]).filter(wumpus.isCommand));
  use<string[]>(wumpus.commands.map(wumpus.format));
  use<Parsed<WumpusCommand>[]>(['i', 'map'].map(wumpus.parse));
  use<Outcome<Wumpus>[]>([...outcomes(wumpus, state, { type: 'shoot', direction: 'east' })]);
  use<Game<WumpusState, WumpusCommand, WumpusEvent, WumpusView, WumpusOptions>>(wumpus);
  use<WumpusState>({ ...layout, cave, arrows: 1, footprints: '', turn: 0, status: 'playing' });
});

test('the Cauldron and worlds', () => {
  use<number | undefined>(macbeth.rooms[0]?.exits.north);
  use<number[]>(macbeth.items.map((item) => item.room));
  use<CauldronItem[]>(macbeth.items.map((item) => item.id));
  use<World<CauldronItem>>(macbeth);
  use<Adventure>(createAdventure({ ...macbeth, name: 'mine', ending: 'Done.' }));

  const yard: WorldRoom = { id: 1, name: 'Yard', exits: { north: 1 }, description: 'Wet.', firstVisit: 'Hello.' };
  const oil: WorldItem<'oil'> = { id: 'oil', name: 'oil', words: ['can'], room: 1, description: 'Oily.' };
  const world: World<'oil'> = {
    format: 'wumpus-cauldron-world',
    version: 1,
    name: 'yard',
    start: 1,
    goal: 1,
    ending: 'Lit.',
    rooms: [yard],
    items: [oil],
  };
  use<(world: World) => [1, number | undefined, number | undefined]>((any) => [
    any.version,
    any.rooms[0]?.exits.west,
    any.items[0]?.room,
  ]);
  use<Adventure<'oil'>>(createAdventure(world));
  use<Adventure<string>>(createAdventure(world as World));
  use<Adventure<string>>(createAdventure(JSON.parse('{}')));
  use<string[]>(
    createSession(createAdventure(JSON.parse('{}')), { seed: 1 })
      .get()
      .view.exits.map((way) => arrows[way]),
  );
  const inline = createAdventure({
    format: 'wumpus-cauldron-world',
    version: 1,
    name: 'yard',
    start: 1,
    goal: 1,
    ending: 'Lit.',
    rooms: [{ id: 1, name: 'Yard', exits: { north: 1 }, description: 'Wet.' }],
    items: [{ id: 'oil', name: 'oil', room: 1, description: 'Oily.' }],
  });
  use<Adventure<'oil'>>(inline);
  use<number>(score(inline.start(rng).state));

  const { state, events } = cauldron.start(rng);
  use<CauldronState>(cauldron.reduce(state, { type: 'take', item: 'eye' }, rng).state);
  use<number | 'carried'>(state.items.eye);
  use<number[]>([state].map(score));
  const view: CauldronView = project(cauldron, events);
  use<readonly KnownRoom[]>(view.rooms);
  use<string[]>([labels[view.status], ...view.exits.map((way) => arrows[way])]);
  use<string[]>(events.map((event) => (event.type === 'moved' ? arrows[event.direction] : '')));
  use<string[]>(cauldron.commands.map((command) => (command.type === 'move' ? arrows[command.direction] : '')));
  use<Parsed<CauldronCommand>[]>(['n', 'take eye'].map(cauldron.parse));
});

test('a game of your own', () => {
  expectTypeOf<StateOf<typeof cups>>().toEqualTypeOf<CupsState>();
  expectTypeOf<ViewOf<typeof cups>>().toEqualTypeOf<{ tries: number }>();
  expectTypeOf<EventOf<typeof cups>>().toEqualTypeOf<CupsEvent | GameOver>();
  use<OptionsOf<typeof cups>>({ cups: 3 });
  use<CommandOf<typeof cups>>({ type: 'lift', cup: 2 });

  const commands: CupsCommand[] = [{ type: 'lift', cup: 1 }];
  const initial = (): CupsState => ({ pea: 0, lifted: [], turn: 0, status: 'playing' });
  const evolve = (state: Draft<CupsState>, event: CupsEvent): void => {
    if (event.type === 'lifted') state.lifted.push(event.cup);
  };
  const decide = (_state: CupsState, { cup }: CupsCommand, _dice: Dice): CupsEvent[] => [{ type: 'lifted', cup }];
  const rules = {
    name: 'cups',
    rulesVersion: 1,
    commands,
    schemas: { event: cupsEvent },
    state: { initial, evolve },
    setUp: (): CupsEvent[] => [],
    decide,
  };
  type Cups = Game<CupsState, CupsCommand, CupsEvent | GameOver, null, Record<string, never>>;
  use<Cups>(defineGame(rules));
  use<Cups>(defineGame<CupsState, CupsCommand, CupsEvent>(rules));
  const annotated: Cups = defineGame({
    name: 'cups',
    rulesVersion: 1,
    commands,
    schemas: { event: cupsEvent },
    state: { initial, evolve },
    setUp: (_options, dice) => [{ type: 'hidden', cup: dice(3) }],
    decide: (state, { cup }) => (cup === state.pea ? [{ type: 'ended', status: 'won' }] : [{ type: 'lifted', cup }]),
  });
  use<Game<CupsState, CupsCommand>>(annotated);

  const phrases: Phrase<CupsCommand>[] = [
    [['one', 'first'], { type: 'lift', cup: 1 }],
    ['lift', 'Which?'],
  ];
  use<Parsed<CupsCommand>[]>(['one'].map(createParser(phrases)));
});

test('a copy with other words', () => {
  const narrate = (event: WumpusEvent): string => event.type;
  const parse = (text: string): Parsed<WumpusCommand> =>
    text ? wumpus.parse(text) : { ok: false, reason: 'empty', message: '¿Qué?' };
  const spanish = { ...wumpus, narrate, parse, help: 'Ayuda' };
  use<Wumpus>(spanish);
  use<WumpusView>(createSession(spanish, { seed: 1 }).get().view);
  use<Promise<AgentRun<Wumpus>>>(runAgent(spanish, hunter, { seed: 1 }));
});

test('sessions and logs', () => {
  const session: Session<Wumpus> = createSession(wumpus, { seed: 1, options: { width: 5 }, undo: false });
  const snapshot: Snapshot<Wumpus> = session.get();
  use<() => void>(
    session.subscribe(({ seq, view, events, text, legal, canUndo }) => [seq, view.room, events, text, legal, canUndo]),
  );
  use<readonly WumpusEvent[]>(session.dispatch({ type: 'look' }));
  use<Snapshot<Wumpus>>({ seq: 0, view: snapshot.view, events: [], text: '', legal: [], canUndo: false });
  use<[boolean, boolean, Wumpus, WumpusEvent[]]>([session.undo(), session.undoable, session.game, session.events()]);
  session.rewind(0);
  use<{ text: string; quit: boolean }>(respond(session, 'help'));

  const header: Header<Wumpus> = {
    format: 'wumpus-cauldron',
    version: 1,
    game: 'wumpus',
    rulesVersion: 1,
    options: {},
  };
  const entries: Entry<Wumpus>[] = [
    session.entry(0),
    { seq: 1, command: { type: 'look' }, rolls: [], events: [] },
    { seq: 2, rewind: 0 },
  ];
  use<(number | string | undefined)[]>(
    entries.map((entry) => (entry.rewind === undefined ? entry.events[0]?.type : entry.rewind)),
  );
  const { log, warnings }: ParsedLog<Wumpus> = parseLog(wumpus, formatLog({ header, entries }));
  use<{ code: 'torn-line'; message: string; line: number; offset: number }[]>([...warnings]);
  use<WumpusEvent[]>(eventsOf(log, 1));
  use<Session<Wumpus>>(resumeSession(wumpus, log, { seed: 1, undo: true }));
  const verdict: Verified<Wumpus> | Unverified = verifyLog(wumpus, log, { seed: 1 });
  use<(number | string | undefined)[]>(
    verdict.ok ? [verdict.state.arrows, verdict.rewinds, verdict.commands.map] : [verdict.seq, verdict.message],
  );

  const either = parseLog([wumpus, cauldron], new Uint8Array());
  use<boolean>(verifyLog(either.game, either.log).ok);
  use<string>(resumeSession(either.game, either.log).get().text);

  const error = new GameError('invalid-log', 'damaged', { line: 3, cause: 1 });
  use<[GameErrorCode, number | undefined, Error]>([error.code, error.line, error]);
  use<GameErrorCode[]>([
    'invalid-command',
    'invalid-options',
    'invalid-seed',
    'invalid-rng',
    'invalid-state',
    'invalid-events',
    'invalid-game',
    'invalid-world',
    'invalid-argument',
    'invalid-log',
    'wrong-game',
    'newer-format',
    'too-large',
    'unverified-log',
    'undo-forbidden',
    'check-failed',
  ]);
});

test('code for any game, with no type arguments', () => {
  const games: Game[] = [wumpus, cauldron, cups];
  const sessions: Session[] = [
    createSession(wumpus, { seed: 1 }),
    createSession(cups, { seed: 1 }),
    ...games.map((game) => createSession(game, { seed: 1 })),
  ];
  const snapshots: Snapshot[] = [
    createSession(cauldron, { seed: 1 }).get(),
    ...sessions.map((session) => session.get()),
  ];
  const logs: Log[] = [createSession(wumpus, { seed: 1 }).log(), ...sessions.map((session) => session.log())];
  use<string[]>(sessions.map((session) => labels[session.state().status]));
  use<string[]>(games.map((game) => labels[game.start(rng).state.status]));
  use<string[]>(snapshots.flatMap(({ legal, events }) => [...legal, ...events].map(({ type }) => type)));
  use<string[]>(logs.map(formatLog));
  const { game, log }: ParsedLog = parseLog(games, '');
  const verdict: Verified | Unverified = verifyLog(game, log);
  use<string>(verdict.ok ? labels[verdict.state.status] : verdict.reason);
  use<Promise<AgentRun>>(
    runAgent(
      game,
      () =>
        ({ legal }) =>
          legal[0] ?? { type: 'look' },
      { seed: 1 },
    ),
  );
  use<[CheckReport, Exploration]>([checkGame(game), explore(game, game.start(rng).state)]);
});

test('code for any game, with a type parameter', () => {
  async function exercise<G extends Game>(
    game: G,
    command: CommandOf<G>,
    agent: Agent<G>,
    options?: OptionsOf<G>,
  ): Promise<StateOf<G>> {
    const session: Session<G> = createSession(game, { seed: 1, options });
    use<readonly EventOf<G>[]>(session.dispatch(command));
    use<ViewOf<G>>(session.get().view);
    use<string[]>([labels[session.state().status], game.format(command), respond(session, 'look').text, command.type]);
    use<string[]>(session.events().map((event) => game.narrate(event)));
    const { log }: ParsedLog<G> = parseLog(game, formatLog(session.log()));
    const events: EventOf<G>[] = redact(game, eventsOf(log));
    use<[StateOf<G>, ViewOf<G>]>([replay(game, events), project(game, events)]);
    use<CommandOf<G>[]>(legalCommands(game, session.state()));
    use<Iterable<Outcome<G>>>(outcomes(game, session.state(), command));
    use<Verified<G> | Unverified>(verifyLog(game, log));
    use<Exploration<G>>(explore(game, session.state()));
    use<fc.Arbitrary<Playthrough<G>>>(playthroughs(game));
    use<CheckReport>(checkGame(game, { invariants: { counts: ({ after }) => after.turn >= 0 } }));
    use<[Game, Log, Snapshot, Session]>([game, log, session.get(), session]);
    const run: AgentRun<G> = await runAgent(game, agent, { seed: 1, options });
    use<'won' | 'lost' | 'timeout' | 'error'>(run.result);
    return resumeSession(game, run.log).state();
  }
  use<Promise<WumpusState>>(exercise(wumpus, { type: 'look' }, hunter));
});

test('agents', async () => {
  const careful: Agent<Wumpus> =
    (dice) =>
    async ({ view, events }) => {
      const odds: Dangers = dangers(events);
      const here: Danger | undefined = odds.find(({ room }) => room === view.room);
      use<[boolean, number | undefined]>([odds.approximate, here && here.pit + here.bat + here.wumpus]);
      return { type: 'move', direction: view.exits[dice(view.exits.length)] ?? 'north' };
    };
  const run = await runAgent(wumpus, careful, { seed: 'a', options: { pits: 1 }, maxCommands: 10 });
  const tally: Record<AgentRun['result'], number> = { won: 0, lost: 0, timeout: 0, error: 0 };
  tally[run.result]++;
  use<[Log<Wumpus>, WumpusState, WumpusView, unknown]>([run.log, run.state, run.view, run.error]);
  use<WumpusCommand | Promise<WumpusCommand>>(hunter(dice)(createSession(wumpus, { seed: 1 }).get()));
});

test('the testing kit', () => {
  const armed = ({ after, before, command }: Step<Wumpus>): boolean => !command || after.arrows <= before.arrows;
  const play: PlaySettings<Wumpus> = {
    options: fc.constant({ width: 4 }),
    progress: (state) => state.turn,
    maxCommands: 9,
  };
  const checks: CheckSettings<Wumpus> = {
    ...play,
    invariants: { ...wumpusChecks.invariants, armed },
    numRuns: 5,
    seed: 1,
  };
  const { seed, games, steps, won, lost, reached }: CheckReport = checkGame(wumpus, checks);
  use<(number | undefined)[]>([seed, games, steps, won, lost, reached.armed]);
  checkGame(wumpus, wumpusChecks);
  checkGame(cauldron, cauldronChecks);
  checkGame(createAdventure(macbeth as World), { progress: cauldronChecks.progress });
  checkGame(cups, { reaches: { found: ({ events }) => events.some((event) => event.type === 'ended') } });
  use<(failure: CheckFailure<Wumpus>) => [GameError, string, number, Log<Wumpus> | undefined]>((failure) => [
    failure,
    failure.claim,
    failure.seed,
    failure.log,
  ]);
  fc.assert(
    fc.property(
      playthroughs(wumpus, play),
      ({ steps, state, log }) => steps.every(armed) && state.turn <= log.entries.length,
    ),
  );

  const search: ExploreSettings<Wumpus> = {
    invariants: { armed },
    key: (state) => state.player,
    maxStates: 9,
    onProgress: ({ depth, states, steps }) => depth + states + steps,
  };
  const found: Exploration<Wumpus> = explore(wumpus, [wumpus.start(rng).state], search);
  const violation: Violation<Wumpus> | undefined = found.violation;
  use<[number, number, boolean, number, readonly string[]]>([
    found.states,
    found.steps,
    found.complete,
    found.deadEnds,
    found.unreached,
  ]);
  use<readonly WumpusCommand[] | undefined>(found.shortestWin);
  use<readonly { command: WumpusCommand; rolls: readonly number[] }[] | undefined>(violation?.route);
});
