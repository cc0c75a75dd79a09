// The public exports that a game is written with. The built-in games import nothing else.
export type { Draft } from 'immer';
export type { Dialogue, LineContext, Question, Reading, ReadingStep } from '../core/dialogue';
export { type Dice, type Rng, scripted, shuffle, weighted } from '../core/dice';
export { GameError, type GameErrorCode } from '../core/error';
export type { Fold } from '../core/fold';
export type {
  AnyGame,
  AnyGameState,
  AnyStatus,
  CommandOf,
  EventOf,
  Game,
  GameOver,
  GameState,
  OptionsOf,
  Parsed,
  StateOf,
  Status,
  Tagged,
  Transition,
  ViewOf,
} from '../core/game';
export { legalCommands } from '../core/legal-commands';
export { project, redact, replay } from '../core/replay';
export type { Players, Rules, StoredEntry } from '../core/rules';
export { randomSeed, seeded } from '../core/seeded';
export { stateAfter } from '../core/state-after';
export { advanceTurn } from '../core/turn';
export type { Messages } from '../messages';
export { createParser, type Phrase } from '../text/parser';
export { defineGame } from './define-game';
export { extendGame } from './extend-game';
