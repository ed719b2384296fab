import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Purpose } from '../../../games/expedition/coach/advice';
import type { Assessment, Reason } from '../../../games/expedition/coach/reasons';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { names } from '../names';
import { PIT, ROOST, WUMPUS } from '../nouns';
import { and, caves, count, or, the } from '../words';
import type { Noun } from '../words';
import { cluesIn, HAZARDS, NOISES, sensedIn, signalsIn, THE_CLUE, theThing } from './words';

interface Kind {
  readonly noun: Noun;
  /** "Es gab …" */
  readonly none: string;
  /** The same for its warning. */
  readonly noClue: string;
}

const KINDS: Readonly<Record<Warning, Kind>> = {
  smell: { noun: WUMPUS, none: 'keinen Wumpus', noClue: 'keinen Geruch' },
  draft: { noun: PIT, none: 'keine Grube', noClue: 'keinen Luftzug' },
  bats: {
    noun: ROOST,
    none: 'keine Fledermäuse',
    noClue: 'keine Fledermäuse zu hören',
  },
};

/** In the past tense, so that it serves for a hint and for a death alike. */
function because(reason: Reason): string {
  const { hazard, cave, at } = reason;
  const { noun, none, noClue } = KINDS[hazard];
  const clue = capital(THE_CLUE[hazard]);
  const [first, second] = at;
  switch (reason.kind) {
    case 'shown':
      return `In Höhle ${cave} hattest du schon ${HAZARDS[hazard]} gefunden.`;
    case 'shown-clear':
      return `Du wusstest schon, dass es in der ${cave} ${none} gibt.`;
    case 'thing':
      return `Das ${NOISES[reason.thing]} in ${caves(at)} konnte nur aus der ${cave} kommen, und wo ${theThing(reason.thing, 'Nominativ')} ist, lauert nie Gefahr.`;
    case 'riddle':
      return `Seine eigenen Worte schlossen die ${cave} aus.`;
    case 'all-quiet':
      return `Höhle ${first} war ruhig und grenzt an ${cave}.`;
    case 'quiet':
      return `In Höhle ${first} gab es ${noClue}, und sie grenzt an ${cave}.`;
    case 'common':
      return `${clue} in ${caves(at)} deutete ${at.length > 2 ? 'jedes Mal' : 'beide Male'} auf die ${cave}.`;
    case 'only-suspect':
      return reason.other === null
        ? `${clue} in der ${first} konnte nur aus der ${cave} kommen.`
        : `${clue} in der ${first} kam aus der ${or([reason.other, cave].sort((a, b) => a - b))}. Auch Höhle ${second} grenzt an ${reason.other}, und dort gab es ${noClue}. Blieb also ${cave}.`;
    case 'counted': {
      const { placed, confined } = reason;
      const places = [...placed.map(String), ...(confined.length > 0 ? [or(confined)] : [])];
      return places.length === 1
        ? `${capital(the({ ...noun, one: `einzige ${noun.one}` }, 'Nominativ'))} musste in Höhle ${and(places)} sein.`
        : `Die ${noun.many} mussten in der ${places.join(' und in der ')} sein, und mehr gibt es nicht.`;
    }
    case 'suspect':
      return `${clue} in der ${first} konnte aus der ${or(reason.suspects)} kommen.`;
    case 'waterfall':
      return `Der Wasserfall in der ${first} hätte jede Warnung aus der ${cave} verschluckt.`;
    case 'unsensed':
      return `Seit deinem Treffer hattest du neben der ${cave} nicht mehr geschnuppert.`;
  }
}

function verdictOn({ cave, verdict }: Assessment): string {
  if (verdict === 'safe') return `Also ist ${cave} sicher.`;
  if (verdict === 'doubtful') return `Also wäre ${cave} Glückssache.`;
  return `Also gibt es in der ${cave} ${HAZARDS[verdict]}.`;
}

const POINTERS: Readonly<Record<Purpose, { text: string; compares: boolean }>> = {
  shoot: { text: 'Du weißt genug, um ihn zu finden.', compares: true },
  'take-aim': { text: 'Du weißt genug, um ihn zu finden.', compares: true },
  ride: { text: 'Du weißt genug, um die Fledermäuse zu finden.', compares: true },
  rescue: { text: 'Du weißt genug für die Rettung.', compares: true },
  explore: { text: 'Es gibt einen sicheren Weg.', compares: true },
  sniff: { text: 'Ein alter Hinweis muss überprüft werden.', compares: false },
  guess: { text: 'Die Hinweise sind ausgeschöpft.', compares: false },
};

function advised(purpose: Purpose, cave: number): string {
  switch (purpose) {
    case 'shoot':
      return 'Da steckt er.';
    case 'take-aim':
      return `Er ist in der ${cave}, aber von hier triffst du ihn nicht.`;
    case 'ride':
      return 'Dort geht dein Flug.';
    case 'explore':
      return `Also ist ${cave} sicher.`;
    case 'rescue':
      return `Also wartet in der ${cave} etwas auf seine Rettung.`;
    case 'sniff':
      return `Schnuppere noch einmal in der ${cave}.`;
    case 'guess':
      return `Gewissheit gibt es nicht, aber ${cave} ist so gut wie jede andere.`;
  }
}

export const expeditionCoach = {
  tutorQuiet: (): Wording =>
    'Aus einer ruhigen Höhle ist jeder Gang sicher. Nenn eine Nummer, oder sag „erkunden“, und ich führe dich zum nächsten Hinweis.',
  tutorSmell: (suspects): Wording =>
    `Er ist in der ${or(suspects)}, aber falsch geraten heißt gefressen. Sag „erkunden“ und pirsch dich von einer anderen Seite an.`,
  tutorElsewhere: (): Wording => 'Probier einen neuen Gang, oder sag „erkunden“.',
  tutorShoot: (cave, isSeeking): Wording =>
    isSeeking
      ? `Sag „schieß auf ${cave}“, sobald du die Uhr hast: Der Treffer beendet diese Ebene.`
      : `Sag „schieß auf ${cave}“.`,
  tutorRescue: (hearsThing): Wording =>
    hearsThing
      ? 'Die Uhr ist nebenan. Betrittst du ihre Höhle, ist sie gerettet. Sag „erkunden“.'
      : 'Um sie zu suchen, sag „erkunden“.',
  howToExplore: (): Wording =>
    'Sag „erkunden“, und ich führe dich durch die ruhigen Gänge bis zum nächsten Hinweis.',
  oneClearsTheOther: (): Wording =>
    'Merke: Nur Geruch heißt, in diesen Höhlen ist keine Grube. Nur Luftzug heißt, dort ist kein Wumpus.',
  oneKindAtATime: (): Wording =>
    'Ist dir das zu viel, dann eins nach dem anderen: Frag „wo ist der Wumpus“.',
  recallIsFree: (): Wording =>
    'Du musst dir nicht alles merken. Frag jederzeit „was weiß ich“, das kostet nichts.',

  quietTunnelsLeft: (): Wording => 'Es gibt noch mehr zu „erkunden“.',
  noQuietTunnel: (): Wording => 'Kein ruhiger Gang ist mehr übrig.',
  hazardsLeft: ({ wumpuses, pits, bats }): Wording => {
    const some = (amount: number, noun: Noun): string[] =>
      amount > 0 ? [count(amount, noun)] : [];
    return `Diese Ebene hat ${and([...some(wumpuses, WUMPUS), ...some(pits, PIT), ...some(bats, ROOST)])}.`;
  },
  openClues: (like, suspects, areThereOthers): Wording => {
    if (like.waterfall)
      return `Wasserfälle verraten nichts über ${caves([...new Set(suspects.flat())], 'Akkusativ')}.`;
    const sensed = signalsIn(like);
    const just: string = areThereOthers && sensed.length === 1 ? 'Nur ' : '';
    const sources = suspects.map((some) => `aus der ${or(some)}`).join('; und ');
    return [`${just}${and(sensed)}, ${sources}.`, { pause: 0.4 }];
  },
  riddleRecalled: (riddle): Wording => {
    if (riddle.kind === 'claims')
      return `Laut seinem Rätsel ist seine Nummer entweder ${riddle.isOdd ? 'ungerade' : 'gerade'} oder größer als ${riddle.above}, aber nicht beides.`;
    const limits = [
      ...(riddle.above > 0 ? [`größer als ${riddle.above}`] : []),
      ...(riddle.below !== null ? [`kleiner als ${riddle.below}`] : []),
    ];
    return `Laut seinen Rufen ist seine Nummer ${and(limits)}.`;
  },
  stillUnexplored: (): Wording => 'Das ist noch offen.',
  looseEnd: (note): Wording =>
    `In Höhle ${note.cave} ${sensedIn(note)}, dahinter ${agree(note.ahead, 'liegt', 'liegen')} ${and(note.ahead)}.`,
  nothingUnexplored: (): Wording => 'Du kennst schon jeden Gang.',
  caveRecalled: (note): Wording => {
    const { ahead, behind } = note;
    const ways = [
      ...(ahead.length > 0 ? [`weiter zur ${and(ahead)}`] : []),
      ...(behind.length > 0 ? [`zurück zur ${and(behind)}`] : []),
    ];
    return `In Höhle ${note.cave} ${sensedIn(note)}. Von dort geht es ${ways.join(', ')}.`;
  },
  notYetEntered: (cave, beside): Wording =>
    beside.length === 0
      ? `Du hast noch keinen Gang zur ${cave} gefunden.`
      : `In Höhle ${cave} warst du noch nicht. Sie grenzt an ${cluesIn(beside)}.`,
  neverSensed: (warning): Wording => `Bisher gab es ${KINDS[warning].noClue}.`,
  cavesExplored: (explored, named): Wording => [
    `Du warst schon in ${caves(explored)}.`,
    ...named.map(({ cave, landmark }) => `Höhle ${cave} ist ${names.landmarks[landmark]}.`),
  ],
  beenThere: (cave): Wording => `In Höhle ${cave} warst du schon, dort ist es also sicher.`,

  costsAStar: (): Wording =>
    'Meine Hilfe kostet auf dieser Ebene einen Stern, egal wie oft du fragst.',
  askJudge: (): Wording => 'Soll ich es für dich herausfinden, für einen Stern dieser Ebene?',
  helpedByTakeBack: (): Wording =>
    'Du weißt jetzt mehr, das kostet einen Stern dieser Ebene, wie ein Tipp.',
  howToRide: (): Wording => 'Um mit den Fledermäusen zu fliegen, finde ihre Höhle und geh hinein.',
  rescueFirst: (thing): Wording =>
    `Die Hinweise verraten den Wumpus schon, aber ${theThing(thing, 'Nominativ')} geht vor.`,
  pointer: (purpose, isPlain): Wording => {
    const { text, compares } = POINTERS[purpose];
    return compares && !isPlain ? `${text} Vergleich diese Höhlen.` : text;
  },
  countThem: (hazard, amount): Wording =>
    `Denk daran: Es gibt nur ${count(amount, KINDS[hazard].noun)}.`,
  hintAgain: (): Wording => 'Für die Lösung sag noch einmal „Tipp“.',
  because,
  caveVerdict: verdictOn,
  advised,
  saferWay: (cave, wasSafe): Wording =>
    wasSafe
      ? `Raten war nicht nötig: Höhle ${cave} war sicher.`
      : `Raten war nicht nötig: Er musste in der ${cave} sein.`,
  nothingToHint: (): Wording =>
    'Warte nächstes Mal, bis die Hinweise nur noch eine Antwort zulassen.',
} satisfies SomeOf<ExpeditionMessages>;
