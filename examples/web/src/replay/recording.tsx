import { type ReactNode, useMemo } from 'react';
import {
  type Game,
  type Log,
  type ParsedLog,
  parseLog,
  type Unverified,
  type Verified,
  verifyLog,
} from 'wumpus-cauldron';
import { attempt } from '../shell/attempt';
import { Button } from '../shell/Button';
import { allSaves, customWorld } from '../shell/games';
import { notice } from '../shell/notice';
import { go } from '../shell/route';
import { resume } from '../shell/sessions';
import { createStore } from '../shell/store';

/** A log, and what `verifyLog` made of it. */
export interface Recording extends ParsedLog<Game, string> {
  readonly name: string;
  readonly verdict: Verified | Unverified;
}

/** The log in the viewer, and the player's place in it. */
export interface Viewing {
  readonly recording: Recording;
  readonly seq: number;
  readonly secrets: boolean;
}

/** It lives outside React, so that the viewer keeps its place while another page is shown. */
export const viewing = createStore<Viewing | undefined>(undefined);

// A log of one world cannot be drawn on the map of another.
customWorld.subscribe(() => {
  if (!allSaves().some(([, { game }]) => game === viewing.get()?.recording.game)) viewing.set(undefined);
});

function read(name: string, text: string, salvage: boolean): Recording {
  const games = allSaves().map(([, { game }]) => game);
  const parsed = parseLog(games, text, { salvage });
  return { ...parsed, name, verdict: verifyLog(parsed.game, parsed.log) };
}

function show(recording: Recording, seq: number): void {
  viewing.set({ recording, seq, secrets: false });
  notice.set(undefined);
  go('replay');
}

/** Reads and verifies a log, and goes to the viewer. If it cannot be read, a notice says why. */
export function openLog(name: string, text: string): void {
  const { value, fault, code } = attempt(() => read(name, text, false));
  const advice = code === 'wrong-game' ? adviceFor(text) : <Salvage key={name} name={name} text={text} />;
  if (value) show(value, value.verdict.ok ? 0 : value.verdict.seq);
  else notice.set([`${name} cannot be opened: ${fault}. `, advice]);
}

function adviceFor(log: string): string {
  if (log.includes('"adventureBegan"')) return 'Open that world’s file first.';
  return 'To view a game that is written in code, run: npx wumpus-cauldron replay LOG --game GAME.js --html PAGE.html';
}

/** A button that shows the entries of a damaged log up to the damage. There is none if the opening is damaged too. */
export function Salvage({ name, text }: { name: string; text: string }): ReactNode {
  const part = useMemo(() => attempt(() => read(`What is left of ${name}`, text, true)).value, [name, text]);
  return part && <Button onClick={() => show(part, part.log.entries.length - 1)}>Salvage it</Button>;
}

/** Returns the entries that a game may go on from: those before the first that is false. */
export function trustedPart({ log, verdict }: Recording): Log {
  if (verdict.ok || verdict.reason === 'rules-version') return log;
  return { ...log, entries: log.entries.slice(0, verdict.seq) };
}

/** Offers the recording as the game in play, as it was just after an entry. The later entries stay in its log. */
export function playOn(recording: Recording, seq: number): void {
  const [page, save] = allSaves().find(([, { game }]) => game === recording.game) ?? [];
  const { fault } = attempt(() => {
    // Going back is an undo, so this begins a log that is free of the header's limits.
    const { header, entries } = trustedPart(recording);
    const { undo, cheats, ...free } = header;
    const session = resume(recording.game, { header: free, entries });
    if (seq !== session.get().seq) session.rewind(seq);
    save?.offer(session);
    go(page ?? '');
  });
  if (fault) notice.set(`This log cannot be played on: ${fault}.`);
}
