/** Opening the labyrinth, and shaping its dungeon. */

const DUNGEON = '(dungeon|labyrinth)';

/** Each is set with "set … to …". */
const SETTINGS = [
  'rows to {rows}',
  'columns to {cols}',
  'interconnectivity to {interconnectivity}',
  'shortcuts to {interconnectivity}',
  'otyughs to {otyughs}',
  'pits to {pits}',
  'thieves to {thieves}',
  'beholders to {beholders}',
  'treasure to {treasure} percent',
  'arrows to {arrows} percent',
];

const COUNTS = [
  '{rows} rows',
  '{cols} columns',
  '{otyughs} otyughs',
  '{otyughs} monsters',
  '{pits} pits',
  '{thieves} thieves',
  '{beholders} beholders',
];

function anyOf(phrases: readonly string[]): string {
  return `(${phrases.join('|')})`;
}

/** Any two phrases that fill different slots, joined by "and". */
function anyTwoOf(phrases: readonly string[]): string {
  const slot = (phrase: string): string | undefined => /{\w+}/.exec(phrase)?.[0];
  return anyOf(
    phrases.flatMap((first) =>
      phrases
        .filter((second) => slot(second) !== slot(first))
        .map((second) => `${first} and ${second}`),
    ),
  );
}

export const DUNGEON_SETTINGS = {
  LabyrinthIntent: [
    `[the|enter the|play the|go to the|switch to the|back to the|go back to the|resume the] ${DUNGEON}`,
    '([play|enter] eternal labyrinth|enter the maze|take me to the labyrinth|go into the labyrinth|take me into the labyrinth|start the labyrinth)',
    `[a|new|a new|play a|start a|make a|enter the] {size} ${DUNGEON}`,
    '(set the size to|make the dungeon) {size}',
    `(set|change) ${anyOf(SETTINGS)}`,
    '(set|change) monsters to {otyughs}',
    `set ${anyTwoOf(SETTINGS)}`,
    'set the number of (rows to {rows}|columns to {cols}|otyughs to {otyughs}|monsters to {otyughs}|pits to {pits}|thieves to {thieves}|beholders to {beholders})',
    'set (treasure to {treasure}|arrows to {arrows})',
    `[a dungeon with|a labyrinth with|make a dungeon with] ${anyOf(COUNTS)}`,
    '[make] a dungeon with ({rows} rows and {cols} columns|{treasure} percent treasure)',
    `(do|try) the ${DUNGEON} [game]`,
    anyTwoOf(COUNTS),
    '({otyughs} otyugh|{otyughs} monster|{pits} pit|{thieves} thief|{beholders} beholder)',
    '({treasure} percent treasure|{arrows} percent arrows|interconnectivity {interconnectivity})',
    '[turn|set|switch|set the] wrapping {wrapping}',
    '(turn {wrapping} wrapping|switch {wrapping} wrapping|set wrapping to {wrapping})',
    '[a dungeon of|new dungeon of|new dungeon|make the dungeon|make it|set the size to] {rows} by {cols}',
    `[a|new|make a|play a] {rows} by {cols} ${DUNGEON}`,
    '[new] {size} dungeon with (wrapping {wrapping}|{otyughs} otyughs|{otyughs} monsters|{pits} pits|{thieves} thieves)',
    `(start|open|continue|return to|take me to|take me back to|go into|go down into) the ${DUNGEON}`,
    `(play|start|enter|open) ${DUNGEON}`,
    '(the dungeon game|the labyrinth game|play the dungeon game|dungeon mode|labyrinth mode|the eternal labyrinth|play the eternal labyrinth|dungeon crawl|play the other game|play the one with treasure|play the one with the monsters|play the one with the otyughs|play the treasure game|go treasure hunting)',
    '(give me a|try a|do a|start a new|make me a|build a|enter a|play the|the|go to a) {size} dungeon',
    '(make it|a) {size} (one|dungeon this time)',
    '(give me|start|build|make me|new) a (dungeon|labyrinth) with ({rows} rows and {cols} columns|{otyughs} otyughs|{otyughs} monsters|{pits} pits|{thieves} thieves)',
    'a dungeon with ({otyughs} monsters and {pits} pits|{pits} pits and {otyughs} monsters)',
    '(make a dungeon|dungeon|labyrinth|make the labyrinth) {rows} by {cols}',
    '{rows} by {cols} [dungeon] with ({otyughs} monsters|{pits} pits|wrapping {wrapping})',
    'a {size} dungeon with {pits} pits and {thieves} (thief|thieves)',
    `a dungeon with ${anyTwoOf(COUNTS)}`,
    '(a dungeon|make a dungeon|start a dungeon|a {size} dungeon) with (interconnectivity {interconnectivity}|{interconnectivity} shortcuts|{beholders} beholder|{treasure} percent treasure and {arrows} percent arrows)',
    '(a dungeon|make a dungeon|start the labyrinth) with wrapping {wrapping}',
    '(a dungeon|a {size} dungeon|a {rows} by {cols} dungeon) with {wrapping} wrapping',
    '{rows} rows {cols} columns',
    '(make it|give me|set it to) ({rows} rows|{cols} columns|{otyughs} monsters|{pits} pits|{thieves} thieves|{rows} rows and {cols} columns|{rows} rows by {cols} columns)',
    `(have a go at|go and play|go back into|back into|get back to|carry on with|do some of|I fancy|how about) the ${DUNGEON}`,
    'a {size} labyrinth with {wrapping} wrapping',
    '(start|open|switch to) the (dungeon|labyrinth) game',
    '(do|try) a {rows} by {cols} dungeon',
    'a {size} dungeon with ({thieves} thief|{pits} pit|{otyughs} monster|{otyughs} otyugh)',
    '{size} dungeon with {beholders} beholders',
    '(I fancy trying|can we do) the maze (game|one) instead',
    'play a {size} dungeon for me',
    '(a|the) (labyrinth|one) with treasure',
    'the maze',
  ],

  NewDungeonIntent: [
    `(new|a new|another|a different|start a new|make a new|give me a new|a fresh|generate a new|generate a different) ${DUNGEON}`,
    'new maze',
    '(build a new dungeon|make me a new dungeon|make another dungeon|give me another dungeon|try another dungeon|try a different dungeon|play another dungeon|start another dungeon|next dungeon|one more dungeon|regenerate the dungeon|reroll the dungeon|shuffle the dungeon)',
    '(give me|make me|build me|try|start|play|generate|deal|roll) (a different|a fresh|another) dungeon',
    '(scrap|ditch|forget|abandon) this dungeon [and build a new one|and make a new one|and start a new one|and give me another]',
    '(a whole new dungeon|start over with a new dungeon|restart with a new dungeon|get me a new dungeon|change the dungeon|swap the dungeon)',
    '(can I get|give us) a different dungeon please',
    "I'm sick of this maze give me a different one",
    'generate a fresh labyrinth',
  ],

  DungeonSettingsIntent: [
    `[the|what are the|what are my|show the|change the|tell me the] ${DUNGEON} (settings|options|setup)`,
    '(how big is the dungeon|how big is this dungeon|how big is the labyrinth|how big is this place|how big is it|what size is the dungeon|describe the dungeon|how is the dungeon set up|how many rows are there|how many monsters are in this dungeon|does the dungeon wrap|is wrapping on|what can I change about the dungeon|customize the dungeon|settings for the dungeon)',
    "what's the dungeon set to at the moment",
    'what are the labyrinth settings now',
  ],

  ChangeDungeonIntent: [
    'make (it|the dungeon|the labyrinth|the next one|the next dungeon|the map) [a bit|much|a lot] {change}',
    '(a|give me a|I want a|make a|try a|play a) {change} (dungeon|labyrinth|one|map)',
    "(add|give me|I want|put in|let's have|can I have|with|a dungeon with|make a dungeon with|add some|next time|a bit|lots|there should be) {change}",
    '{change} (please|next time|dungeon|in the dungeon|in the next one|in the next dungeon)',
    '(add|put) {change} (to|in) the dungeon',
    "(I want it|I'd like it|can it be|can the dungeon be|make the next game|make this dungeon|the dungeon should be|it needs|it needs to be|the dungeon needs|make it have|make it with|put|next time make it|go) {change}",
    '(a|some) {change}',
    '(add|put) {change} (in|in it|to it)',
  ],
};
