export type { Draft } from 'immer';
export { type Dice, type Rng, scripted } from '../core/dice';
export { GameError, type GameErrorCode } from '../core/error';
export type {
  CommandOf,
  EventOf,
  Game,
  GameOver,
  GameState,
  OptionsOf,
  Parsed,
  StateOf,
  Status,
  Transition,
  ViewOf,
} from '../core/game';
export { legalCommands } from '../core/legal-commands';
export { project, redact, replay } from '../core/replay';
export { randomSeed, seeded } from '../core/seeded';
export { createParser, type Phrase } from '../text/parser';
export { defineGame } from './define-game';
