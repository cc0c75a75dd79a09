import type { World } from '../adventure/world';
import { itemScenery, roomScenery } from './macbeth-scenery';
import type { CauldronItem } from './types';

/** The world of the Cauldron, as plain JSON. */
export const macbeth: World<CauldronItem> = {
  format: 'wumpus-cauldron-world',
  version: 1,
  name: 'cauldron',
  start: 1,
  goal: 1,
  opening: 'A moment ago you were somewhere warm, with work to finish. Then came the fog.',
  ending: `The witches eye the goods doubtfully. One sniffs the toe. One holds the hair up to the fire and says that it was better in her day. Then they shrug, join hands, and chant:

    "Leg of lizard, first to drown;
    Wing of owlet, push it down;
    Hair of cat, to make it cling:
    Round the pot, and let it sing.
    Now the eye, to watch it boil;
    Now the toe, to crown the toil.
    Pour it in a cup of stone,
    Stir it with a mummy's bone.
    Mortal, you have earned a sup:
    Hold your nose, and drink it up!"

You drink. It tastes a good deal like cold coffee. The cave tilts, the thunder thins to the hum of a fan, and the fog lifts on a computer terminal, where a cursor has been blinking patiently all this while. The adventure is over.`,
  replies: {
    wait: 'Tomorrow, and tomorrow, and tomorrow. Nothing else happens.',
    sleep: 'Sleep has been murdered hereabouts, and they have not yet found a replacement.',
    pray: 'You get as far as "Amen", and it sticks in your throat.',
    cast: 'You try a rhyme or two. The witches make it look so easy.',
    shout: 'It is full of sound and fury, and signifies about what you would expect.',
    dance: 'You strut and fret for a bit. It is not your hour.',
  },
  rooms: [
    {
      id: 1,
      name: "The Witches' Cave",
      exits: { north: 3, south: 8, east: 6, west: 5 },
      description:
        'You are in a dark cave. At its centre a cauldron is on the boil, muttering to itself. Thunder rolls overhead, and by the light of the fire you count three witches.',
      firstVisit: `They speak together:

    "We summoned you by smoke and spell,
    And you have come. So far, so well.
    Our pot is hot, our broth is thin;
    Five things are wanting to go in:
    An eye of newt, a lizard's leg,
    A toe of frog (buy, steal or beg),
    An owlet's wing, some hair of cat.
    Go, walk the wastes, and see to that!
    Lay all five here upon the floor,
    And you shall see your home once more;
    But fail us, mortal, and you die:
    We've other recipes to try."`,
      laterVisits: 'They glare at you through the steam, and wait to be given something.',
      replies: {
        listen: 'Thunder, bubbling, and three people not talking about you.',
        smell: 'Smoke, wet stone, and a soup with something missing.',
        wait: 'So do the witches. They are better at it.',
        drink: 'The only drink here is the broth, and it is not ready.',
        cook: '"Too many cooks," say all three.',
        sing: 'They wince. "Trochees, dear. We work in trochees."',
      },
      scenery: roomScenery[1],
    },
    {
      id: 2,
      name: 'The Campaign Trail',
      exits: { south: 2, east: 3, west: 2 },
      description:
        'The years run backwards with a noise like a rewinding tape, and you land in Georgia in the thick of a congressional campaign. There is bunting, there is barbecue, and a stranger is shaking your hand. Most roads here, like most of the speeches, come back to where they began.',
      replies: {
        listen: 'Somebody is saying that he will be brief.',
        smell: 'Hickory smoke and hair oil.',
        shout: 'It is taken for support.',
      },
      scenery: roomScenery[2],
    },
    {
      id: 3,
      name: 'The Blasted Heath',
      exits: { south: 1, east: 4, west: 2 },
      description:
        'Wind scours a blasted heath, lately rezoned for parking. Two Scottish generals stand before the ticket machine, which has promised one of them a crown and the other a long line of kings, and will give neither of them change.',
      replies: {
        listen: 'The wind howls. The machine beeps.',
        smell: 'Heather, rain and fresh tarmac.',
        pay: 'You have no change either.',
      },
      scenery: roomScenery[3],
    },
    {
      id: 4,
      name: 'The Banquet Hall',
      exits: { south: 6, east: 6 },
      description:
        'The new king has had the coronation feast catered, and it is not going well. He is screaming at an empty chair, while the queen tells the guests that he is only taking a call on his earpiece. Nobody has dared to go near the buffet.',
      replies: {
        listen: 'Between screams, you can hear two hundred people not chewing.',
        smell: 'Warm reptile, and fear.',
        sit: 'There is only one free chair, and it is not as free as it looks.',
      },
      scenery: roomScenery[4],
    },
    {
      id: 5,
      name: 'Birnam Wood',
      exits: { east: 1, west: 7 },
      description:
        'You are in Birnam Wood, which is on its way to Dunsinane and stuck in traffic. The oaks stand bumper to bumper, with boots showing underneath. From deep in one of them a calm voice advises making a U-turn when possible. The path to the west does just that.',
      replies: {
        listen: 'Leaves rustle. One of them coughs.',
        smell: 'Sap, and socks.',
        wait: 'The wood moves up a foot, and stops again.',
      },
      scenery: roomScenery[5],
    },
    {
      id: 6,
      name: 'The All-Night Laundry',
      exits: { north: 4, south: 8, east: 9, west: 1 },
      description:
        'Four passages meet in a coin laundry, under a flickering tube. A lady in a crown and a nightgown, fast asleep, feeds the same pair of gloves into the machine for the ninetieth time. The box of powder promises to get out any spot. She has underlined the promise, and means to write to someone.',
      replies: {
        listen: 'Slosh, sigh, slosh.',
        smell: 'All the perfumes of Arabia, in the economy size.',
        wash: 'There is a queue, and she is it.',
        sleep: 'One sleeper is enough for a place this size.',
      },
      scenery: roomScenery[6],
    },
    {
      id: 7,
      name: 'The Sweet Shop',
      exits: { north: 2, west: 5 },
      description:
        'You have blundered onto a television set, where the cast of Monty Python is playing the Crunchy Frog sketch. A policeman is turning slowly green. The confectioner, deeply hurt, defends leaving the bones in: where else does the officer suppose that the crunch comes from?',
      replies: {
        listen: 'Crunch. Then, from nowhere, the laughter of a studio audience.',
        smell: 'Cocoa, with a hint of pond.',
        laugh: 'The confectioner does not see what is funny.',
      },
      scenery: roomScenery[7],
    },
    {
      id: 8,
      name: 'The Battlements',
      exits: { east: 6 },
      description:
        'A trapdoor bangs shut behind you, and you are on the castle battlements at midnight. The owl that is paid to shriek at murders has retired, and the household has replaced her with a flock of clockwork owlets, ordered by post. They fly in formation, mostly into the satellite dish.',
      replies: {
        listen: 'Tick, tick, tick, tick, clang.',
        smell: 'The air nimbly and sweetly recommends itself.',
        jump: 'That is in the fifth act, and it is not your part.',
        shout: 'A window opens, and someone asks who has been murdered now.',
      },
      scenery: roomScenery[8],
    },
    {
      id: 9,
      name: 'The Kitchen Door',
      exits: { north: 6, west: 10 },
      description:
        'A time portal whirls you round until your ears change places, and leaves you, dizzy, at the outer door of a dormitory kitchen. Inside, cats are singing a cat-food jingle in close harmony. The Chef shouts at them to stop. They take it again from the top. There is the thump of a cleaver, and the song ends one note short.',
      replies: {
        listen: 'It is very quiet in there now.',
        smell: 'Onions. He has started on the onions.',
        sing: 'You supply the last note. Inside, someone picks up the cleaver again.',
        knock: '"If you\'re a cat, come in," calls the Chef.',
        enter: 'The kitchen is to the west.',
      },
      scenery: roomScenery[9],
    },
    {
      id: 10,
      name: 'The Dormitory Kitchen',
      exits: { east: 9 },
      description:
        "You are in the kitchen. Through the hatch you can see the cafeteria, where the students who had the Chef's Surprise are reaching, as one, for their stomach medicine. The Chef tips a heap of very fresh meat into a 50-quart pot, and mutters that cat tastes like chicken anyway.",
      replies: {
        listen: 'The pot simmers. The students do too.',
        smell: 'It does smell like chicken.',
        sing: 'The Chef looks up, and feels for his cleaver. You stop.',
      },
      scenery: roomScenery[10],
    },
  ],
  items: [
    {
      id: 'eye',
      name: 'eye of newt',
      words: ['newt', "newt's eye", 'eyes'],
      room: 2,
      description: 'It is printed on glossy paper, and it is still trying to find out how you mean to vote.',
      inPlace:
        'On a wall hangs a campaign poster of Newt Gingrich, Speaker of the House. His big eyes follow you wherever you go. One of them is peeling at the corner.',
      gone: 'On a wall hangs a defaced campaign poster. The volunteers are blaming the other party.',
      replies: {
        eat: 'It is paper. Besides, you have swallowed enough from politicians.',
        wear: 'You hold it over your own. Everything looks like an opportunity.',
        talk: 'It looks as if it is listening. It is a gift that they have.',
        pull: 'It is only paper, and it is yours for the taking.',
        close: 'It has not blinked since the primaries.',
      },
      scenery: itemScenery.eye,
    },
    {
      id: 'leg',
      name: "lizard's leg",
      words: ['lizard', 'lizard leg', 'leg of lizard'],
      room: 4,
      description: 'Green, glazed, and finished with a paper frill. It does not look in the least like a drumstick.',
      inPlace:
        "The caterers ran out of chicken and raided the rockery: on the last platter, under a heat lamp, lies one roast lizard's leg.",
      gone: 'The heat lamp shines on a bare platter and a sprig of parsley.',
      replies: {
        eat: 'Two hundred hungry Scots have left it alone, and you respect local knowledge.',
        taste: 'Honey, cloves and rockery.',
        smell: 'It smells of honey glaze and warm stone.',
        pull: 'You pull its leg. It does not get the joke.',
        break: 'That is for actors, and you are only in the play by accident.',
      },
      scenery: itemScenery.leg,
    },
    {
      id: 'toe',
      name: 'toe of frog',
      words: ['frog', 'frogs', "frog's toe", 'frog toe'],
      room: 7,
      description: 'A small webbed toe in best milk chocolate. The bone, you are assured, is still in it.',
      inPlace:
        'On the counter is a box of a dozen whole frogs, dipped in chocolate. A toe sticks out over the edge, asking to be snapped off.',
      gone: 'The counter is bare. The rest of the stock has been taken away as evidence.',
      replies: {
        eat: 'You get it as far as your lips, hear the first small crunch, and remember that the witches have counted.',
        taste: 'The chocolate is excellent. You stop before you reach the frog.',
        smell: 'Cocoa, with a hint of pond.',
        buy: 'The shop is helping the police with their enquiries, and nobody will take your money. Just take the toe.',
        kiss: 'Somewhere, one twentieth of a prince stirs, and turns over.',
      },
      scenery: itemScenery.toe,
    },
    {
      id: 'wing',
      name: "owlet's wing",
      words: ['owlet', 'owlet wing', 'wing of owlet'],
      room: 8,
      description: 'Tin, with real feathers glued on. A label warns that it is not suitable for cooking.',
      inPlace: "The latest collision has left an owlet's wing on the flagstones, still flapping now and then.",
      gone: 'One of the flock goes round and round in a small, determined circle.',
      replies: {
        eat: 'The label was quite clear.',
        read: '"Not suitable for cooking. Not a real owl."',
        fly: 'You would need the other one, and to be a good deal smaller.',
        wave: 'It flaps back.',
        wear: 'You look like a very minor angel.',
        turn: 'It flaps twice, and runs down.',
      },
      scenery: itemScenery.wing,
    },
    {
      id: 'hair',
      name: 'cat hair',
      words: ['hair of cat', "cat's hair", 'clump', 'clumps', 'fur'],
      room: 10,
      description: 'A clump of ginger, with a little tabby in it. Most of it is already on your clothes.',
      inPlace: "Clumps of cat hair cling to the butcher's block.",
      gone: "The butcher's block is cleaner than it has been all term.",
      replies: {
        eat: 'You would only be bringing it up again later.',
        wear: 'You already are.',
        touch: 'You stroke it. Force of habit.',
        smell: 'You sneeze, in four-part harmony.',
      },
      scenery: itemScenery.hair,
    },
  ],
};
