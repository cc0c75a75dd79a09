/**
 * A verb's synonyms, its answer when it has an object, and its answer when it has none. `_` stands for the object.
 * A verb without the second answer asks for an object, and one without the first takes none.
 */
type Entry = readonly [synonyms: string, withObject: string, alone?: string];

/** The verbs that may become commands, or whose answers are worked out. Each is listed with its synonyms. */
const actions = {
  go: 'walk, move, run, head, travel, proceed, hurry, step, wander',
  back: 'go back, walk back, run back, head back, turn back, return, retreat',
  look: 'l, peer, peek, gaze, stare, look around, look round, look about, take a look, have a look, exits, where am i',
  examine:
    'x, look at, l at, look over, inspect, study, check, describe, watch, view, observe, what is, what are, whats, who is',
  drop: 'put down, drop down, set down, lay down, discard, let go of',
  inventory: 'i, inv, take inventory',
  score: 'full score, fullscore, points',
  hint: 'hints, clue, think, remember, help me, what now, what next',
  map: 'places, rooms',
} as const;

/** The verbs that a world may answer in its `replies`, with the answers that they get otherwise. */
// biome-ignore format: one verb a line reads as a table.
const remarks = {
  take: ['get, grab, pick up, pick, carry, hold, collect, fetch, gather, steal, snatch, seize, catch, capture, pluck, peel, peel off, snap off, break off, pull off, pull out, tear off, take out', 'You will have to leave _ behind.'],
  put: ['place, install, insert, lay, hang, add, deposit, stuff', 'You find no good place for that. To leave a thing on the ground, drop it.'],
  give: ['offer, hand, hand over, deliver, present', 'You get no thanks from _, and keep what you have.'],
  talk: ['speak, chat, converse, greet, hello, hi, hey, who are you', 'You get no answer from _.', 'You talk to yourself for a while, and learn nothing new.'],
  ask: ['question, interrogate, consult, beg, query', 'You get no answer from _.'],
  tell: ['inform, order, warn', 'The news makes no impression on _.'],
  say: ['answer, respond, reply, whisper, utter, recite, chant', 'Your words make no impression on _.', 'Your words hang in the air, and then think better of it.'],
  show: ['display', 'You get no reaction from _.'],
  thank: ['thanks, thank you', 'Your thanks are wasted on _.', 'Good manners cost nothing, and here they buy about as much.'],
  shout: ['yell, scream, cry, call, holler, howl', 'Shouting makes no impression on _.', 'You shout. It clears the lungs.'],
  sing: ['hum, whistle', 'You serenade _, and are not asked for another.', 'You manage a verse and a half.'],
  yes: ['y, ok, okay, nod', '', 'That is the spirit.'],
  no: ['nothing, never mind, cancel', '', 'Suit yourself.'],
  sorry: ['apologise, apologize', 'You apologise to _, and feel a little better.', 'Think nothing of it.'],
  curse: ['swear, cuss, damn, darn, drat, insult', 'You call _ several things. None of them sticks.', 'You feel better, but no further on.'],
  pray: ['worship, kneel, bow', 'You abase yourself before _, to no effect.', 'Your prayer has been placed in a queue.'],
  cast: ['enchant, conjure, summon', 'You have no power over _.', 'You know no spells that work.'],
  laugh: ['smile, grin, giggle, wink', 'The joke is lost on _.', 'It is good to keep your spirits up.'],
  wait: ['z, stay, pause, linger', 'You wait on _, and nothing comes of it.', 'Time passes. It is the only thing that does.'],
  sleep: ['nap, rest, doze, dream, go to sleep, fall asleep', 'You would get no rest there.', 'There will be time to sleep when all this is over.'],
  wake: ['wake up, awake, awaken, rouse', 'You can make _ no more awake than that.', 'You pinch yourself. It is all still here.'],
  listen: ['hear', 'You learn nothing new by listening to _.', 'You hear nothing that you had not heard already.'],
  smell: ['sniff, inhale, breathe', 'You sniff _, and are none the wiser.', 'The air smells much as you would expect.'],
  touch: ['feel, reach, stroke, pat, pet, poke, prod, tickle', 'You touch _, and learn nothing that looking would not tell you.'],
  taste: ['lick', 'You decide to keep your tongue away from _.'],
  eat: ['bite, chew, swallow, devour, nibble', 'You are not hungry enough to eat _.'],
  drink: ['sip, quaff, gulp', 'You cannot drink _.', 'You find nothing that you care to drink.'],
  read: ['peruse, look up, browse, what does, what does say', 'You find nothing to read on _.'],
  search: ['look in, look inside, look into, look under, look beneath, look behind, look through, look on, look out, rummage, feel around, feel about, explore, frisk', 'You search _, and find nothing more.', 'You search about, and find only what is in plain sight.'],
  find: ['look for, search for, locate, seek, where is, where are', 'You need look no further for _.'],
  count: ['measure, weigh', 'You take stock of _. The figure is no help.'],
  open: ['unwrap, uncover, pry, prise, force, pry open, prise open, force open, break open, lever open, unfold, unzip', 'You find no way to open _.'],
  close: ['shut, cover, seal, slam, fold', 'You find no way to close _.'],
  lock: ['bolt, latch', 'You find no way to lock _.'],
  unlock: ['unbolt, unlatch', 'You find no lock on _ to trouble you.'],
  knock: ['tap, rap, bang', 'You knock on _. Nobody says to come in.', 'Knock, knock. Nobody asks who is there.'],
  push: ['press, click, clear, rock, shove, shift, slide, nudge, roll', 'You push _, and nothing comes of it.'],
  pull: ['drag, tug, yank, haul, draw', 'You tug at _, and nothing comes of it.'],
  lift: ['raise, hoist, heave', 'You would find nothing under _.'],
  lower: ['', 'You can bring _ no lower.'],
  turn: ['rotate, twist, spin, screw, unscrew, flip, wind, crank', 'Turning _ would only show you the other side.', 'You turn right round, and are back where you began.'],
  start: ['turn on, switch on, switch, activate', 'You find no way to start _.'],
  stop: ['turn off, switch off, deactivate, halt', 'You find no way to stop _.', 'You stop. It is a start.'],
  set: ['adjust, reset, focus, tune, dial', 'You find nothing to adjust on _.'],
  use: ['apply, operate, try, work', 'You will have to say what to do with _.'],
  play: ['strum', 'You get neither a game nor a tune out of _.', 'This is the game.'],
  ring: ['phone, telephone', 'You get no sound out of _.'],
  type: ['key in', 'You find no keys on _.', 'You are typing already.'],
  write: ['sign, paint, mark, carve, scribble', 'You leave _ without your autograph.', 'You can write it all up when you get home.'],
  wear: ['put on, don, try on', 'You would not look your best in _.'],
  remove: ['take off, doff, shed', 'You are not wearing _.'],
  undress: ['strip, disrobe, dress, get dressed, get undressed', 'You leave _ decent.', 'You are dressed well enough for this.'],
  throw: ['toss, hurl, fling, chuck, lob', 'Throwing _ would only mean fetching and carrying twice.'],
  hit: ['attack, fight, strike, punch, slap, kill, murder, slay, stab, thump, whack, beat, strangle', 'You square up to _, and think better of it.'],
  kick: ['stamp on, stomp, trample', 'Kicking _ would hurt you more.'],
  shoot: ['fire', 'You decide against any shooting, which is lucky for _.', 'You decide against any shooting.'],
  break: ['smash, blast, crack, destroy, wreck, shatter, snap, bend', 'Breaking _ would mend nothing.'],
  cut: ['chop, slice, saw, prune, trim, shave, sharpen', 'You decide to leave _ in one piece.'],
  tear: ['rip, shred, deface', 'You decide to leave _ in one piece.'],
  squeeze: ['squash, crush, pinch, wring, grind', 'You get nothing out of _ by squeezing.'],
  shake: ['rattle, jiggle', 'You shake _. Nothing falls out.'],
  wave: ['brandish, flourish, salute', 'You make a fine gesture, and it is lost on _.', 'You wave. It is a friendly thing to have done.'],
  swing: ['dangle', 'There is not much swing in _.'],
  point: ['aim', 'Pointing is rude, and makes no difference to _.'],
  rub: ['polish, smear, clean, wipe, scrub, dust, sweep, brush, scratch, scrape', 'You rub _. No genie appears.'],
  wash: ['bathe, rinse, shower, water, wet, soak, dip', 'A wetting would not improve _.', 'You are clean enough for this kind of work.'],
  dry: ['', 'You can get _ no drier.'],
  oil: ['grease, lubricate', 'Oil would not improve _.'],
  light: ['ignite, kindle', 'You decide that _ can do without lighting.'],
  burn: ['set fire to, melt, scorch', 'Setting fire to _ would only add to your troubles.'],
  extinguish: ['put out, blow out, douse, snuff, quench', 'You decide against putting out _.'],
  blow: ['puff', 'You blow on _, and are a little out of breath.'],
  inflate: ['blow up, pump, deflate', 'You find no valve on _.'],
  cook: ['boil, bake, fry, roast, heat, brew', 'You leave the cooking of _ to those who know how.', 'You leave the cooking to those who know how.'],
  stir: ['mix, blend', 'Stirring would not improve _.'],
  combine: ['merge, unite, put together, mix together, join together, tie together', 'You find no way to combine _.'],
  fill: ['refill, load', 'You find no way to fill _.'],
  empty: ['pour, dump, unpack, spill, drain, tip, unload, sprinkle, spray, spread', 'You can get nothing out of _.'],
  tie: ['attach, fasten, bind, connect, join, plug, hook, stick, glue, wrap', 'You find no way to make _ stay fastened.'],
  untie: ['detach, unfasten, disconnect, unplug, loosen, free, release', 'You find nothing to undo on _.'],
  fix: ['repair, mend, heal, cure, replace', 'Mending _ is somebody else\'s job.'],
  make: ['build, create, assemble', 'You could not improve on _.'],
  dig: ['bury, excavate', 'Digging would turn up nothing about _.', 'You scuff at the ground, and find more ground.'],
  buy: ['purchase, sell, trade, swap, barter', 'Nobody is doing business in _.'],
  pay: ['bribe', 'Payment makes no difference to _. If you have something to offer, give it.', 'If you have something to offer, give it.'],
  feed: ['', 'You get no sign of appetite from _.'],
  kiss: ['hug, embrace, cuddle, marry', 'You and _ are better off as you are.'],
  assist: ['help, aid, rescue, comfort', 'There is nothing that you can do for _.'],
  follow: ['chase, pursue', 'If you mean to follow _ anywhere, say which way.'],
  enter: ['get in, get into, get on, get onto, go into, go through, board', 'If you mean to get into _, say which way.', 'There is no way in from here.'],
  leave: ['get out, get out of, go out of, climb out of, get off, get down, exit, disembark, dismount, escape, flee', 'To get away from _, choose one of the exits.', 'To leave, choose one of the exits.'],
  approach: ['visit', 'To get any closer to _, say which way.'],
  cross: ['pass', 'If you mean to get beyond _, say which way.'],
  climb: ['scale, ascend, descend, mount', 'You size up _. If you mean to go anywhere by it, say which way.', 'If you mean to climb anywhere, say which way.'],
  jump: ['leap, hop, skip, vault', 'You size up _, and keep your feet on the ground.', 'You jump, and come down in the same story.'],
  crawl: ['creep, crouch, duck, sneak', 'Crawling round _ would only dirty your knees.', 'You get down, feel foolish, and get up again.'],
  swim: ['dive, wade', 'You cannot swim in _.', 'This is no place for a swim.'],
  fly: ['', 'You cannot get _ off the ground.', 'You flap a little. The ground is unmoved.'],
  ride: ['drive, steer, row, sail, launch', 'You would not get far on _.'],
  sit: ['sit down, lean', 'You would not be comfortable on _.', 'You sit for a moment. Everything is still to do when you get up.'],
  lie: ['lie down, recline', 'You would not be comfortable on _.', 'If you lay down now, you might never get up.'],
  stand: ['stand up, get up, rise', 'You would see no further from the top of _.', 'You are on your feet.'],
  hide: ['conceal', 'Nobody would be fooled by _.', 'You hide. Nobody comes looking, so you come out again.'],
  dance: ['waltz', 'You ask _ for the next dance, and are left standing.', 'You dance a few steps, as if nobody were watching.'],
  diagnose: ['health', '', 'You are as well as can be expected.'],
  verbose: ['brief, superbrief', '', 'Every room is always told in full.'],
} as const;

/** A verb that every world has, by its main word. A world's own verbs are any other strings. */
export type Verb = keyof typeof actions | keyof typeof remarks;

export function isOneOf(verb: string | undefined, ...others: Verb[]): boolean {
  return others.includes(verb as Verb);
}

/** The verbs that no action answers, as they only tell what the player knows. */
export const passiveVerbs: readonly string[] = ['look', 'inventory', 'score', 'hint', 'map', 'back'];

export const isHandling = (verb: string): boolean => isOneOf(verb, 'take', 'drop', 'put', 'give');
/** Whether a verb is said to the game, and not done in the story. An action for any verb does not answer it. */
export const isAside = (verb: string): boolean => isOneOf(verb, 'yes', 'no', 'sorry', 'verbose', 'diagnose');
export const isSpeech = (verb: string): boolean => isOneOf(verb, 'talk', 'ask', 'tell', 'say');

/** The keys that `replies` may have in a world. */
export const replyVerbs: readonly string[] = /* @__PURE__ */ Object.keys(remarks);

/** More ways to type a verb. They are for players only: in a world's action, each is a verb of that world. */
export const phrasings: ReadonlyMap<string, Verb> = /* @__PURE__ */ indexVerbs({
  look: 'take a closer look, have a closer look, take a good look, look closer, look again',
  inventory: 'check inventory, show inventory, what do i have, what am i carrying',
  drop: 'get rid of',
  no: 'scratch that, strike that, cancel that, forget that, forget it, oops',
});

/** The synonyms of every verb, with its main word. The rules read actions by this, so a change would alter stored logs. */
export const verbs: ReadonlyMap<string, Verb> = /* @__PURE__ */ indexVerbs({ ...actions, ...remarks });

function indexVerbs(table: Partial<Record<Verb, string | Entry>>): Map<string, Verb> {
  const index = new Map<string, Verb>();
  for (const [verb, entry] of Object.entries(table)) {
    const synonyms = typeof entry === 'string' ? entry : entry[0];
    for (const words of [verb, ...synonyms.split(', ')]) if (words) index.set(words, verb as Verb);
  }
  return index;
}

/** What a verb answers when the world has no reply for it. An answer that the verb lacks is `''`. */
export function defaultAnswers(verb: string): { readonly withObject: string; readonly alone: string } {
  // A world's own verb gets a plain answer where none of its actions applies.
  if (!verbs.has(verb)) return { withObject: `You try to ${verb} _, and nothing comes of it.`, alone: '' };
  const [, withObject = '', alone = ''] = (remarks as Partial<Record<string, Entry>>)[verb] ?? [];
  return { withObject, alone };
}
