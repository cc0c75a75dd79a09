import { show } from '../core/error';
import type { Messages } from '../messages';

// Only the names are here, so that a bundle with a game in it leaves out the English of `respond` and the terminal.
// biome-ignore format: each kind is one list
const names = {
  function: [
    'unknownWord', 'didYouMean', 'commandList', 'also', 'notDone', 'lineTooLong', 'seed', 'resumed', 'afterEnd',
    'nameAFile', 'saved', 'alreadySaving', 'wouldOverwrite', 'notSaved', 'restored', 'notInThisLog', 'notRestored',
    'rewound', 'afterEntry', 'hint', 'toMove', 'youAre', 'nothingDone',
  ],
  string: [
    'emptyLine', 'notUnderstood', 'seeHelp', 'gameOver', 'undone', 'nothingToUndo', 'undoForbidden', 'redone',
    'nothingToRedo', 'restarted', 'restartForbidden', 'nothingToRepeat', 'cheatForbidden', 'goodbye', 'notYourTurn',
    'savesHelp', 'hintHelp', 'noHint', 'confirmQuit', 'notQuitting', 'declined', 'notOnOffer',
  ],
  'list of words': [
    'helpWords', 'undoWords', 'redoWords', 'yesWords', 'quitWords', 'restartWords', 'againWords', 'joiningWords',
    'saveWords', 'restoreWords', 'hintWords', 'noWords',
  ],
} satisfies Record<string, (keyof Messages)[]>;

/** If a message is unknown or of the wrong kind, returns what `defineGame` needs instead. */
export function messageFault(messages: object): string | undefined {
  for (const [name, value] of Object.entries(messages)) {
    const [kind] = Object.entries<string[]>(names).find(([, list]) => list.includes(name)) ?? [];
    const isWords = Array.isArray(value) && value.length > 0 && value.every((word) => typeof word === 'string');
    if (!kind) return `no message ${show(name)}: it may be misspelt`;
    if (kind !== (isWords ? 'list of words' : typeof value)) return `messages.${name}: a ${kind}, not ${show(value)}`;
  }
  return undefined;
}
