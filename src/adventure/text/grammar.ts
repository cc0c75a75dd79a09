// The grammar of an adventure, as one table. A command must fit a row from its first word to its last.
//
// A row has some verbs, the form of what follows the verb, and what it may then mean. Meanings are tried in the table's
// order until one applies where the player stands. In a form, `?` marks an optional part, `|` parts alternatives, and `_`
// is a space. A part in capitals is one of the `wordClasses`, or a slot that slots.ts fills.

import type { Atlas } from '../atlas';
import { defaultAnswers, isAside, isHandling, isOneOf, passiveVerbs } from './verbs';
import { INTO, prepositions, SOURCE } from './words';

/** The meanings of a line that needs more words. */
export const questions = ['whatObject', 'whatTarget', 'whatVerb'] as const;

// biome-ignore format: one kind of meaning a line.
export type Meaning =
  | 'act' | 'actTurned' | 'actAsPut' | 'actAt' | 'actAbout' | 'actAnyhow' | 'speak'
  | 'go' | 'goBack' | 'goBy' | 'climb' | 'takeRoute' | 'enterRoom' | 'leaveRoom'
  | 'look' | 'lookTowards' | 'inventory' | 'score' | 'hint' | 'map' | 'examine'
  | 'take' | 'takeIfLying' | 'takeUnlessWorn' | 'drop' | 'dropIfItem' | 'handOver' | 'handOverIfItem' | 'handOverIfWelcome'
  | 'remark'
  | (typeof questions)[number];

export type Row = readonly [form: string, ...meanings: Meaning[]];

type Table = readonly (readonly [verbs: string, ...Row])[];

const ANY = `(${[...prepositions].join('|')})`;

export const wordClasses: Readonly<Record<string, string>> = {
  PREP: `${ANY}( (${ANY}|of|top of))*`,
  INTO,
  SOURCE,
  AT: '((up|down|back|out) )?(at|to|towards?|in|into|inside|on|upon|on top of|out of|over|through|across|a?round)|up|down|out',
  WITH: 'with|using',
  ONWARD: '(back )?((up|down|out) )?(to|towards?|in|into|inside|through|across|along|on|onto)|(back )?(up|down|out)',
  THROUGH: '((up|down|out) )?(in|into|through|along|across)|up|down',
  /** What may come between an action's verb and its noun, after its only noun, and between its two nouns. */
  GLUE: 'on|onto|upon|at|in|into|inside|to|through|over|across|along|with|for|up|down',
  ADVERB: 'up|down|over|a?round|back|in|out',
  /** A command cannot end in an open preposition: `jump over` is whole, but `jump with` is not. */
  OPEN: 'with|using|to|from|at|into|onto',
  CLOSED: `(?!with|using|to$|from|at|into|onto)${ANY}( ${ANY})*`,
  LINK: `(?!near|beside|by|past|away|about)${ANY}( (${ANY}|of|top of))*`,
};

// biome-ignore format: one row a line.
const travelling: Table = [
  ['go back crawl', 'WAY', 'go'],
  ['climb enter cross leave', 'WAY?', 'go'],
  ['back', '', 'goBack'],
  ['enter approach cross follow ride', 'ONWARD? THINGS WAY?', 'goBy'],
  ['approach', 'WAY ONWARD THINGS', 'goBy'],
  ['jump crawl climb', 'THROUGH THINGS WAY?', 'climb'],
  ['climb', 'on|onto? THINGS WAY?', 'climb'],
  ['take use', 'THINGS WAY?', 'takeRoute'],
  ['enter', '', 'enterRoom'],
  ['enter approach', 'ONWARD? THINGS WAY?', 'enterRoom'],
  ['leave', 'THINGS?', 'leaveRoom'],
];

// biome-ignore format: one row a line.
const ordinary: Table = [
  ['look', 'around|round|about?', 'look'],
  ['look', 'WAYS', 'lookTowards'],
  ['inventory', '', 'inventory'],
  ['score', '', 'score'],
  ['hint', '', 'hint'],
  ['map', '', 'map'],
  ['examine', 'AT? THINGS', 'examine'],
  ['examine', 'AT? THINGS PREP THING', 'examine'],

  ['take', 'up|down|off|out|back? THINGS', 'take'],
  ['take', 'THINGS back', 'take'],
  ['take', 'up|down|off|out|back? THINGS PREP THING', 'take'],
  ['lift', 'up? THINGS', 'takeIfLying'],
  ['remove', 'THINGS', 'takeUnlessWorn'],
  ['remove', 'THINGS SOURCE THING', 'take'],
  ['pull lift untie', 'up|out? THINGS SOURCE THING', 'takeIfLying'],
  ['pull lift tear break cut', 'off|out THINGS', 'takeIfLying'],
  ['pull lift tear break cut', 'THINGS off|out', 'takeIfLying'],
  ['tear break cut', 'off|out? THINGS from|off|off_of|out_of THING', 'takeIfLying'],

  ['drop', 'off? THINGS', 'drop'],
  ['give', 'back|up|out? THINGS', 'handOver'],
  ['give', 'THING THINGS', 'handOver'],
  ['drop put give', 'down|off|back|up|out? THINGS PREP THING', 'handOver'],
  ['leave', 'THINGS behind?', 'dropIfItem'],
  ['leave', 'THINGS PREP THING', 'handOverIfItem'],
  ['throw feed use empty buy pay', 'THINGS in|into|to|on THING', 'handOverIfWelcome'],

  ['show feed', 'THINGS', 'remark'],
  ['show feed', 'THING THINGS', 'handOverIfWelcome', 'remark'],
  ['combine tie', 'THINGS and THING', 'remark'],
  ['ask tell talk', 'to|with? THINGS', 'remark'],
  ['ask tell talk', 'to|with? THINGS? about|for|on TOPIC', 'actAbout', 'remark'],
  ['ask tell talk', 'to|with? THINGS? QUESTION', 'speak', 'actAbout', 'remark'],
  ['ask tell talk', 'PERSON ,? ADDRESS', 'speak', 'remark'],
  ['ask tell', 'THINGS to ADDRESS', 'remark'],
  ['talk', ', PERSON', 'act', 'remark'],
  ['say shout', 'to PERSON , ADDRESS', 'speak', 'remark'],
  ['say shout sing cast type write', 'SPEECH', 'speak', 'remark'],
  ['set turn', 'THINGS to TOPIC', 'remark'],

  ['take drop put give', 'PREP THINGS', 'whatObject'],
  ['put combine', 'up? THINGS', 'whatTarget'],
  ['take drop put give examine', 'THINGS PREP', 'whatTarget'],
];

/**
 * The rows for an action with two nouns. `actTurned` has the second noun first, where English allows that: `rub cloth on
 * lamp` and `load bullet into gun`, but not `pour jug into pail`. `OWN` stands for the world's own verbs.
 */
// biome-ignore format: one row a line.
const pairs: Table = [
  ['combine tie stir', 'THINGS and THING', 'act', 'actTurned'],
  ['put drop leave give throw use', 'up|down? THINGS INTO|WITH|at|down|through|over THING', 'act'],
  ['take', 'THINGS SOURCE|WITH THING', 'act'],
  ['combine tie stir use', 'THINGS LINK THING', 'actTurned'],
  ['feed', 'THINGS WITH THING', 'actTurned'],
  ['OWN rub hit knock touch fill empty wash oil shoot write push feed pay close', 'THINGS on|onto|upon|over|a?round|against|across|at THING', 'actTurned'],
  ['rub touch fill feed pay', 'THINGS in|into|to THING', 'actTurned'],
  ['read examine', 'THINGS SOURCE THING', 'actAt'],
];

/** The rows of a line that has no verb. */
export const verbless: Table = [
  ['go', 'WAY', 'go'],
  ['tell', 'PERSON , ADDRESS', 'speak', 'remark'],
  ['', 'THINGS', 'whatVerb'],
];

/** The rows of a verb in a world: those of its actions first, and its answer in prose last. */
export function rowsOf(atlas: Atlas, verb: string): Row[] {
  const acts = actionRows(atlas, verb);
  const standsAlone = acts.some(([form]) => !form.includes('THING'));
  return [
    ...acts,
    ...among(travelling, verb),
    ...acts.map(([form]): Row => [form, 'actAnyhow']),
    ...among(ordinary, verb),
    ...remarkRows(verb, standsAlone),
    ['PREP?', 'whatObject'],
  ];
}

function among(table: Table, verb: string): Row[] {
  return table.flatMap(([verbs, ...row]) => (verbs.split(' ').includes(verb) ? [row] : []));
}

function actionRows({ triggers, verbs }: Atlas, verb: string): Row[] {
  const isDeed = !passiveVerbs.includes(verb) && !isAside(verb) && !isOneOf(verb, 'go', 'say');
  const own = triggers.filter(
    (one) => !one.word && verb !== 'go' && (one.verb === verb || (one.verb === '*' && isDeed)),
  );
  const isAlone = own.some(({ on }) => !on || (on === '*' && verbs.includes(verb)));
  const needsNoun = isHandling(verb) || verb === 'examine';
  const mayBeAlone = !needsNoun && (isAlone || (own.length > 0 && !!defaultAnswers(verb).alone));
  const hasNoun = own.some(({ on }) => on);
  // `use crowbar on chest` stands for any action with those two nouns.
  const hasPairs = hasNoun || (verb === 'use' && triggers.some((one) => one.with));
  const rows: (Row | false)[] = [
    mayBeAlone && [isOneOf(verb, 'climb', 'crawl', 'enter', 'cross', 'leave') ? '' : 'ADVERB?', 'act'],
    hasPairs && !isHandling(verb) && !isOneOf(verb, 'leave', 'throw', 'use') && ['GLUE? THINGS LINK THING', 'act'],
    ...(hasPairs ? among(pairs, verbs.includes(verb) ? 'OWN' : verb) : []),
    // As in `fish in drain with rod`.
    hasPairs && ['GLUE THINGS WITH THING', 'actTurned'],
    // To drop a thing into another is to put it there. To drop it on, at or with another is not.
    verb === 'drop' && ['THINGS in|into|inside|down THING', 'actAsPut'],
    hasNoun && ['GLUE? THINGS ADVERB?', 'act'],
    hasNoun && isOneOf(verb, 'give', 'show', 'feed') && ['THING THINGS', 'act'],
  ];
  return rows.filter((row) => row !== false);
}

/** The rows of a verb that is answered in prose. */
function remarkRows(verb: string, standsAlone: boolean): Row[] {
  const { withObject, alone } = defaultAnswers(verb);
  const bare: Row[] = alone ? [[withObject ? 'PREP?' : '', 'remark']] : standsAlone ? [['', 'remark']] : [];
  if (isHandling(verb) || !withObject) return bare;
  return [
    ...bare,
    ['WAY', alone || verb === 'cross' ? 'remark' : 'whatObject'],
    ['PREP? THINGS WAY?', 'remark'],
    ['WAY PREP THINGS', 'remark'],
    ['PREP? THINGS OPEN', 'whatTarget'],
    ['PREP? THINGS CLOSED', 'remark'],
    ['PREP? THINGS PREP THING', 'remark'],
    ['THINGS? about TOPIC', 'remark'],
  ];
}
