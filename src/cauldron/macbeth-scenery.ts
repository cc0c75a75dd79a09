import type { ItemScenery, Replies, Scenery } from '../adventure/world';
import type { CauldronItem } from './types';

/** `names` is the name, and then the other words for it, with commas between. */
function thing(names: string, description: string, replies?: Replies): Scenery {
  const [name = '', ...words] = names.split(', ');
  return { name, ...(words.length > 0 && { words }), description, ...(replies && { replies }) };
}

function person(names: string, description: string, talk: string, replies?: Replies, topics?: Replies): Scenery {
  return { ...thing(names, description, { talk, ...replies }), person: true, ...(topics && { topics }) };
}

const sip = 'You lift the ladle, and three hands slap it down. "Not until it\'s finished. It still wants {missing}."';

/** What each room's text names, by the room's id. */
// biome-ignore format: one thing a line.
export const roomScenery: Readonly<Record<number, readonly Scenery[]>> = {
  1: [
    {
      ...person('witches', 'They are withered, wild in their attire, and bearded. The middle one has a clipboard.', 'The middle one runs a nail down her clipboard. "Still wanting: {missing}. Off you go."', {
        hit: 'You raise a hand. The eldest looks at it, and then, thoughtfully, at the recipe. You put it in your pocket.',
        kiss: 'The last man to try that is in the pot, and was not an improvement.',
        show: '"Very nice. Looking won\'t thicken it. Put it down."',
        thank: '"Thank us when you\'ve tasted it."',
        curse: 'They hear you out, as professionals, and give you three out of ten.',
        burn: '"It\'s been tried, dear."',
        count: 'Three. It is always three; it is in the contract.',
        listen: 'They are trying to settle when they shall meet again. Thunder suits two of them, but the third can only do rain.',
        dance: 'They take you once round the pot, widdershins, and complain that you lead.',
      }, {
        eye: '"Any newt will do. They say that there is one running for office, north and then west of here."',
        leg: '"They\'ll serve anything at the palace. Try beyond the heath."',
        toe: '"Go through the wood, and ask for something crunchy."',
        wing: '"South, and mind the trapdoor."',
        hair: '"Go east till you are dizzy, and follow the singing while it lasts."',
        cauldron: '"It was Mother\'s. It has never been washed, and that is where the flavour comes from."',
        broth: '"Thin. It wants {missing}."',
        recipes: '"The others all begin: first catch your mortal."',
        home: '"When the pot is full, and not before."',
        me: '"You were the first to pick up."',
        witches: '"Sisters. And it\'s pronounced wyrd."',
        macbeth: '"A nice boy. We only said hello."',
        king: '"A nice boy. We only said hello."',
      }),
      words: ['witch', 'hags', 'crones', 'sisters', 'weird sisters', 'women', 'eldest', 'beards'],
      accepts: true,
    },
    {
      ...thing('cauldron, pot', 'Black iron, and big enough to bath a thane in. It is saying "double, double" under its breath, like someone trying to remember an order.', {
        take: 'It weighs as much as a horse, and is a good deal hotter.',
        drink: sip, taste: sip, eat: sip,
        enter: '"Not yet," says one of the witches, and the others shush her.',
        search: 'Something looks back, decides that you are not an ingredient, and sinks.',
        stir: '"Widdershins!" they shriek, and take the ladle away from you.',
        touch: 'It is exactly as hot as it looks.',
        listen: '"Double, double," it mutters. "Toil and... toil and..." It will come to it.',
        talk: '"Bubble," it says, guardedly.',
        smell: 'It smells like a pond with a grudge.',
        empty: 'Three witches shake their heads, very slowly.',
        push: 'It does not budge. The witches make a note.',
      }),
      accepts: true,
    },
    {
      ...thing('broth, brew, potion, soup, stew, liquid', 'It is grey, and so thin that you can read the maker\'s name on the bottom of the pot.', {
        drink: sip, taste: sip, eat: sip,
        take: 'You have nothing to carry it in that it would not eat through.',
        smell: 'It smells like a pond with a grudge.',
        stir: '"Widdershins!" they shriek, and take the ladle away from you.',
      }),
      accepts: true,
    },
    thing('cave, cavern, centre, center', 'It is dark, it drips, and it has four ways out. An agent would call it full of character, and handy for the heath.'),
    thing('fire, flames, light', 'It burns, as instructed. The flames are green at the tips, and lean towards you when you are not looking.', { touch: 'By the scorching of your thumbs, you learn not to.', extinguish: 'It has been alight since the tenth century, and is not going to stop for you.' }),
    thing('thunder', 'It rolls whenever one of the witches finishes a sentence. You suspect a fourth, with a sheet of tin.', { listen: 'It comes in a little late, and one of the witches glances at the roof.' }),
    thing('smoke, steam', 'It rises in the shapes of an armed head, a bloody child and, when it thinks that nobody is watching, a duck.'),
    thing('floor, ground', 'Five chalk circles have been drawn on it, by someone who likes a tidy kitchen. Whatever you drop here counts as delivered.'),
    thing('clipboard, list, recipes, spell', 'Still to be ticked off: {missing}. The next page is headed "Mortal, Ways With".', { take: 'The middle witch would sooner part with her beard.' }),
    thing('ladle', 'It began life as an oar, and has been getting shorter ever since.', { take: '"Staff only."' }),
    thing('wastes', 'They lie in all four directions, and in more than one century.'),
    thing('home', 'You remember a desk, and something due in the morning. It has never seemed so attractive.'),
    thing('fog', 'It has withdrawn to the corners, like a cab that has been told to wait.'),
  ],
  2: [
    person('stranger, man, hand', 'He has a straw hat, a rosette, and your hand. He shows no sign of giving any of them up.', '"Good to see you again!" he says. "How\'s the family?" He is already looking at the next person.', { shake: 'You are shaking already. The difficulty is to stop.', kiss: 'He only does babies.' }, { poster: '"Cheap paste," he confides. "It\'s all coming away round the eye."', eye: '"It\'s on the future, friend. But only just. One good tug would do it."', newt: '"A man of vision. He could spare half of it."' }),
    thing('bunting, flags', 'Red, white and blue, and printed on both sides, so that the loser can sell it to the winner.'),
    thing('barbecue, barbeque, bbq, pork', 'It is pork, and it comes by the barrel.', { eat: 'It is reserved for registered voters, some of whom have been dead for years.', smell: 'Hickory, vinegar and federal funds.' }),
    thing('roads', 'The south road and the west road both set out boldly in a new direction, and end up here. Only the east one delivers.'),
    thing('speeches', 'They are for families and against waste, and have been going on since Tuesday.', { listen: 'You listen for a while, and find that you agree with all of it and can recall none.' }),
    thing('Georgia, congressional campaign, campaign, trail', 'It is ninety degrees in the shade, and every peach tree has been promised a tax cut.'),
    thing('years, tape, noise', 'The years have stopped somewhere in the nineties, with a clunk. Somebody has been kind, and rewound.'),
    thing('hat, straw hat, rosette', 'Standard issue. The name on it is fixed with a pin, in case of a swing.'),
  ],
  3: [
    person('generals, Scottish generals, soldiers, men, Macbeth, Banquo', 'One is gazing into the distance, at something with its handle towards his hand. The other is going through his sporran for a smaller coin.', '"So foul and fair a tariff I have not seen," says one. The other asks if you can break a groat.', { hit: 'One of them unseamed a man from the nave to the chaps this morning. You let it go.', pay: 'You have no change either. They had been counting on you.' }, { witches: '"Three women? They told us that it was free after six."', crown: '"If chance will have me king, why, chance may validate my parking."', machine: '"It speaks true," says one, "but it keeps the difference."' }),
    thing('ticket machine, machine, button', 'The display reads ALL HAIL. Below that, in smaller letters: EXACT FARE ONLY.', { push: 'It whirrs, and tells you that you shall be lesser than a courier, and greater. No ticket comes out.', use: 'It whirrs, and tells you that you shall be lesser than a courier, and greater. No ticket comes out.', hit: 'No man of woman born has ever got his money back that way.', kick: 'No man of woman born has ever got his money back that way.', talk: '"Beware Macduff," it says, "and display your ticket clearly."' }),
    thing('heath, blasted heath, parking, car park, bays', 'Heather, gorse and white lines, as far as you can see. The bays nearest the cave are for brooms only.'),
    thing('wind', 'It has come straight from Norway, and has not stopped to wipe its feet.'),
    thing('crown, ticket', 'So far it exists only on a ticket, which adds that the management accepts no liability.', { buy: 'You have no change, and the generals were here first.' }),
    thing('line of kings, kings, line', 'It stretches out to the crack of doom, and every one of them will want a space.'),
    thing('change, coin, money, sporran', 'There is none to be had. That is how tragedies start.'),
  ],
  4: [
    person('king, Macbeth', 'The crown is a size too big, and he looks as if he has not slept since he got it.', '"Never shake thy gory locks at me!" he cries, and then, seeing you: "Not you. Do have something to eat."', { hit: 'He asks whether you were of woman born. You were, so that is that.' }, { chair: '"Empty? Empty! Look at it!"', ghost: '"Thou canst not say I did it."', witches: '"They were very encouraging at the interview."', leg: '"Take it. I have supped full with horrors."' }),
    person('queen, lady, Lady Macbeth', 'She is smiling like a woman holding a door shut, and wiping her hands on the tablecloth.', '"My lord is often thus," she says. "Do take something from the buffet. Take it a long way away."', {}, { king: '"It is a conference call."', leg: '"It is free-range. Stand not upon the order of your taking it."' }),
    person('guests, thanes, lords', 'The flower of Scotland, each working out how soon he can decently be in England.', '"Lovely do," one whispers, without moving his lips.'),
    thing('chair, empty chair, seat, ghost, Banquo', 'There is nobody in it. The cushion is dented, though, and the nobody has helped himself to a roll.', { sit: 'You lower yourself into something very cold, which says "Do you mind?"', talk: 'It shakes its gory locks at you. At least, there is a draught.', take: 'Somebody is using it.' }),
    thing('earpiece, call, ear', 'He is not wearing one. Everyone has noticed, and everyone is admiring it.'),
    thing('feast, coronation feast, banquet, hall, coronation, tablecloth', 'Two hundred covers, a string band and one ghost. The deposit is not refundable.', { eat: 'Nobody eats until the king does, and he is busy.' }),
    thing('crown', 'It was taken in last week, in a hurry, and still has the old owner\'s name inside.', { take: 'You have seen what it does for people.' }),
  ],
  5: [
    person('oaks, trees, soldiers, army', 'Fine old English oaks, about six feet tall. One of them is eating a sandwich.', '"We\'re trees," says the nearest. "Move along."', { climb: '"Oi," says the oak.', cut: 'It draws a sword. You had not known that they could.', knock: '"Occupied."', hit: 'It draws a sword. You had not known that they could.' }, { dunsinane: '"Never heard of it. We\'re trees. Is it far?"' }),
    thing('wood, Birnam Wood, Birnam, forest', 'It has moved eleven yards since noon. The prophecy did not say how fast.'),
    thing('traffic, bumpers, jam', 'It is solid as far back as Perth. Apparently a hedge has jackknifed.'),
    thing('boots, feet', 'Army issue, two to a tree. They shuffle when you look at them, and try to pass for roots.', { take: 'The tree is standing in them.' }),
    person('voice, calm voice, satnav', 'It is the voice of someone who has never been lost, or anywhere.', '"Recalculating," it says, with no trace of blame.', { listen: '"In four hundred yards, fulfil the prophecy."' }),
    { leads: 'west', ...thing('path, U-turn, road', 'It sets off to the west and bends right round, but it does lead somewhere new. From there, the way back is west again.') },
    thing('Dunsinane, hill, castle', 'A smudge on a far hill. Someone on top of it is rubbing his eyes.'),
  ],
  6: [
    person('lady, woman, queen, Lady Macbeth, sleepwalker', 'Her eyes are open, but their sense is shut. She has a great many coins.', '"Out, damned spot," she murmurs. "Out, I say. One, two. Why, then, \'tis time to add the softener."', { wake: 'The doctor said on no account, and he said it from behind the dryer.', listen: '"Who would have thought the old man to have had so much dye in him?"' }, { spot: '"Wine," she says, too quickly for someone asleep.', gloves: '"What, will these ne\'er be clean?"', king: '"To bed, to bed, to bed."' }),
    thing('machine, washing machine, washer, dryer, coins', 'Its settings are Cottons, Delicates and All Great Neptune\'s Ocean. The water has come out red again.', { open: 'The door stays locked until the end of the cycle, and this one has no end.', start: 'It has not been off since the old king came to stay.', stop: 'What\'s begun cannot be unbegun.' }),
    thing('gloves, pair of gloves, pair', 'They are spotless, and have been for eighty-nine washes.', { take: 'She has a grip like a guilty conscience.', smell: 'All the perfumes of Arabia, and under them something else.' }),
    thing('box of powder, box, powder, soap, detergent', '"Gets out ANY spot," it says, and in very small print: "Excludes regicide."', { take: 'Her need is greater than yours.', eat: 'It would do nothing for the inner spot.' }),
    thing('promise', 'It has been underlined three times, with what you hope is red ink.'),
    thing('spot, stain', 'You cannot see it. She can see nothing else.', { rub: 'Better launderers than you have tried.', wash: 'Better launderers than you have tried.' }),
    thing('crown', 'She has put it on over her curlers.', { take: 'She went to a good deal of trouble for that.' }),
    thing('nightgown, nightdress, gown', 'White linen, hand wash only. She has the hand washing well covered.'),
    thing('tube, light', 'Out, it goes, and out, like a brief candle; but it always comes back.'),
    thing('passages', 'There are four, and each has a draught with a single sock in it.'),
    thing('laundry, coin laundry, launderette, laundromat', 'It is open all night, for customers who have murdered sleep.'),
  ],
  7: [
    person('confectioner, shopkeeper, proprietor', 'He has the wounded dignity of an artist who has been asked for a list of ingredients.', '"We have never had a complaint," he says, "from anyone who was still able to speak."', {}, { toe: '"A sample? For a connoisseur, anything. Snap one off."', bones: '"One does not fillet a classic."', policeman: '"He had the whole top layer."' }),
    person('policeman, officer, constable, police', 'He has passed through lime and is coming up on olive. He has taken off his helmet, to have it ready.', 'He opens his mouth, thinks better of it, and points to his notebook, where he has written "No".'),
    person('cast, cast of Monty Python, Monty Python, Python, actors', 'There are six of them, and at least two are dressed as somebody\'s mother.', 'They tell you that this is getting silly, and carry on.'),
    thing('television set, set, television, shop, sweet shop, cameras', 'Three walls, two cameras and a smell of hot lamps. The shop wobbles whenever anyone shuts the door.'),
    thing('sketch, Crunchy Frog sketch, Crunchy Frog', 'A man on your left knows all the words, and is saying them slightly early.'),
    thing('bones, crunch', 'They are very small, and there are more of them than you would think. You can hear the policeman finding that out.'),
    thing('helmet, notebook', 'You would rather not look any closer, and in a minute you will be glad.'),
  ],
  8: [
    thing('owlets, clockwork owlets, flock, formation, birds', 'They are tin, with keys in their backs. On the hour they all say "Tu-whit"; the "Tu-whoo" was sold separately.', { take: 'They go by just out of reach, ticking.', listen: 'Tick, tick, tick, tick, clang.', turn: 'They are wound up quite enough.', count: 'Eleven. Clang. Ten.', talk: '"Tu-whit," they say, and leave it hanging.' }),
    thing('owl', 'She has left a note: after the week that she has had, she is going to her sister\'s.'),
    thing('satellite dish, dish, satellite', 'It is dented all over, and now gets only nature programmes.'),
    thing('trapdoor, trap door, door', 'Stout oak, with the handle on the other side. The way off the roof is east.', { open: 'It opens only from below. The way off the roof is east.', pull: 'There is nothing to pull it by.', knock: 'Far below, a porter begins a long speech about knocking. He will not be up tonight.' }),
    thing('battlements, castle, parapet, roof', 'The castle has a pleasant seat, and a drop of ninety feet on every side of it.', { jump: 'That is in the fifth act, and it is not your part.', climb: 'That is in the fifth act, and it is not your part.' }),
    thing('midnight, night, sky, moon, stars', 'The moon is down, and the stars have been asked to hide their fires.'),
    thing('household', 'They are all in bed, working on where they were at the time.'),
    thing('murders', 'There is none just now. They are generally at about two.'),
    thing('post, parcel', 'The parcel lies where it burst. "Some assembly required," it says. "Keep away from dishes."'),
  ],
  9: [
    { leads: 'north', ...thing('time portal, portal', 'It turns slowly, like a drain with all history going down it. The laundry is somewhere on its north side.', { take: 'It lies to the north, if your stomach is ready.', touch: 'Your finger comes back a week older.' }) },
    { leads: 'west', ...thing('door, outer door, kitchen door', 'A steel door, ajar, marked DELIVERIES. There is a cat flap in it, which opens only inwards.', { take: 'It is attached to the kitchen.', open: 'It is open far enough. The kitchen is to the west.', knock: '"If you\'re a cat, come in," calls the Chef.' }) },
    { leads: 'west', ...thing('kitchen, dormitory kitchen, dormitory', 'It is just to the west, and has been awarded one star, by the sheriff.', { take: 'You could not stand the heat.' }) },
    thing('cats, cat', 'You cannot see them from here. There were two tenors, a baritone and a bass.', { listen: 'You listen for a long time.', talk: 'Nobody answers to "puss" any more.', assist: 'You are one note too late.' }),
    thing('jingle, song, harmony, note, cat-food jingle, cat food', 'It had one word, many times over. You will be waiting for that last note for the rest of your life.', { sing: 'You supply the last note. Inside, someone picks up the cleaver again.', listen: 'It is over, except in your head.' }),
    person('Chef, cook', 'He is a large shadow on the frosted glass, wiping something.', '"We\'re closed," he shouts. "Unless you purr."'),
    thing('cleaver, thump', 'You only heard it. It had perfect timing, and no ear at all.'),
    thing('ears', 'They seem to have settled in. It is only that everything on your left now sounds as if it were on your right.'),
    thing('cat flap, flap', 'It has had a great deal of use, all in one direction.'),
  ],
  10: [
    person('Chef, cook', 'A big man in what was once a white apron. His forearms are covered in fresh scratches.', '"It\'s chicken," he says, before you have asked.', { hit: 'He has a cleaver, and a menu to fill.' }, { cat: '"What cat?" He coughs, and takes something off his tongue.', hair: '"Take all you want. It only clogs the mincer."', meat: '"Locally sourced."', surprise: '"If I told you, it would be the Chef\'s Confession."' }),
    person('students', 'They are pale, but it is paid for, and some are going back for seconds.', '"It\'s better than Tuesday\'s," one of them gasps. "Tuesday\'s barked."'),
    thing('pot, 50-quart pot', 'Fifty quarts, in dented aluminium. The witches would think it unhygienic.', { search: 'A small bell comes to the surface, and goes down again.', stir: 'Something in it jingles.', drink: 'You look at the students, and decide against it.', eat: 'You look at the students, and decide against it.' }),
    thing('meat, fresh meat, heap, heap of meat, cat, chicken', 'It is very fresh indeed. Ten minutes ago it could carry a tune.', { eat: 'You could not. You have heard it sing.', taste: 'Like chicken. You wish that he had been wrong.', take: 'The witches asked only for the hair.' }),
    thing("Chef's Surprise, surprise, food", 'It is brown. The surprise comes about twenty minutes later.', { eat: 'You have been threatened with death once today already.' }),
    thing('stomach medicine, medicine, bottles', 'It is pink, and comes with the meal plan.', { take: 'They would fight you for it.', drink: 'They would fight you for it.' }),
    thing('hatch', 'Trays go out through it, and complaints come back.'),
    thing('cafeteria', 'Long tables, bright lights, and a clear run to the door from every seat.'),
    thing('kitchen, dormitory kitchen, dormitory', 'Everything is stainless steel, and all of it is stained.'),
    thing('cleaver, apron', 'It has had a busy evening.', { take: 'He has not finished with it.' }),
  ],
};

/** What each item's `inPlace` and `gone` texts name. */
// biome-ignore format: one thing a line.
export const itemScenery: Readonly<Record<CauldronItem, readonly ItemScenery<CauldronItem>[]>> = {
  eye: [
    { when: 'inPlace', ...thing('poster, campaign poster, corner', 'It is six feet of confidence. One eye has come unstuck in the heat, and would peel right off.', { take: 'Most of it is stuck fast. Only the eye is loose.', tear: 'There is no need to take it all. The eye is loose already.', pull: 'Most of it is stuck fast. Only the eye is loose.' }) },
    { when: 'inPlace', ...thing('Newt Gingrich, Gingrich, Speaker, Speaker of the House, House', 'He is, beyond all argument, a Newt. The recipe does not say what kind.', { talk: 'For once, the Speaker has nothing to say.' }) },
    { when: 'gone', ...thing('poster, campaign poster, defaced poster, Gingrich, Newt Gingrich', 'It is defaced. He now seems to be winking, and has gone up four points.', { take: 'You have done enough.', tear: 'You have done enough.', fix: 'The paste has dried, and so has the story.' }) },
    { when: 'gone', ...person('volunteers', 'They are young, tireless, and drafting a statement.', '"Did you see who did it?" they ask. You keep one hand behind your back.') },
    { when: 'gone', ...thing('other party, party', 'They are across the street, wishing that they had thought of it.') },
    thing('wall', 'It is about one part brick to three parts old promises.'),
  ],
  leg: [
    { when: 'inPlace', ...thing('platter, last platter, plate', "Silver, with the last king's initials. It makes the lizard's leg look very small.") },
    { when: 'gone', ...thing('platter, bare platter, plate', 'Silver, with a small greasy outline, like the scene of a small crime.') },
    { when: 'gone', ...thing('parsley, sprig, sprig of parsley', 'It is the only thing in the room with nothing on its conscience.', { eat: 'Nobody eats the parsley.', take: 'It is not in the recipe, and the witches do not garnish.' }) },
    { when: 'inPlace', ...person('caterers', 'They are keeping near the door, with earth on their knees.', '"It\'s a heritage breed of chicken," says one.') },
    { when: 'inPlace', ...thing('rockery', 'You can see it through the window. Every stone has been turned.') },
    { when: 'inPlace', ...thing('chicken', 'There is none. You hear that a dormitory has the same trouble.') },
    thing('heat lamp, lamp', 'It is the only warmth that this court has to offer.', { take: 'It is hired, and the caterers have counted.' }),
    thing('buffet, table, food', 'It stands just behind the empty chair, and so has never been less crowded.', { eat: 'The funeral baked meats were another play. There is nothing here that you would put in your mouth.' }),
  ],
  toe: [
    { when: 'inPlace', ...thing('box, box of frogs, edge', 'A handsome box, with a ribbon. The label says "Crunchy Frog", and nobody can claim that it lies. One toe hangs over the edge.', { take: 'The box is evidence. Nobody would miss a toe.', open: 'It is open, and a toe is sticking out.', search: 'Twelve frogs, and one toe within easy reach.' }) },
    { when: 'inPlace', ...thing('frogs, whole frogs, dozen frogs, dozen', 'They lie in three rows of four, each in a paper cup, with an air of having been interrupted.', { eat: 'You look at the policeman, who has. No.', count: 'Twelve. The policeman had his from another box.' }) },
    { when: 'inPlace', ...thing('chocolate, chocolates', 'It is the very best, and follows every contour.', { eat: 'It does not come off without the frog.' }) },
    { when: 'gone', ...thing('stock, evidence, rest of the stock', 'It has gone to Scotland Yard, where it has been left in the canteen by mistake.') },
    thing('counter', 'It is painted plywood, with a few small, wet footprints on it.'),
  ],
  wing: [
    thing('flagstones, stones, floor, ground', 'They are worn by centuries of sentries, and lightly sprinkled with cogs.'),
    { when: 'inPlace', ...thing('collision', 'You have missed it, but there will be another along in a minute.') },
    { when: 'gone', ...thing('circle', 'It is about a yard across. The owlet believes that it is making excellent time.') },
  ],
  hair: [
    { when: 'inPlace', ...thing("butcher's block, block", 'Scarred maple, with a ginger fringe. Four small collars hang on a nail at the side.') },
    { when: 'gone', ...thing("butcher's block, block", 'Scarred maple. Without the hair it looks almost like somewhere that food might be made.') },
  ],
};
