import type { WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { ShotOdds } from '../../../games/wumpus/coach/advice';
import type { Clue, Hindsight } from '../../../games/wumpus/coach/hindsight';
import { MOST_LISTED } from '../../../games/wumpus/coach/notebook';
import type { Assessment, HazardNotes, Suspect } from '../../../games/wumpus/coach/notebook';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { CAVE } from '../nouns';
import { and, count, inOrder, odds, or } from '../words';

const ABSENT: Record<Warning, (witness: number, cave: number) => string> = {
  smell: (witness, cave) => `In ${witness} war kein Geruch, also ist der Wumpus nicht in ${cave}.`,
  draft: (witness, cave) => `In ${witness} war kein Luftzug, also ist in ${cave} keine Grube.`,
  bats: (witness, cave) =>
    `In ${witness} waren keine Fledermäuse zu hören, also sind in ${cave} keine.`,
};

/** In the accusative, after "für" and "es gibt". */
function dangersIn({ pit, wumpus, bats }: Assessment): [string, number][] {
  return Object.entries({ 'eine Grube': pit, 'den Wumpus': wumpus, Fledermäuse: bats }).filter(
    ([, chance]) => chance > 0,
  );
}

function certainDangers(assessment: Assessment): string {
  const dangers = dangersIn(assessment);
  const certain = dangers.filter(([, chance]) => chance === 1);
  return certain.length > 0
    ? and(certain.map(([name]) => name))
    : or(dangers.map(([name]) => name));
}

function gamble({ hit, eaten }: ShotOdds): string {
  const risk = eaten > 0 ? ` Das Risiko, gefressen zu werden, liegt bei ${odds(eaten)}.` : '';
  return `Deine Trefferchance liegt bei ${odds(hit)}.${risk}`;
}

const numbersOf = (suspects: readonly Suspect[]): number[] => suspects.map(({ cave }) => cave);

/** Too many suspects to hold in the head are counted, and not named. */
function oneOf(targets: readonly number[]): string {
  return targets.length > MOST_LISTED ? `einer von ${targets.length} Höhlen` : or(targets);
}

/** "Sicher" means safe, so what is certain is "auf jeden Fall". */
function hazard(name: string, none: string, { known, suspected }: HazardNotes): string {
  const likeliest = numbersOf(suspected.slice(0, MOST_LISTED));
  if (known.length === 0 && likeliest.length === 0) return none;
  const certain = known.length > 0 ? [`auf jeden Fall in ${and(known)}`] : [];
  const perhaps = likeliest.length > 0 ? [`vielleicht in ${or(likeliest)}`] : [];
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
    : `${CLUE_NAMES[warning]} in ${and(witnesses)}`;
}

function hindsight(seen: Hindsight): string {
  switch (seen.kind) {
    case 'own-arrow':
      return 'An den Hinweisen lag es nicht, nur an der Flugbahn.';
    case 'placed':
      return `Das war zu ahnen: ${capital(theClue(seen.clue))} deutete auf ${seen.cave}.`;
    case 'sure-shot': {
      const warned = seen.clue ? `${capital(theClue(seen.clue))} hatte dich gewarnt. ` : '';
      return `${warned}Der Wumpus musste in ${oneOf(seen.targets)} sein: Ein Pfeil hätte genügt.`;
    }
    case 'safe-cave':
      return seen.clue
        ? `Das war zu vermeiden: ${capital(theClue(seen.clue))} hatte dich gewarnt, und ${seen.cave} war sicher.`
        : `Du hast geschossen, bevor klar war, wo er steckt. Höhle ${seen.cave} hättest du gefahrlos erkunden können.`;
    case 'forced':
      return `Das war einfach Pech: ${seen.clue ? `${capital(theClue(seen.clue))} ließ dir keine sichere Wahl` : 'Du musstest raten'}.`;
  }
}

export const wumpusCoach = {
  exitsAllSafe: (): Wording => 'Hier ist jeder Gang sicher.',
  exitsSafe: (safe): Wording =>
    `Von hier aus ${agree(safe, 'ist', 'sind')} nur ${and(safe)} garantiert sicher.`,
  exitsNoneSafe: (): Wording => 'Hier ist kein Gang garantiert sicher.',
  wumpusMayBe: (suspects): Wording => {
    const places = numbersOf(suspects).sort((a, b) => a - b);
    if (places.length > MOST_LISTED)
      return `Für den Wumpus kommen noch ${places.length} Höhlen infrage.`;
    return `Der Wumpus ist in Höhle ${or(places)}.`;
  },
  safeUnexplored: (safe): Wording =>
    safe.length === 0
      ? 'Jede unerforschte Höhle ist ein Risiko.'
      : `Sicher und unerforscht: ${and(safe.slice(0, MOST_LISTED))}.`,
  pitNotes: (notes): Wording => hazard('Gruben', 'Von Gruben noch keine Spur.', notes),
  batNotes: (notes): Wording => hazard('Fledermäuse', 'Von Fledermäusen noch keine Spur.', notes),
  explored: (visited, unexplored): Wording =>
    visited.length <= unexplored.length || unexplored.length === 0
      ? `Du warst schon in Höhle ${and(visited)}.`
      : `Du warst noch nicht in Höhle ${and(unexplored)}.`,

  noWayOut: (): Wording => 'Auf der Jagd gibt es nur einen Ausweg: den Wumpus erlegen.',
  notInTheHunt: (): Wording => 'So etwas gibt es nur im Labyrinth.',

  cluesSoFar: (clues): Wording =>
    clues.length === 0
      ? 'Bisher gab es keine Warnung.'
      : clues.map(({ warning, witnesses }) => `In ${and(witnesses)} hast du ${SENSED[warning]}.`),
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
  verdict: (assessment): Wording => {
    const { cave, verdict, visited } = assessment;
    switch (verdict) {
      case 'safe':
        return `Höhle ${cave} ist garantiert sicher${visited ? ', und du warst schon dort' : ''}.`;
      case 'dangerous':
        return `Höhle ${cave} ist auf jeden Fall gefährlich: Dort triffst du auf ${certainDangers(assessment)}.`;
      case 'risky': {
        const chances = dangersIn(assessment).map(
          ([name, chance], at) => `für ${name} ${at === 0 ? 'liegt ' : ''}bei ${odds(chance)}`,
        );
        return `Höhle ${cave} ist Glückssache. Das Risiko ${and(chances)}.`;
      }
    }
  },
  leadsTo: (exits): Wording => `Von dort geht es nach ${and(exits)}.`,

  hintedWinsApart: (): Wording => 'Ein Sieg mit Tipps wird getrennt gezählt.',
  askBlindShot: (first, further): Wording =>
    `Willst du in Höhle ${first} und noch ${count(further, CAVE)} weiter schießen?`,
  hindsight,
  whyWalk: (reason): Wording => {
    const { cave } = reason;
    switch (reason.kind) {
      case 'no-warnings':
        return `In ${reason.witness} gab es keine Warnung, also ist die Nachbarhöhle ${cave} sicher.`;
      case 'warning-absent':
        return ABSENT[reason.warning](reason.witness, cave);
      case 'ruled-out':
        return `Zusammen schließen deine Hinweise in ${cave} jede Gefahr aus.`;
      case 'sniff-again':
        return `Seit du in ${cave} warst, kann er weitergezogen sein. Schnuppere dort noch einmal.`;
      case 'get-in-range':
        return `Er ist in ${oneOf(reason.targets)}, und von ${cave} aus triffst du garantiert.`;
      case 'better-shot':
        return `Gewissheit gibt es jetzt nicht, aber von ${cave} aus schießt du am besten. ${gamble(reason)}`;
      case 'least-risk': {
        const risks = [
          ...(reason.death > 0 ? [`Die Lebensgefahr liegt bei ${odds(reason.death)}.`] : []),
          ...(reason.bats === 1 ? ['Fledermäuse werden dich verschleppen.'] : []),
          ...(reason.bats > 0 && reason.bats < 1
            ? [`Das Risiko für Fledermäuse liegt bei ${odds(reason.bats)}.`]
            : []),
        ];
        return [`Gewissheit gibt es jetzt nicht. Das kleinste Übel ist Höhle ${cave}.`, ...risks];
      }
    }
  },
  byWayOf: (route): Wording => `Der Weg führt über ${inOrder(route)}.`,
  lastArrow: (): Wording => 'Es ist dein letzter Pfeil: Geht er daneben, hast du verloren.',
  whyShoot: (reason): Wording => {
    switch (reason.kind) {
      case 'smells-meet':
        return `Du hast ihn in ${and(reason.witnesses)} gerochen, und nur ${reason.cave} grenzt an beide.`;
      case 'only-place':
        return `Nach deinen Hinweisen bleibt ihm nur ein Versteck: Höhle ${reason.cave}.`;
      case 'covers-all':
        return `Er ist in ${oneOf(reason.targets)}, und ein krummer Pfeil schafft es durch ${reason.targets.length === 2 ? 'beide' : 'alle'}.`;
      case 'best-chance':
        return `Gewissheit gibt es jetzt nicht, und ein Schuss ist deine beste Chance. ${gamble(reason)}`;
    }
  },
} satisfies SomeOf<WumpusMessages>;
