import type { LabyrinthMessages, PlaceFacts } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import type { Warning } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { and, count, or } from '../words';
import { landmarkName, nameOf, things } from './words';

/** Seven words at most, and none that could be taken for a warning. */
const COLOUR: Readonly<Record<Landmark, string>> = {
  well: 'where the bucket holds one sock',
  chapel: 'where the candles never get shorter',
  forge: 'where someone gave up on a spoon',
  library: 'where every book is overdue',
  garden: 'where the mushrooms grow in rows',
  throne: 'whose cushion is marked reserved',
  kitchen: 'where a kettle has almost boiled',
  gallery: 'where the portraits all face the wall',
  organ: 'whose pipes are stuffed with laundry',
  mirror: 'where your reflection arrives late',
  market: 'where every stall sells string',
  ballroom: 'where the chandelier is still turning',
};

const WARNINGS: Readonly<Record<Warning, Record<'brief' | 'plain' | 'explained', string>>> = {
  'strong-smell': {
    brief: 'Strong smell.',
    plain: 'A strong smell.',
    explained: 'A strong smell: an Otyugh next door, or several nearby.',
  },
  'faint-smell': {
    brief: 'Faint smell.',
    plain: 'A faint smell.',
    explained: 'A faint smell: an Otyugh is two moves away.',
  },
  draft: {
    brief: 'Draft.',
    plain: 'You feel a draft.',
    explained: 'You feel a draft: a pit is next door.',
  },
  beholder: {
    brief: 'Beholder near.',
    plain: 'You hear the Beholder.',
    explained: 'You hear the Beholder, roaming one move away.',
  },
};

const KINDS: Readonly<Record<PlaceFacts['kind'], string>> = {
  cave: 'cave',
  'dead-end': 'dead end',
  tunnel: 'tunnel',
};

const inColour = (landmark: Landmark, colour: boolean): string =>
  colour ? `${landmarkName(landmark)}, ${COLOUR[landmark]}` : landmarkName(landmark);

const all = (exits: readonly Direction[]): string => and(exits.map(nameOf));
const listed = (exits: readonly Direction[]): string => exits.map(nameOf).join(', ');

export const labyrinthPlaces = {
  inPlace: ({ kind, landmark, isStart }, manner, colour): Wording => {
    const name = landmark ? inColour(landmark, colour) : isStart ? 'the start' : null;
    switch (manner) {
      case 'brief':
        return `${capital(name ?? KINDS[kind])}.`;
      case 'look':
        return name ? `You're at ${name}.` : `You're in a ${KINDS[kind]}.`;
      case 'walk':
        return `You reach ${name ?? `a ${KINDS[kind]}`}.`;
      case 'step':
        if (name === null) return `A ${KINDS[kind]}.`;
        return colour ? `${capital(name)}.` : `${capital(name)} again.`;
    }
  },
  throughTunnel: ({ onward, isStraight, isFresh }, brief): Wording => {
    const way = nameOf(onward);
    if (brief) return isFresh ? `Tunnel, ${way}.` : `Tunnel. Been ${way}.`;
    return `${isFresh ? 'The' : 'A familiar'} tunnel ${isStraight ? 'continues' : 'bends'} ${way}.`;
  },
  warning: (warning, manner): Wording => WARNINGS[warning][manner],
  youSee: (items, brief): Wording =>
    brief ? `${capital(things(items))}.` : `You see ${things(items)}.`,
  waysOn: ({ fresh, explored, back }, brief, variety): Wording => {
    const untried = vary(
      variety,
      `${agree(fresh, 'A way opens', 'Ways open')} ${all(fresh)}.`,
      `You haven't tried ${or(fresh.map(nameOf))}.`,
      `${capital(all(fresh))} ${agree(fresh, 'is', 'are')} new.`,
    );
    return [
      fresh.length > 0 && (brief ? `${capital(listed(fresh))}.` : untried),
      explored.length > 0 &&
        (brief ? `Been ${listed(explored)}.` : `You've been ${all(explored)}.`),
      back !== null && `You came from the ${nameOf(back)}.`,
    ].filter((sentence) => sentence !== false);
  },
  onlyWayBack: (exit, brief): Wording =>
    brief ? `Only ${nameOf(exit)}.` : `${capital(nameOf(exit))} leads back.`,
  exits: (exits, brief): Wording =>
    brief
      ? `${agree(exits, 'Exit', 'Exits')} ${listed(exits)}.`
      : `You can go ${or(exits.map(nameOf))}.`,

  walkedOn: (way, finds, brief): Wording => {
    const [verb, length] =
      typeof way === 'number' ? ['walk', count(way, 'move')] : ['go', nameOf(way)];
    const found = things(finds);
    return brief
      ? `${capital(length)}.${found && ` You take ${found}.`}`
      : `You ${verb} ${length}${found && `, picking up ${found}`}.`;
  },
  passedLandmarks: (landmarks, colour): Wording =>
    `You pass ${and(landmarks.map((landmark) => inColour(landmark, colour)))}.`,
  nothingSafeLeft: (): Wording => 'Nothing safe is left to explore.',
  afterExploring: (movesToSmell, arrows): Wording => {
    if (movesToSmell === null || arrows === 0) return 'Pick a way yourself, or ask for a "hint".';
    return movesToSmell === 0
      ? 'It may be time to "shoot", or to ask for a "hint".'
      : 'Say "take me back to the smell", or ask for a "hint".';
  },
  backAtSmell: (): Wording => 'Nothing else is safe, so you turn back.',
  pastThief: (): Wording => 'The way leads past a thief.',
  stoppedToRest: (): Wording => 'You stop for breath.',
  stoppedByWall: (): Wording => 'Your next step is into a wall.',
  stoppedByRisk: (): Wording => 'You stop, as the next step may be deadly.',
  noWayTo: (place, isFound): Wording => {
    switch (place) {
      case 'smell':
        return 'You know of no smell to go back to.';
      case 'draft':
        return 'You know of no draft to go back to.';
      case 'start':
        return 'You know no safe way back to the start.';
      case 'way-out':
        return "You haven't found a safe way out yet. An Otyugh guards it.";
      default:
        return isFound
          ? `You know no safe way back to ${landmarkName(place)}.`
          : `You haven't found ${landmarkName(place)}.`;
    }
  },
  alreadyThere: (): Wording => "You're there already.",

  howToPickUp: (): Wording => 'To take things, say "pick up".',
  howToAutoPickUp: (): Wording => 'To save your breath, say "pick things up as I go".',
  howToExplore: (): Wording => 'To walk on until something turns up, say "explore".',
  howToReturn: (landmark): Wording => `To come back, say "take me to ${landmarkName(landmark)}".`,
} satisfies SomeOf<LabyrinthMessages>;
