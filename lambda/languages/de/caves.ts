import type { CaveMessages } from '../../dialog/caves/messages';
import type { Warning } from '../../games/caves';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { agree, vary } from '../text';
import { withNumbersInWords } from './number-words';
import { and, caves, inOrder } from './words';

const WARNINGS: Record<Warning, { plain: string; explained: string }> = {
  smell: {
    plain: 'Du riechst den Wumpus.',
    explained: 'Du riechst den Wumpus: Er ist in einer Nachbarhöhle.',
  },
  draft: {
    plain: 'Du spürst einen Luftzug.',
    explained: 'Du spürst einen Luftzug: In einer Nachbarhöhle ist eine Grube.',
  },
  bats: {
    plain: 'Du hörst Fledermäuse.',
    explained: 'Du hörst Fledermäuse: Sie hängen gleich nebenan.',
  },
};

const ORDINALS = ['erste', 'zweite', 'dritte', 'vierte', 'fünfte'];

export function shotAlong(path: readonly number[]): string {
  return path.length === 1 ? `in Höhle ${path[0]}` : `durch ${inOrder(path)}`;
}

/** "Riechen", "Geruch", "Luftzug" and "Fledermäuse" are signals, and used for nothing else. */
export const caveMessages = withNumbersInWords<Catalogue<CaveMessages>>({
  inCave: (cave, brief): Wording => (brief ? `Höhle ${cave}.` : `Du bist in Höhle ${cave}.`),
  landed: (cave): Wording => `Du landest in Höhle ${cave}.`,
  warning: (warning, explain): Wording => WARNINGS[warning][explain ? 'explained' : 'plain'],
  exits: (exits, brief): Wording => {
    if (exits.length === 1) return `Der einzige Gang führt zu ${caves(exits)}.`;
    return brief ? `Gänge zur ${and(exits)}.` : `Gänge führen zu ${caves(exits)}.`;
  },
  askWhereTo: (): Wording => 'Wohin?',
  askWhichCave: (): Wording => 'Welche Höhle?',
  askHowMany: (most): Wording =>
    `Der Pfeil schafft bis zu ${most} Höhlen. Durch wie viele soll er fliegen?`,
  askTarget: (): Wording => 'In welche Höhle?',
  askPathCave: (index): Wording => `Welche ist die ${ORDINALS[index]} Höhle?`,
  askShoot: (path): Wording => `Willst du ${shotAlong(path)} schießen?`,
  askWalk: (route): Wording =>
    `Willst du ${route.length === 1 ? 'in' : 'bis zur'} Höhle ${route.at(-1)} gehen?`,
  askWalkAnyway: (): Wording => 'Willst du trotzdem hineingehen?',
  moveOrShootOptions: (): Wording => 'Nenn eine Höhle, oder sag „schießen“ oder „Hilfe“.',
  exampleMove: (exit): Wording =>
    `Sag zum Beispiel „geh in die ${exit}“ oder „schieß auf ${exit}“.`,
  exampleTarget: (canEnd): Wording =>
    canEnd
      ? 'Nenn eine Höhle, oder sag „fertig“ oder „abbrechen“.'
      : 'Nenn eine Höhle, oder sag „abbrechen“.',

  oneCaveAtATime: (): Wording => 'Du kannst immer nur eine Höhle weit gehen.',
  noSuchCave: (highest): Wording =>
    `Diese Höhle gibt es nicht. Die Nummern gehen von 1 bis ${highest}.`,
  noTunnel: (cave): Wording => `Von hier führt kein Gang zur ${cave}.`,
  alreadyHere: (cave): Wording => `Du bist schon in Höhle ${cave}.`,
  nowhereBack: (): Wording => 'Noch gibt es keinen Weg zurück.',
  noWayBack: (cave): Wording => `Kein Gang führt zurück zur ${cave}.`,
  numbersNotDirections: (): Wording => 'Hier geht es nach Nummern, nicht nach Himmelsrichtungen.',
  route: (route, to): Wording =>
    `Höhle ${to} liegt nicht nebenan, aber ein sicherer Weg führt über die ${inOrder(route)}.`,
  stoppedShort: (): Wording => 'Du bleibst vorher stehen.',

  chooseATunnel: (): Wording => 'Hier wählst du jeden Schritt selbst.',
  untriedExits: (exits): Wording =>
    exits.length === 0
      ? 'Hier kennst du schon jeden Gang.'
      : `In ${caves(exits)} warst du noch nicht.`,
  tunnelsFrom: (cave, exits): Wording => `Von Höhle ${cave} geht es zur ${and(exits)}.`,
  tunnelsInto: (cave, from): Wording =>
    from.length === 0
      ? `In Höhle ${cave} warst du noch nicht, und du kennst keinen Gang dorthin.`
      : `In Höhle ${cave} warst du noch nicht. Von ${caves(from)} ${agree(from, 'führt ein Gang', 'führen Gänge')} dorthin.`,
  tunnelBetween: (from, to, exists): Wording =>
    exists
      ? `Ja, von der ${from} führt ein Gang zur ${to}.`
      : `Von Höhle ${from} führt kein Gang zur ${to}.`,
  tunnelUnknown: (one, other): Wording =>
    `Das weißt du noch nicht: Du warst weder in der ${one} noch in der ${other}.`,

  howToShootNextDoor: (exit): Wording =>
    `Für einen Schuss nach nebenan sag zum Beispiel „in die ${exit}“.`,
  countOrCave: (count): Wording =>
    `Also durch ${count} Höhlen. Falls du Höhle ${count} gemeint hast, sag „fertig“.`,
  noCaveNamed: (): Wording => 'Der Pfeil braucht noch ein Ziel.',
  takenBack: (cave): Wording => `Also nicht Höhle ${cave}.`,
  tooCrooked: (): Wording =>
    'Ein Pfeil kann nicht auf der Stelle umkehren. So krumm ist er auch wieder nicht.',
  pathTooLong: (most): Wording => `Ein Pfeil fliegt höchstens durch ${most} Höhlen.`,
  pathSoFar: (path): Wording => `Bisher: ${path.join(', ')}.`,
  willStray: (cave): Wording =>
    `Von hier führt kein Gang zur ${cave}, der Pfeil wird sich also verirren.`,
  willStrayLater: (from, to): Wording =>
    `Von Höhle ${from} führt kein Gang zur ${to}, der Pfeil wird sich also verirren.`,
  comesHome: (): Wording => 'Vorsicht: Diese Flugbahn führt zurück in deine eigene Höhle.',
  aimedAtSelf: (cave): Wording =>
    `Vorsicht: In Höhle ${cave} stehst du selbst. Der Pfeil wird sich verirren und kann dich treffen.`,
  walkNotShoot: (cave): Wording =>
    `Du senkst den Bogen. Falls du schießen wolltest, sag „schieß auf ${cave}“.`,
  toldDeadly: (cave, danger): Wording =>
    `In Höhle ${cave} ist ${danger === 'pit' ? 'eine Grube' : 'der Wumpus'}.`,
  moveOrAsk: (cave): Wording =>
    `Willst du dorthin? Dann sag „geh in die ${cave}“. Oder frag: „ist die ${cave} sicher“.`,
  whichTwo: (): Wording => 'Nenn beide Höhlen, etwa „schieß auf 9 und 17“.',
  noPathThroughBoth: (one, other): Wording =>
    `Über die Gänge, die du kennst, erreicht kein Pfeil beide Höhlen, ${one} und ${other}. Pirsch dich von einer anderen Seite an, oder sag „Tipp“.`,
  helpCounting: (): Wording =>
    'Du zielst gerade. Sag, durch wie viele Höhlen der Pfeil fliegen soll, dann frage ich sie einzeln ab. Mit „1“ schießt du nach nebenan, mit „abbrechen“ senkst du den Bogen.',
  helpAiming: (): Wording =>
    'Du zielst gerade. Nenn die nächste Höhle der Flugbahn, oder sag „fertig“, wenn sie hier enden soll. Mit „abbrechen“ senkst du den Bogen.',
  helpConfirming: (): Wording =>
    'Ich frage nach, falls ich mich verhört habe. Mit „ja“ schießt du, mit „nein“ senkst du den Bogen. Oder nenn eine andere Flugbahn.',
  bumpedAndEaten: (cave, variety): Wording => [
    `In Höhle ${cave} liegt der Wumpus!`,
    vary(
      variety,
      'Er wacht hungrig auf und frisst dich.',
      'Er frisst dich. Er liebt Frühstück im Bett.',
      'Er frisst dich, ohne dafür aufzustehen.',
    ),
  ],
  fell: (cave, variety): Wording => [
    `In Höhle ${cave} stürzt du in eine Grube.`,
    vary(
      variety,
      'Eine bodenlose Frechheit.',
      'Du hast jetzt viel Zeit, darüber nachzudenken.',
      'Dabei hattest du sie nicht einmal selbst gegraben.',
    ),
  ],
  noSpoilers: (): Wording => 'Das bleibt geheim, solange du spielst. Frag lieber: „was weiß ich“.',
});
