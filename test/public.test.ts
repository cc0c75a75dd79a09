import { createRequire } from 'node:module';
import ts from 'typescript';
import { expect, test } from 'vitest';
import manifest from '../package.json';
import { createSession } from '../src';
import { createProgram } from '../src/cli/program';
import { wumpus } from '../src/wumpus';

// Programs are written against these. A name comes or goes only on purpose, and the changelog says so.
const entries = {
  index: {
    values: `GameError createParser createSession defineGame eventsOf formatLog legalCommands outcomes parseLog project
      randomSeed redact replay respond resumeSession scripted seeded verifyLog shuffle timeline
      advanceTurn explore extendGame openings solve weighted connect decodeText solveGame stateAfter`,
    types: `CommandOf Dice Draft Entry EventOf Game GameErrorCode GameOver GameState Header Log OptionsOf Outcome Parsed
      ParsedLog Phrase Rng Session Snapshot StateOf Status Transition Unverified Verified ViewOf
      AnyGame AnyGameState AnyStatus Dialogue Fold LineContext Messages Reading ReadingStep Reply Rules StoredEntry
      Tagged Timeline
      Claims Exploration ExploreSettings Move Players PlayerSession PlayerTimeline Question Route Solution SolveSettings
      Step Violation GameSolution Seat SeatSnapshot SolveGameSettings`,
  },
  wumpus: {
    values: 'neighbour wumpus',
    types: `Cave Direction Layout Senses VisitedRoom Wumpus WumpusCommand WumpusEvent WumpusOptions WumpusState
      WumpusView`,
  },
  cauldron: {
    values: 'cauldron createAdventure macbeth score checkWorld',
    types: `Adventure AdventureCommand AdventureEvent AdventureState AdventureView Cauldron CauldronCommand CauldronEvent
      CauldronItem CauldronState CauldronView Condition Direction KnownRoom Scenery World WorldAction WorldItem WorldReport
      WorldRoom`,
  },
  agents: {
    values: 'advise dangers hunter runAgent mcts simulate',
    types: 'Advice Agent AgentRun Danger Dangers Simulation Summary',
  },
  host: { values: 'createHost folderStore postgresStore', types: 'Host Store' },
  testing: {
    values: 'cauldronChecks checkGame playthroughs wumpusChecks',
    types: 'CheckFailure CheckReport CheckSettings PlaySettings Playthrough ReadyChecks',
  },
};

const cave = '--width --height --pits --bats --arrows --edges --start';
const flags = {
  play: `--seed --log --json --world --game --options --fair --player --agent --think ${cave}`,
  serve: '--world --game --options --host --port --data',
  replay: '--to --json --world --game --player --html --all',
  verify: '--seed --json --world --game --options',
  salvage: '--world --game',
  simulate: `--bot --agent --games --from --logs --json --world --game --options --seed --max-commands --measure --workers ${cave}`,
  check: '--world --game --options --seed --max-steps --json --map',
  solve: '--world --game --options --seed --max-turns --max-steps --json --see-secrets',
};

const sorted = (names) => (typeof names === 'string' ? names.split(/\s+/) : [...names]).sort();

test('the entry points', () => {
  const paths = '. ./wumpus ./cauldron ./agents ./testing ./host ./log.schema.json ./world.schema.json ./package.json';
  expect(sorted(Object.keys(manifest.exports))).toEqual(sorted(paths));
});

test.each(Object.entries(entries))('the exports of %s, in both builds', async (entry, { values, types }) => {
  const builds = [await import(`../dist/${entry}.js`), createRequire(import.meta.url)(`../dist/${entry}.cjs`)];
  for (const build of builds) expect(sorted(Object.keys(build))).toEqual(sorted(values));

  const file = `dist/${entry}.d.ts`;
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, types: [], noLib: true });
  const checker = program.getTypeChecker();
  const declared = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  expect(sorted(declared.map(({ name }) => name))).toEqual(sorted(`${values} ${types}`));
});

test('the members of a game, a session and a snapshot', () => {
  const session = createSession(wumpus, { seed: 1 });
  expect([wumpus, session, session.get()].map((value) => sorted(Object.keys(value)))).toEqual(
    [
      `name rulesVersion commands help start reduce decide evolve evolveView isCommand parse format narrate recap
        rules isEvent render`,
      'game undoable verified get subscribe dispatch undo rewind events state log entry redo player',
      'seq view events text legal canUndo canRedo',
    ].map(sorted),
  );
});

test("the terminal's commands and flags", () => {
  const found = createProgram().commands.map((command) => [
    command.name(),
    sorted(command.options.map(({ long }) => long)),
  ]);
  expect(found).toEqual(Object.entries(flags).map(([name, names]) => [name, sorted(names)]));
});
