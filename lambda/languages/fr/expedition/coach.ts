import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Purpose } from '../../../games/expedition/coach/advice';
import type { Assessment, Reason } from '../../../games/expedition/coach/reasons';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { names } from '../names';
import { and, caves, count, inCave, oneOf, or, theCave } from '../words';
import {
  clueIn,
  cluesIn,
  HAZARDS,
  NOISES,
  sensedIn,
  signalsIn,
  someSignals,
  THE_SIGNAL,
  theThing,
} from './words';

const KINDS: Readonly<Record<Warning, { one: string; many: string; noWarning: string }>> = {
  smell: { one: 'Wumpus', many: 'Wumpus', noWarning: 'aucune odeur' },
  draft: { one: 'gouffre', many: 'gouffres', noWarning: "aucun courant d'air" },
  bats: {
    one: 'nid de chauves-souris',
    many: 'nids de chauves-souris',
    noWarning: 'aucun bruit de chauves-souris',
  },
};

/** In the past tense, so that it serves for a hint and for a death alike. */
function because(reason: Reason): string {
  const { hazard, cave, at } = reason;
  const kind = KINDS[hazard];
  const warning = capital(THE_SIGNAL[hazard]);
  const [first = 0, second = 0] = at;
  switch (reason.kind) {
    case 'shown':
      return `Vous aviez déjà trouvé ${HAZARDS[hazard]} ${inCave(cave)}.`;
    case 'shown-clear':
      return `Vous saviez déjà qu'il n'y avait pas de ${kind.one} ${inCave(cave)}.`;
    case 'thing':
      return `Le ${NOISES[reason.thing]} ${inCave(and(at))} ne pouvait venir que de ${theCave(cave)}, et ${theThing(reason.thing)} ne loge jamais avec un danger.`;
    case 'riddle':
      return `Ses propres paroles excluaient ${theCave(cave)}.`;
    case 'all-quiet':
      return `La grotte ${first} était calme, et elle touche ${theCave(cave)}.`;
    case 'quiet':
      return `Il n'y avait ${kind.noWarning} dans ${theCave(first)}, qui touche ${theCave(cave)}.`;
    case 'common':
      return `${warning} ${inCave(and(at))} désignait chaque fois ${theCave(cave)}.`;
    case 'only-suspect':
      return reason.other === null
        ? `${warning} ${inCave(first)} ne pouvait venir que de ${theCave(cave)}.`
        : `${warning} ${inCave(first)} venait de ${theCave(Math.min(reason.other, cave))} ou de ${theCave(Math.max(reason.other, cave))}. ${capital(theCave(second))} touche aussi ${theCave(reason.other)}, et il n'y avait là ${kind.noWarning}. Restait ${theCave(cave)}.`;
    case 'counted': {
      const { placed, confined } = reason;
      const places = [...placed.map(String), ...(confined.length > 0 ? [or(confined)] : [])];
      return places.length === 1
        ? `Le seul ${kind.one} était forcément ${inCave(and(places))}.`
        : `Les ${kind.many} étaient forcément ${places.map(inCave).join(', et ')} : le compte était bon.`;
    }
    case 'suspect':
      return `${warning} ${inCave(first)} pouvait venir ${or(reason.suspects.map((suspect) => `de ${theCave(suspect)}`))}.`;
    case 'waterfall':
      return `La cascade ${inCave(first)} aurait couvert ${THE_SIGNAL[hazard]} venant de ${theCave(cave)}.`;
    case 'unsensed':
      return `Depuis votre tir, vous n'aviez flairé aucune voisine de ${theCave(cave)}.`;
  }
}

function verdictOn({ cave, verdict }: Assessment): string {
  if (verdict === 'safe') return `Donc ${theCave(cave)} est sûre.`;
  if (verdict === 'doubtful') return `Donc ${theCave(cave)} serait un pari.`;
  return `Donc ${theCave(cave)} cache ${HAZARDS[verdict]}.`;
}

const POINTERS: Readonly<Record<Purpose, { words: string; compares: boolean }>> = {
  shoot: { words: 'Vous en savez assez pour le trouver.', compares: true },
  'take-aim': { words: 'Vous en savez assez pour le trouver.', compares: true },
  ride: { words: 'Vous en savez assez pour trouver les chauves-souris.', compares: true },
  rescue: { words: 'Vous en savez assez pour le sauvetage.', compares: true },
  explore: { words: 'Il existe un passage sûr.', compares: true },
  sniff: { words: 'Un ancien indice est à vérifier.', compares: false },
  guess: { words: 'Les indices sont épuisés.', compares: false },
};

function advised(purpose: Purpose, cave: number): string {
  switch (purpose) {
    case 'shoot':
      return "C'est là qu'il se cache.";
    case 'take-aim':
      return `Il est ${inCave(cave)}, mais d'ici, vous ne pouvez pas le toucher.`;
    case 'ride':
      return 'Voilà votre taxi.';
    case 'explore':
      return `Donc ${theCave(cave)} est sûre.`;
    case 'rescue':
      return `Donc le sauvetage, c'est ${inCave(cave)}.`;
    case 'sniff':
      return `Retournez flairer ${inCave(cave)}.`;
    case 'guess':
      return `Rien n'est certain, mais ${theCave(cave)} en vaut une autre.`;
  }
}

/** "L'odeur en 4 désigne la 2 ou la 5." */
function pointsTo(note: CaveNote, one: string, many: string, orHere = false): string {
  const signals = signalsIn(note);
  return signals.length > 0
    ? `${capital(and(signals))} ${inCave(note.cave)} ${agree(signals, one, many)} ${oneOf(note.ahead)}${orHere ? ', ou celle-ci' : ''}.`
    : `${capital(clueIn(note))}, mène ${inCave(or(note.ahead))}.`;
}

export const expeditionCoach = {
  tutorQuiet: (): Wording =>
    "Depuis une grotte calme, tous les tunnels sont sûrs. Dites un numéro, ou dites « explore », et je vous mène jusqu'au prochain indice.",
  tutorSmell: (suspects): Wording =>
    `Il est ${inCave(or(suspects))}, mais une erreur serait fatale. Dites « explore », pour approcher par un autre côté.`,
  tutorElsewhere: (): Wording => 'Essayez un nouveau tunnel, ou dites « explore ».',
  tutorShoot: (cave, isSeeking): Wording =>
    isSeeking
      ? `Une fois la pendule sauvée, dites « tire ${inCave(cave)} » : ce tir termine le niveau.`
      : `Dites « tire ${inCave(cave)} ».`,
  tutorRescue: (hearsThing): Wording =>
    hearsThing
      ? "La pendule est dans une grotte voisine : il suffit d'y entrer pour la sauver. Essayez « explore »."
      : 'Pour la chercher, dites « explore ».',
  howToExplore: (): Wording =>
    "Dites « explore », et je prends les tunnels calmes pour vous, jusqu'au prochain indice.",
  oneClearsTheOther: (): Wording =>
    "Notez bien : juste une odeur, c'est qu'il n'y a pas de gouffre dans ces grottes. Juste un courant d'air, pas de Wumpus.",
  oneKindAtATime: (): Wording =>
    'Si ça fait beaucoup, prenez un danger à la fois : demandez « où est le Wumpus ».',
  recallIsFree: (): Wording =>
    "Inutile de tout retenir : dites « mes notes » quand vous voulez, c'est gratuit.",

  quietTunnelsLeft: (): Wording => 'Il reste des tunnels calmes : dites « explore ».',
  noQuietTunnel: (): Wording => 'Il ne reste aucun tunnel calme.',
  hazardsLeft: ({ wumpuses, pits, bats }): Wording => {
    const some = (amount: number, { one, many }: (typeof KINDS)[Warning]): string[] =>
      amount === 0 ? [] : [count(amount, one, many)];
    return `Ce niveau compte ${and([...some(wumpuses, KINDS.smell), ...some(pits, KINDS.draft), ...some(bats, KINDS.bats)])}.`;
  },
  openClues: (like, suspects, areThereOthers): Wording => {
    if (like.waterfall)
      return `Les cascades ne vous apprennent rien sur ${oneOf([...new Set(suspects.flat())])}.`;
    const just = areThereOthers && signalsIn(like).length === 1 ? 'juste ' : '';
    const sources = suspects.map((sourceCaves) => `de ${oneOf(sourceCaves)}`).join(' ; et encore ');
    return [`${capital(just + someSignals(like))}, venant ${sources}.`, { pause: 0.4 }];
  },
  riddleRecalled: (riddle): Wording => {
    if (riddle.kind === 'claims')
      return `D'après son énigme, son numéro est soit ${riddle.isOdd ? 'impair' : 'pair'}, soit plus grand que ${riddle.above}, mais pas les deux.`;
    const limits = [
      ...(riddle.above > 0 ? [`plus grand que ${riddle.above}`] : []),
      ...(riddle.below !== null ? [`plus petit que ${riddle.below}`] : []),
    ];
    return `D'après ses cris, son numéro est ${and(limits)}.`;
  },
  clueMeant: (note, orHere): Wording => pointsTo(note, 'désignait', 'désignaient', orHere),
  stillUnexplored: (): Wording => 'Voici ce qui reste à explorer.',
  looseEnd: (note): Wording => pointsTo(note, 'désigne', 'désignent'),
  nothingUnexplored: (): Wording => 'Vous avez pris tous les tunnels.',
  caveRecalled: (note): Wording => {
    const { cave, ahead, behind } = note;
    const ways = [
      ...(ahead.length > 0 ? [`mène ${inCave(and(ahead))}`] : []),
      ...(behind.length > 0 ? [`ramène ${inCave(and(behind))}`] : []),
    ];
    return `La grotte ${cave} ${sensedIn(note)}. Elle ${ways.join(', et ')}.`;
  },
  notYetEntered: (cave, beside): Wording =>
    beside.length === 0
      ? `Vous n'avez pas encore trouvé de tunnel vers ${theCave(cave)}.`
      : `Vous n'avez pas visité ${theCave(cave)}. Elle touche ${cluesIn(beside)}.`,
  neverSensed: (warning): Wording => `Vous n'avez encore remarqué ${KINDS[warning].noWarning}.`,
  cavesExplored: (visited, named): Wording => [
    `Vous avez visité ${caves(visited)}.`,
    ...named.map(
      ({ cave, landmark }) => `${capital(theCave(cave))}, c'est ${names.landmarks[landmark]}.`,
    ),
  ],
  beenThere: (cave): Wording => `Vous avez visité ${theCave(cave)} : elle est sûre.`,

  askJudge: (): Wording => 'Je fais le raisonnement pour vous, contre une étoile de ce niveau ?',
  costsAStar: (): Wording =>
    'Mon aide coûte une étoile à ce niveau, quel que soit le nombre de questions.',
  helpedByTakeBack: (): Wording =>
    "Vous avez eu un aperçu : ce niveau perd l'étoile du jeu sans aide.",
  howToRide: (): Wording =>
    'Pour voyager avec les chauves-souris, trouvez leur grotte, et entrez-y.',
  rescueFirst: (thing): Wording =>
    `Les indices trahissent déjà le Wumpus, mais ${theThing(thing)} d'abord.`,
  pointer: (purpose, isPlain): Wording => {
    const { words, compares } = POINTERS[purpose];
    return compares && !isPlain ? [words, 'Comparez ces grottes.'] : words;
  },
  countThem: (hazard, amount): Wording =>
    `Rappelez-vous : il y a seulement ${count(amount, KINDS[hazard].one, KINDS[hazard].many)}.`,
  hintAgain: (): Wording => 'Pour la réponse, redemandez « un conseil ».',
  because,
  caveVerdict: verdictOn,
  advised,
  saferWay: (cave, wasSafe): Wording =>
    `Pas besoin de deviner : ${wasSafe ? `${theCave(cave)} était sûre` : `il était forcément ${inCave(cave)}`}.`,
  nothingToHint: (): Wording =>
    "La prochaine fois, attendez que les indices ne laissent qu'une réponse.",
} satisfies SomeOf<ExpeditionMessages>;
