export type { Draft } from 'immer';
export { defineGame } from './define-game';
export { type Dice, type Rng, scripted } from './dice';
export { GameError, type GameErrorCode } from './error';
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
} from './game';
export { legalCommands } from './legal-commands';
export { type Outcome, outcomes } from './outcomes';
export { createParser, type Phrase } from './parser';
export { project, redact, replay } from './replay';
export { randomSeed, seeded } from './seeded';
