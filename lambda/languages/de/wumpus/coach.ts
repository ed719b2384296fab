import type { CaveDanger, Suspects, WumpusCoachMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { Clue } from '../../../games/wumpus/coach/hindsight';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { shotAlong } from '../caves';
import { CAVE } from '../nouns';
import { withNumbersInWords } from '../number-words';
import { and, caves, count, inOrder, odds, or } from '../words';

const ABSENT: Record<Warning, (witness: number, cave: number) => string> = {
  smell: (witness, cave) =>
    `In Höhle ${witness} war kein Geruch, also ist der Wumpus nicht in der ${cave}.`,
  draft: (witness, cave) =>
    `In Höhle ${witness} war kein Luftzug, also ist in der ${cave} keine Grube.`,
  bats: (witness, cave) =>
    `In Höhle ${witness} waren keine Fledermäuse zu hören, also sind in der ${cave} keine.`,
};

/** In the accusative, after "stößt du auf". */
const DANGERS: Record<CaveDanger, string> = {
  pit: 'eine Grube',
  wumpus: 'den Wumpus',
  bats: 'Fledermäuse',
};

const oneOf = (suspects: Suspects): string =>
  typeof suspects === 'number' ? `einer von ${suspects} Höhlen` : `Höhle ${or(suspects)}`;

/** "Sicher" means safe, so what is certain is "auf jeden Fall". */
function hazard(
  name: string,
  none: string,
  known: readonly number[],
  likeliest: readonly number[],
): string {
  if (known.length === 0 && likeliest.length === 0) return none;
  const certain = known.length > 0 ? [`auf jeden Fall in ${caves(known)}`] : [];
  const perhaps = likeliest.length > 0 ? [`vielleicht in Höhle ${or(likeliest)}`] : [];
  return `${name}: ${[...certain, ...perhaps].join(', ')}.`;
}

const SENSED: Record<Warning, string> = {
  smell: 'den Wumpus gerochen',
  draft: 'einen Luftzug gespürt',
  bats: 'Fledermäuse gehört',
};

const CLUE_NAMES: Record<Warning, string> = {
  smell: 'der Geruch',
  draft: 'der Luftzug',
  bats: 'das Fiepen der Fledermäuse',
};

function theClue({ warning, witnesses }: Clue): string {
  return witnesses.length === 0
    ? 'die Summe deiner Hinweise'
    : `${CLUE_NAMES[warning]} in ${caves(witnesses)}`;
}

const messages: Catalogue<WumpusCoachMessages> = {
  exitsAllSafe: (): Wording => 'Hier ist jeder Gang sicher.',
  exitsSafe: (safe): Wording =>
    `Von hier aus ${agree(safe, 'ist', 'sind')} nur ${and(safe)} garantiert sicher.`,
  exitsNoneSafe: (): Wording => 'Hier ist kein Gang garantiert sicher.',
  wumpusMayBe: (suspects): Wording =>
    typeof suspects === 'number'
      ? `Für den Wumpus kommen noch ${suspects} Höhlen infrage.`
      : `Der Wumpus ist in Höhle ${or(suspects)}.`,
  safeUnexplored: (safe): Wording =>
    safe.length === 0
      ? 'Jede unerforschte Höhle ist ein Risiko.'
      : `Sicher und unerforscht: ${and(safe)}.`,
  pitNotes: (known, likeliest): Wording =>
    hazard('Gruben', 'Von Gruben noch keine Spur.', known, likeliest),
  batNotes: (known, likeliest): Wording =>
    hazard('Fledermäuse', 'Von Fledermäusen noch keine Spur.', known, likeliest),
  beenIn: (visited): Wording => `Du warst schon in ${caves(visited)}.`,
  notBeenIn: (unexplored): Wording => `Du warst noch nicht in ${caves(unexplored)}.`,

  noWayOut: (): Wording => 'Auf der Jagd gibt es nur einen Ausweg: den Wumpus erlegen.',
  notInTheHunt: (): Wording => 'So etwas gibt es nur im Labyrinth.',

  cluesSoFar: (clues): Wording =>
    clues.length === 0
      ? 'Bisher gab es keine Warnung.'
      : clues.map(({ warning, witnesses }) => `In ${caves(witnesses)} hast du ${SENSED[warning]}.`),
  recalled: (cave, warnings): Wording =>
    warnings.length === 0
      ? `In Höhle ${cave} gab es keine Warnung.`
      : `In Höhle ${cave} hast du ${and(warnings.map((warning) => SENSED[warning]))}.`,
  recalledRoost: (cave): Wording => `Aus Höhle ${cave} haben dich Fledermäuse verschleppt.`,
  neverStoodIn: (cave): Wording => `In Höhle ${cave} warst du noch nicht.`,
  sinceWoken: (): Wording => 'Er kann inzwischen woanders sein.',
  noSuchPlace: (): Wording => 'Diese Höhlen haben Nummern, keine Namen.',
  noSuchClueYet: (): Wording => 'Diese Warnung gab es noch nicht.',
  noSafeWayTo: (places): Wording => `Du kennst keinen sicheren Weg zu Höhle ${or(places)}.`,

  askAboutCave: (): Wording => 'Frag mit einer Nummer, zum Beispiel: „ist 12 sicher“.',
  caveIsSafe: (cave, visited): Wording =>
    `Höhle ${cave} ist garantiert sicher${visited ? ', und du warst schon dort' : ''}.`,
  caveIsDangerous: (cave, dangers, holdsAll): Wording =>
    `Höhle ${cave} ist auf jeden Fall gefährlich: Dort stößt du auf ${(holdsAll ? and : or)(dangers.map((danger) => DANGERS[danger]))}.`,
  caveIsAGamble: (cave, chances): Wording => {
    const risks = chances.map((each) => `zu ${odds(each.odds)} auf ${DANGERS[each.danger]}`);
    return `Höhle ${cave} ist Glückssache. Dort stößt du ${and(risks)}.`;
  },
  leadsTo: (exits): Wording => `Von dort geht es zur ${and(exits)}.`,

  hintedWinsApart: (): Wording => 'Ein Sieg mit Tipps wird getrennt gezählt.',
  helpedByTakeBack: (): Wording =>
    'Du weißt jetzt mehr, also zählt ein Sieg hier als einer mit Tipps.',
  shotWas: (path): Wording => `Du hättest ${shotAlong(path)} schießen sollen.`,
  askBlindShot: (first, further): Wording =>
    `Willst du in Höhle ${first} und noch ${count(further, CAVE)} weiter schießen?`,

  pathWasToBlame: (): Wording => 'An den Hinweisen lag es nicht, nur an der Flugbahn.',
  cluePointedThere: (clue, cave): Wording =>
    `Das war zu ahnen: ${capital(theClue(clue))} deutete auf Höhle ${cave}.`,
  couldHaveMadeSure: (clue, suspects): Wording => {
    const warned = clue ? `${capital(theClue(clue))} hatte dich gewarnt. ` : '';
    return `${warned}Der Wumpus musste in ${oneOf(suspects)} sein: Ein Pfeil hätte genügt.`;
  },
  couldHaveExplored: (clue, cave): Wording =>
    clue
      ? `Das war zu vermeiden: ${capital(theClue(clue))} hatte dich gewarnt, und ${cave} war sicher.`
      : `Du hast geschossen, bevor klar war, wo er steckt. Höhle ${cave} hättest du gefahrlos erkunden können.`,
  gambleWasForced: (clue): Wording =>
    `Das war einfach Pech: ${clue ? `${capital(theClue(clue))} ließ dir keine sichere Wahl` : 'Du musstest raten'}.`,

  noWarnings: (witness, cave): Wording =>
    `In Höhle ${witness} gab es keine Warnung, also ist die Nachbarhöhle ${cave} sicher.`,
  warningAbsent: (warning, witness, cave): Wording => ABSENT[warning](witness, cave),
  ruledOut: (cave): Wording =>
    `Zusammen schließen deine Hinweise in Höhle ${cave} jede Gefahr aus.`,
  sniffAgain: (cave): Wording =>
    `Seit du in der ${cave} warst, kann er weitergezogen sein. Schnuppere dort noch einmal.`,
  getInRange: (suspects, cave): Wording =>
    `Er ist in ${oneOf(suspects)}, und von der ${cave} aus triffst du garantiert.`,
  betterShot: (cave): Wording =>
    `Gewissheit gibt es jetzt nicht, aber von der ${cave} aus schießt du am besten.`,
  leastRisk: (cave, death, bats): Wording =>
    [
      `Gewissheit gibt es jetzt nicht. Das kleinste Übel ist Höhle ${cave}.`,
      death && `Die Lebensgefahr liegt bei ${odds(death)}.`,
      bats === 'certain'
        ? 'Fledermäuse werden dich verschleppen.'
        : bats && `Zu ${odds(bats)} verschleppen dich Fledermäuse.`,
    ].filter((sentence) => sentence !== null),
  byWayOf: (route): Wording => `Der Weg führt über die ${inOrder(route)}.`,
  lastArrow: (): Wording => 'Es ist dein letzter Pfeil: Geht er daneben, hast du verloren.',
  smellsMeet: (witnesses, cave): Wording =>
    `Du hast ihn in ${caves(witnesses)} gerochen, und nur ${cave} grenzt an beide.`,
  onlyPlace: (cave): Wording => `Nach deinen Hinweisen bleibt ihm nur ein Versteck: Höhle ${cave}.`,
  coversAll: (suspects): Wording =>
    `Er ist in ${oneOf(suspects)}, und ein krummer Pfeil schafft es durch ${typeof suspects !== 'number' && suspects.length === 2 ? 'beide' : 'alle'}.`,
  bestChance: (): Wording =>
    'Gewissheit gibt es jetzt nicht, und ein Schuss ist deine beste Chance.',
  shotOdds: (hit, eaten): Wording => {
    const risk = eaten ? ` Das Risiko, gefressen zu werden, liegt bei ${odds(eaten)}.` : '';
    return `Deine Trefferchance liegt bei ${odds(hit)}.${risk}`;
  },
};

export const wumpusCoach = withNumbersInWords(messages);
