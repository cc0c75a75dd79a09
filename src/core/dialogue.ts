import type { Dice } from './dice';
import type { Fold } from './fold';
import type { AnyGameState, Parsed, Tagged } from './types';

/** A question that waits for the player's answer. */
export interface Question {
  /** What is asked, such as `Throw which way?`. It is said again after a typo or a request for help. */
  readonly text: string;
  /** The words that an answer completes, such as `throw`. If the two make a command, that command is read. */
  readonly start: string;
}

/** What a `Dialogue` knows when it reads a command. None of it is secret. */
export interface LineContext<Event, View> {
  /** What the player knows now. */
  readonly view: View;
  /** Returns the public events so far, without those that were undone. */
  events(): readonly Event[];
  /** The last reading's `memory`. It is `undefined` after an undo, a rewind, or a command from anywhere else. */
  readonly memory: unknown;
  /** The question that is open, whether the dialogue or `parse` asked it. */
  readonly question?: Question | undefined;
  /**
   * It is `true` when a piece of a chain is only being tried, before any is played. The reading is then thrown away, and
   * a complaint keeps the whole line from being played. So do not complain of what an earlier piece may change.
   */
  readonly trial: boolean;
  /** The rules in play, which may be a variant of those that the dialogue was written for. */
  readonly rules: {
    /** Returns the opening events. */
    setUp(settings: unknown, dice: Dice): readonly Tagged[];
    /** Returns the events of a command. */
    decide(state: AnyGameState, command: Tagged, dice: Dice): readonly Tagged[];
    readonly state: Fold<AnyGameState, Tagged>;
  };
}

/**
 * One thing that a command leads to: a command to play or a complaint, as `parse` gives them, or a remark, which is
 * prose that changes nothing and is not logged. A remark with `stop` ends the line, as a refusal does.
 */
export type ReadingStep<Command> = Parsed<Command> | { readonly remark: string; readonly stop?: boolean | undefined };

/** What a typed command means where the player stands. */
export interface Reading<Command> {
  /** They are taken in order, until one is refused or is a complaint. */
  readonly steps: readonly ReadingStep<Command>[];
  /** Any value. It is handed to the next reading, for words such as `it`. */
  readonly memory?: unknown;
  /**
   * A question to ask after the steps. Return the context's own to leave it open. A step whose reason is `'incomplete'`
   * asks one too, which the typed command starts.
   */
  readonly question?: Question | undefined;
}

/** Lets `respond` take several commands on a line, and `again`, and read each command in context. */
export interface Dialogue<Command, Event, View> {
  /** The `parse` that this dialogue was written for. The dialogue applies only while that is the game's own. */
  parse(text: string): unknown;
  /** Reads one command, and changes nothing. Returning `undefined` leaves it to `parse`. */
  read?(text: string, context: LineContext<Event, View>): Reading<Command> | undefined;
  /**
   * Returns whether a separator, such as `" and "`, is inside one command, as it is in a list. By default, none is.
   * `memory` is what the line before left, since this line may be the answer to a question.
   */
  continues?(before: string, separator: string, after: string, memory: unknown): boolean;
  /**
   * Returns whether what follows a separator is speech, as in `tell the witch to stay and quit`. Without this, a request
   * such as `quit` always begins a new command.
   */
  quotes?(before: string, separator: string): boolean;
  /** Returns whether a public event is a surprise, after which the rest of the line is not done. By default, none is. */
  interrupts?(event: Event): boolean;
}
