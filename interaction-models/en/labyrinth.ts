const DUNGEON = '(dungeon|labyrinth)';
const COMPASS = '(north|east|south|west)';

/** Each is set with "set … to …". */
const SETTINGS = [
  'rows to {rows}',
  'columns to {cols}',
  'interconnectivity to {interconnectivity}',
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

export const LABYRINTH = {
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
  ],

  NewDungeonIntent: [
    `(new|a new|another|a different|start a new|make a new|give me a new|a fresh|generate a new|generate a different) ${DUNGEON}`,
    'new maze',
  ],

  DirectionIntent: [
    '[go|move|walk|head|turn|travel|step|continue|keep going|try|crawl|sneak|proceed|take me] {direction}',
    '[go|move|head|walk] to the {direction}',
    "(let's go|I want to go|I'm going|going|heading|go back|take a) {direction}",
    '(go up|go down|go on|go due) {direction}',
    '(take|go through) the {direction} (exit|tunnel|door|passage)',
    'take the (exit|tunnel|passage) to the {direction}',
    `[go] ${COMPASS} no wait {direction}`,
    '(walk|head|move|continue) (through|down) the {direction} (door|tunnel)',
    '(use|try|enter) the {direction} (exit|door|tunnel)',
    "({direction} it is|{direction} is where I'm going|go one cave {direction}|move one room {direction}|take a step {direction}|make my way {direction}|explore {direction}|explore to the {direction}|carry on {direction}|go in the {direction} direction)",
    '(go|head|move|walk) (out|off|over|straight|further) {direction}',
    '(go|head) {direction} from here',
    '(go|move|take) one step {direction}',
    '(due|straight|further) {direction}',
    'go to the {direction} (side|cave|room)',
    'run along [to the] {direction}',
    '(go|move) {direction} one (cave|room)',
    'take the door to the {direction}',
    'head (up|down) {direction}',
  ],

  ShootDirectionIntent: [
    '(shoot|fire|aim|shoot an arrow|fire an arrow|send an arrow) [to the] {direction}',
    '(shoot|fire|shoot an arrow) {direction} {distance} [cave|caves|rooms]',
    '(shoot|fire) {direction} (for {distance} caves|distance {distance}|distance of {distance}|at distance {distance}|{distance} caves away)',
    'shoot to the {direction} {distance} [caves]',
    'aim {direction} and shoot {distance} [caves]',
    '(shoot|fire|shoot an arrow) {distance} [cave|caves|rooms] {direction}',
    '(shoot|fire) {distance} (caves|rooms) to the {direction}',
    '(shoot|fire) one arrow {direction}',
    '(loose|launch|send|put) an arrow {direction} [{distance} caves]',
    '(shoot|fire) (down|through) the {direction} tunnel',
    'shoot the (monster|otyugh) to the {direction}',
    'shoot (at|into) the cave to the {direction}',
    '(shoot|fire) an arrow {distance} caves to the {direction}',
    '(shoot|fire) it {direction}',
  ],

  FollowIntent: [
    'follow [the tunnel|the passage|it|the path|the corridor] [{direction}]',
    'follow the (tunnel to the {direction}|{direction} tunnel|tunnel to the end)',
    '(keep following the tunnel|follow this tunnel|go to the end of the tunnel|continue along the tunnel|keep walking)',
  ],

  PickUpIntent: [
    '(pick up|pick it up|pick them up|pick that up|pickup|take|take it|take them|grab|grab it|collect)',
    '(pick up|take|grab|collect|get|gather) [the] {item}',
    '(pick up|take|grab|collect) all the {item}',
    '(pick up|take) (a|that) {item}',
    'pick [the] {item} up',
    '(scoop up|snatch|pocket|bag|loot|nab|gather up|help myself to) the {item}',
    "(pick up|grab|take) (what's here|whatever is here)",
    "(I want|I'll have) the {item}",
  ],

  FightIntent: [
    '(fight|attack|hit|strike|punch) (it|him|the beholder|the monster|again)',
    '(fight|attack|fight back|keep fighting|stand and fight|stand my ground|I want to fight)',
    '(swing at it|fight it out|take it on|hit back|battle it|hit it again)',
  ],

  FleeIntent: [
    '(flee|run|run away|escape) [{direction}|to the {direction}]',
    '(run for it|get away|get me away|leg it|flee the fight|run from the beholder|I want to flee)',
    'get me out of this fight',
  ],
};
