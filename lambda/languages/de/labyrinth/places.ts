import type { LabyrinthMessages, PlaceFacts } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import type { Warning } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { atLandmark, CAVE, LANDMARK_NOUNS, START, STEP } from '../nouns';
import { and, count, feminine, masculine, or, the, toThe } from '../words';
import type { Noun } from '../words';
import { nameOf, things } from './words';

/** Seven words at most, and none that could be taken for a warning. */
const COLOUR: Readonly<Record<Landmark, string>> = {
  well: 'in dessen Eimer eine Socke liegt',
  chapel: 'wo die Kerzen nie kürzer werden',
  forge: 'wo ein halb fertiger Löffel liegt',
  library: 'wo jedes Buch überfällig ist',
  garden: 'wo Gartenzwerge die Pilze bewachen',
  throne: 'den jemand mit einem Handtuch reserviert hat',
  kitchen: 'wo viele Köche einen Brei hinterließen',
  gallery: 'wo alle Porträts zur Wand schauen',
  organ: 'in deren Pfeifen Wäsche steckt',
  mirror: 'in dem dein Spiegelbild Verspätung hat',
  market: 'wo jeder Stand Bindfaden verkauft',
  ballroom: 'wo sich der Kronleuchter noch dreht',
};

const WARNINGS: Readonly<Record<Warning, Record<'brief' | 'plain' | 'explained', string>>> = {
  'strong-smell': {
    brief: 'Starker Geruch.',
    plain: 'Ein starker Geruch.',
    explained: 'Ein starker Geruch: Ein Otyugh ist nebenan, oder mehrere sind in der Nähe.',
  },
  'faint-smell': {
    brief: 'Schwacher Geruch.',
    plain: 'Ein schwacher Geruch.',
    explained: 'Ein schwacher Geruch: Ein Otyugh ist zwei Schritte entfernt.',
  },
  draft: {
    brief: 'Luftzug.',
    plain: 'Du spürst einen Luftzug.',
    explained: 'Du spürst einen Luftzug: Nebenan ist eine Grube.',
  },
  beholder: {
    brief: 'Betrachter nah.',
    plain: 'Du hörst den Betrachter.',
    explained: 'Du hörst den Betrachter: Dieses Ungeheuer streift nebenan umher.',
  },
};

const KINDS: Readonly<Record<PlaceFacts['kind'], Noun>> = {
  cave: CAVE,
  'dead-end': feminine('Sackgasse'),
  tunnel: masculine('Gang'),
};

const colourOf = (landmark: Landmark | null, colour: boolean): string =>
  landmark && colour ? `, ${COLOUR[landmark]}` : '';

const all = (exits: readonly Direction[]): string => and(exits.map(nameOf));
const listed = (exits: readonly Direction[]): string => exits.map(nameOf).join(', ');

export const labyrinthPlaces = {
  inPlace: ({ kind, landmark, isStart }, manner, colour): Wording => {
    const name = landmark ? LANDMARK_NOUNS[landmark] : isStart ? START : null;
    const more = colourOf(landmark, colour);
    const at = landmark ? atLandmark(landmark) : name && 'am Start';
    switch (manner) {
      case 'brief':
        return `${(name ?? KINDS[kind]).one}${more}.`;
      case 'look':
        return `Du bist ${at ?? `in ${count(1, KINDS[kind], 'Dativ')}`}${more}.`;
      case 'walk':
        return `Du erreichst ${name ? the(name) : count(1, KINDS[kind])}${more}.`;
      case 'step':
        if (name === null) return `${capital(count(1, KINDS[kind], 'Nominativ'))}.`;
        return colour
          ? `${capital(the(name, 'Nominativ'))}${more}.`
          : `Wieder ${the(name, 'Nominativ')}.`;
    }
  },
  throughTunnel: ({ onward, isStraight, isFresh }, brief): Wording => {
    const way = nameOf(onward);
    if (brief) return isFresh ? `Gang, ${way}.` : `Gang. Bekannt: ${way}.`;
    return `${isFresh ? 'Der' : 'Ein bekannter'} Gang ${isStraight ? `führt nach ${way}` : `biegt nach ${way} ab`}.`;
  },
  warning: (warning, manner): Wording => WARNINGS[warning][manner],
  youSee: (items, brief): Wording =>
    brief ? `${capital(things(items, 'Nominativ'))}.` : `Du siehst ${things(items)}.`,
  waysOn: ({ fresh, explored, back }, brief, variety): Wording => {
    const untried = vary(
      variety,
      `${agree(fresh, 'Ein neuer Weg', 'Neue Wege')} nach ${all(fresh)}.`,
      `Noch unerforscht: ${all(fresh)}.`,
      `Neuland im ${all(fresh)}.`,
    );
    return [
      fresh.length > 0 && (brief ? `${listed(fresh)}.` : untried),
      explored.length > 0 &&
        (brief ? `Bekannt: ${listed(explored)}.` : `${all(explored)} kennst du.`),
      back !== null && `Du kommst von ${nameOf(back)}.`,
    ].filter((sentence) => sentence !== false);
  },
  onlyWayBack: (exit, brief): Wording =>
    brief ? `Nur ${nameOf(exit)}.` : `Nur zurück nach ${nameOf(exit)}.`,
  exits: (exits, brief): Wording =>
    brief
      ? `${agree(exits, 'Weg', 'Wege')}: ${listed(exits)}.`
      : `Du kannst nach ${or(exits.map(nameOf))}.`,

  walkedOn: (way, finds, brief): Wording => {
    const length = typeof way === 'number' ? count(way, STEP) : `nach ${nameOf(way)}`;
    const found = things(finds);
    return brief
      ? `${capital(length)}.${found && ` Du nimmst ${found}.`}`
      : `Du gehst ${length}${found && ` und sammelst ${found} ein`}.`;
  },
  passedLandmarks: (landmarks, colour): Wording => {
    const passed = landmarks.map(
      (landmark) => the(LANDMARK_NOUNS[landmark]) + colourOf(landmark, colour),
    );
    return `Du passierst ${colour ? passed.join(', und ') : and(passed)}.`;
  },
  nothingSafeLeft: (): Wording => 'Gefahrlos lässt sich nichts mehr erkunden.',
  afterExploring: (movesToSmell, arrows): Wording => {
    if (movesToSmell === null || arrows === 0) return 'Wähl selbst einen Weg, oder sag „Tipp“.';
    return movesToSmell === 0
      ? 'Vielleicht ist es Zeit zu „schießen“, oder für einen „Tipp“.'
      : 'Sag „zurück zum Geruch“ oder „Tipp“.';
  },
  backAtSmell: (): Wording => 'Sonst ist nichts mehr sicher, also kehrst du um.',
  pastThief: (): Wording => 'Der Weg führt an einem Dieb vorbei.',
  stoppedToRest: (): Wording => 'Du verschnaufst kurz.',
  stoppedByWall: (): Wording => 'Dein nächster Schritt ginge gegen eine Wand.',
  stoppedByRisk: (): Wording => 'Du bleibst stehen, denn der nächste Schritt könnte tödlich sein.',
  noWayTo: (place, isFound): Wording => {
    switch (place) {
      case 'smell':
        return 'Du kennst keine Stelle mit Geruch, zu der du zurückkehren kannst.';
      case 'draft':
        return 'Du kennst keine Stelle mit Luftzug, zu der du zurückkehren kannst.';
      case 'start':
        return 'Du kennst keinen sicheren Weg zurück zum Start.';
      case 'way-out':
        return 'Du kennst noch keinen sicheren Weg zum Ausgang. Ein Otyugh bewacht ihn.';
      default:
        return isFound
          ? `Du kennst keinen sicheren Weg zurück ${toThe(LANDMARK_NOUNS[place])}.`
          : `${capital(the(LANDMARK_NOUNS[place]))} hast du noch nicht gefunden.`;
    }
  },
  alreadyThere: (): Wording => 'Da bist du schon.',

  howToPickUp: (): Wording => 'Zum Mitnehmen sag „aufheben“.',
  howToAutoPickUp: (): Wording => 'Bequemer wird es mit „automatisch aufheben“.',
  howToExplore: (): Wording => 'Mit „erkunden“ gehst du weiter, bis etwas passiert.',
  howToReturn: (landmark): Wording =>
    `Hierher zurück kommst du mit „bring mich ${toThe(LANDMARK_NOUNS[landmark])}“.`,
} satisfies SomeOf<LabyrinthMessages>;
