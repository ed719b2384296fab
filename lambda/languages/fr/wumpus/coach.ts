import type { WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { ShotOdds } from '../../../games/wumpus/coach/advice';
import type { Clue, Hindsight } from '../../../games/wumpus/coach/hindsight';
import { MOST_LISTED } from '../../../games/wumpus/coach/notebook';
import type { Assessment, HazardNotes, Suspect } from '../../../games/wumpus/coach/notebook';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { and, caveCount, caves, odds, or, stepByStep } from '../words';

const ABSENT: Record<Warning, (witness: number, cave: number) => string> = {
  smell: (witness, cave) => `Pas d'odeur en ${witness}, donc pas de Wumpus en ${cave}.`,
  draft: (witness, cave) => `Pas de courant d'air en ${witness}, donc pas de gouffre en ${cave}.`,
  bats: (witness, cave) =>
    `Pas de bruit de chauves-souris en ${witness}, donc il n'y en a pas en ${cave}.`,
};

function dangersIn({ pit, wumpus, bats }: Assessment): [string, number][] {
  return Object.entries({
    'un gouffre': pit,
    'le Wumpus': wumpus,
    'des chauves-souris': bats,
  }).filter(([, chance]) => chance > 0);
}

function certainDangers(assessment: Assessment): string[] {
  const dangers = dangersIn(assessment);
  const certain = dangers.filter(([, chance]) => chance === 1);
  return certain.length > 0 ? certain.map(([name]) => name) : [or(dangers.map(([name]) => name))];
}

function gamble({ hit, eaten }: ShotOdds): string {
  const risk = eaten > 0 ? `, et ${odds(eaten)} de vous faire dévorer` : '';
  return `Vous avez ${odds(hit)} de le toucher${risk}.`;
}

const numbersOf = (suspects: readonly Suspect[]): number[] => suspects.map(({ cave }) => cave);

/** Too many suspects to hold in the head are counted, and not named. */
function inOneOf(targets: readonly number[]): string {
  return targets.length > MOST_LISTED
    ? `dans une grotte parmi ${targets.length}`
    : `en ${or(targets)}`;
}

function hazard(name: string, { known, suspected }: HazardNotes): string {
  const likeliest = numbersOf(suspected.slice(0, MOST_LISTED));
  if (known.length === 0 && likeliest.length === 0) return `Aucun signe de ${name} pour l'instant.`;
  const certain = known.length > 0 ? [`à coup sûr en ${and(known)}`] : [];
  const perhaps = likeliest.length > 0 ? [`peut-être en ${or(likeliest)}`] : [];
  return `${capital(name)} : ${[...certain, ...perhaps].join(', et ')}.`;
}

const SENSED: Record<Warning, string> = {
  smell: "senti l'odeur du Wumpus",
  draft: "senti un courant d'air",
  bats: 'entendu des chauves-souris',
};

/** Always singular, so that the verb after it needn't change. */
const CLUE_NAMES: Record<Warning, string> = {
  smell: "l'odeur",
  draft: "le courant d'air",
  bats: 'le bruit des chauves-souris',
};

function theClue({ warning, witnesses }: Clue): string {
  return witnesses.length === 0
    ? "l'ensemble de vos indices"
    : `${CLUE_NAMES[warning]} en ${and(witnesses)}`;
}

function hindsight(seen: Hindsight): string {
  switch (seen.kind) {
    case 'own-arrow':
      return "Les indices n'y sont pour rien : c'était le trajet.";
    case 'placed':
      return `Un indice pouvait vous sauver : ${theClue(seen.clue)} désignait la ${seen.cave}.`;
    case 'sure-shot': {
      const warned = seen.clue ? `${capital(theClue(seen.clue))} donnait l'alerte, et vos` : 'Vos';
      return `${warned} indices le plaçaient ${inOneOf(seen.targets)} : une seule flèche suffisait.`;
    }
    case 'safe-cave':
      return seen.clue
        ? `Un indice pouvait vous sauver : ${theClue(seen.clue)} donnait l'alerte, et la ${seen.cave} était sûre.`
        : `Vous avez tiré avant de l'avoir repéré, alors que la ${seen.cave} s'explorait sans risque.`;
    case 'forced':
      return `Aucun indice ne pouvait vous sauver : ${seen.clue ? `${theClue(seen.clue)} obligeait à` : 'il fallait'} tenter la chance.`;
  }
}

export const wumpusCoach = {
  exitsAllSafe: (): Wording => 'Ici, toutes les issues sont sûres.',
  exitsSafe: (safe): Wording =>
    `Parmi les issues, ${agree(safe, 'seule', 'seules')} ${caves(safe)} ${agree(safe, 'est sûre', 'sont sûres')}.`,
  exitsNoneSafe: (): Wording => "Ici, aucune issue n'est garantie.",
  wumpusMayBe: (suspects): Wording => {
    const places = numbersOf(suspects).sort((a, b) => a - b);
    if (places.length > MOST_LISTED)
      return `Le Wumpus a encore ${places.length} cachettes possibles.`;
    return `Le Wumpus est ${agree(places, 'dans la grotte', 'en')} ${or(places)}.`;
  },
  safeUnexplored: (safe): Wording =>
    safe.length === 0
      ? 'Toutes les grottes inexplorées sont risquées.'
      : `À explorer sans risque : ${and(safe.slice(0, MOST_LISTED))}.`,
  pitNotes: (notes): Wording => hazard('gouffres', notes),
  batNotes: (notes): Wording => hazard('chauves-souris', notes),
  explored: (visited, unexplored): Wording =>
    visited.length <= unexplored.length || unexplored.length === 0
      ? `Vous avez visité ${caves(visited)}.`
      : `Il reste à visiter ${caves(unexplored)}.`,

  noWayOut: (): Wording => "On ne sort d'une chasse qu'en abattant le Wumpus.",
  notInTheHunt: (): Wording => 'Vous ne trouverez ça que dans le labyrinthe.',

  cluesSoFar: (clues): Wording =>
    clues.length === 0
      ? "Vous n'avez encore eu aucune alerte."
      : clues.map(({ warning, witnesses }) => `Vous avez ${SENSED[warning]} en ${and(witnesses)}.`),
  recalled: (cave, warnings): Wording =>
    warnings.length === 0
      ? `Dans la grotte ${cave}, rien à signaler.`
      : `Dans la grotte ${cave}, vous avez ${and(warnings.map((warning) => SENSED[warning]))}.`,
  recalledRoost: (cave): Wording =>
    `Dans la grotte ${cave}, les chauves-souris vous ont fait décoller.`,
  neverStoodIn: (cave): Wording => `Vous n'avez pas mis les pieds dans la grotte ${cave}.`,
  sinceWoken: (): Wording => 'Il a pu bouger depuis.',
  noSuchPlace: (): Wording => 'Ces grottes ont des numéros, pas des noms.',
  noSuchClueYet: (): Wording => "Vous n'avez pas encore eu cette alerte.",
  noSafeWayTo: (places): Wording =>
    `Vous ne connaissez aucun chemin sûr vers la grotte ${or(places)}.`,

  askAboutCave: (): Wording => 'Précisez un numéro, par exemple « la 12 est-elle sûre ».',
  verdict: (assessment): Wording => {
    const { cave, verdict, visited } = assessment;
    switch (verdict) {
      case 'safe':
        return `La grotte ${cave} est sans danger${visited ? ", et vous l'avez déjà visitée" : ", c'est certain"}.`;
      case 'dangerous':
        return `La grotte ${cave} est dangereuse, c'est certain : elle cache ${and(certainDangers(assessment))}.`;
      case 'risky': {
        const chances = dangersIn(assessment).map(
          ([name, chance]) => `${odds(chance)} d'y trouver ${name}`,
        );
        return `La grotte ${cave} est un pari : ${and(chances)}.`;
      }
    }
  },
  leadsTo: (exits): Wording => `Elle mène en ${and(exits)}.`,

  hintedWinsApart: (): Wording => 'Avec un conseil, votre victoire comptera à part.',
  askBlindShot: (first, further): Wording =>
    `Vous tirez en ${first}, puis à travers ${caveCount(further)} de plus ?`,
  hindsight,
  whyWalk: (reason): Wording => {
    const { cave } = reason;
    switch (reason.kind) {
      case 'no-warnings':
        return `Aucune alerte en ${reason.witness}, donc sa voisine, la ${cave}, est sûre.`;
      case 'warning-absent':
        return ABSENT[reason.warning](reason.witness, cave);
      case 'ruled-out':
        return `Mis bout à bout, vos indices écartent tout danger en ${cave}.`;
      case 'sniff-again':
        return `Il a pu bouger depuis votre passage en ${cave} : retournez-y flairer.`;
      case 'get-in-range':
        return `Il est ${inOneOf(reason.targets)}, et depuis la ${cave}, impossible de le rater.`;
      case 'better-shot':
        return `Plus rien n'est certain, mais la ${cave} est le meilleur poste de tir. ${gamble(reason)}`;
      case 'least-risk': {
        const risks = [
          ...(reason.death > 0 ? [`${odds(reason.death)} d'y rester`] : []),
          ...(reason.bats === 1 ? ['un vol garanti avec les chauves-souris'] : []),
          ...(reason.bats > 0 && reason.bats < 1
            ? [`${odds(reason.bats)} d'y trouver des chauves-souris`]
            : []),
        ];
        return `Plus rien n'est certain. Le meilleur pari est la ${cave}, avec ${and(risks)}.`;
      }
    }
  },
  byWayOf: (route): Wording => `Le chemin passe par ${stepByStep(route)}.`,
  lastArrow: (): Wording => "C'est votre dernière flèche : si vous ratez, c'est perdu.",
  whyShoot: (reason): Wording => {
    switch (reason.kind) {
      case 'smells-meet':
        return `Vous avez senti son odeur en ${and(reason.witnesses)}, et leur seule voisine commune est la ${reason.cave}.`;
      case 'only-place':
        return `Vos indices ne lui laissent qu'une cachette : la grotte ${reason.cave}.`;
      case 'covers-all':
        return `Il est ${inOneOf(reason.targets)}, et une seule flèche tordue peut ${reason.targets.length === 2 ? 'traverser les deux' : 'toutes les traverser'}.`;
      case 'best-chance':
        return `Plus rien n'est certain, et le meilleur pari est de tirer. ${gamble(reason)}`;
    }
  },
} satisfies SomeOf<WumpusMessages>;
