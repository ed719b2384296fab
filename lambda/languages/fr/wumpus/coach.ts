import type { CaveDanger, Suspects, WumpusCoachMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { Clue } from '../../../games/wumpus/coach/hindsight';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { shotAlong } from '../caves';
import { and, caveCount, caves, inCave, odds, or, stepByStep, theCave } from '../words';

const ABSENT: Record<Warning, (witness: number, cave: number) => string> = {
  smell: (witness, cave) => `Pas d'odeur ${inCave(witness)}, donc pas de Wumpus ${inCave(cave)}.`,
  draft: (witness, cave) =>
    `Pas de courant d'air ${inCave(witness)}, donc pas de gouffre ${inCave(cave)}.`,
  bats: (witness, cave) =>
    `Pas de bruit de chauves-souris ${inCave(witness)}, donc il n'y en a pas ${inCave(cave)}.`,
};

const DANGERS: Record<CaveDanger, string> = {
  pit: 'un gouffre',
  wumpus: 'le Wumpus',
  bats: 'des chauves-souris',
};

const inOneOf = (suspects: Suspects): string =>
  typeof suspects === 'number' ? `dans une grotte parmi ${suspects}` : inCave(or(suspects));

function hazard(name: string, known: readonly number[], likeliest: readonly number[]): string {
  if (known.length === 0 && likeliest.length === 0) return `Aucun signe de ${name} pour l'instant.`;
  const certain = known.length > 0 ? [`à coup sûr ${inCave(and(known))}`] : [];
  const perhaps = likeliest.length > 0 ? [`peut-être ${inCave(or(likeliest))}`] : [];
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
    : `${CLUE_NAMES[warning]} ${inCave(and(witnesses))}`;
}

export const wumpusCoach: Catalogue<WumpusCoachMessages> = {
  exitsAllSafe: (): Wording => 'Ici, toutes les issues sont sûres.',
  exitsSafe: (safe): Wording =>
    `Parmi les issues, ${agree(safe, 'seule', 'seules')} ${caves(safe)} ${agree(safe, 'est garantie', 'sont garanties')} sans danger.`,
  exitsNoneSafe: (): Wording => "Ici, aucune issue n'est garantie.",
  wumpusMayBe: (suspects): Wording =>
    typeof suspects === 'number'
      ? `Le Wumpus a encore ${suspects} cachettes possibles.`
      : `Le Wumpus est ${agree(suspects, 'dans la grotte', 'en')} ${or(suspects)}.`,
  safeUnexplored: (safe): Wording =>
    safe.length === 0
      ? 'Toutes les grottes inexplorées sont risquées.'
      : `À explorer sans risque : ${and(safe)}.`,
  pitNotes: (known, likeliest): Wording => hazard('gouffres', known, likeliest),
  batNotes: (known, likeliest): Wording => hazard('chauves-souris', known, likeliest),
  beenIn: (visited): Wording => `Vous avez visité ${caves(visited)}.`,
  notBeenIn: (unexplored): Wording => `Il reste à visiter ${caves(unexplored)}.`,

  noWayOut: (): Wording => "On ne sort d'une chasse qu'en abattant le Wumpus.",
  notInTheHunt: (): Wording => 'Vous ne trouverez ça que dans le labyrinthe.',

  cluesSoFar: (clues): Wording =>
    clues.length === 0
      ? "Vous n'avez encore eu aucune alerte."
      : clues.map(
          ({ warning, witnesses }) => `Vous avez ${SENSED[warning]} ${inCave(and(witnesses))}.`,
        ),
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
  caveIsSafe: (cave, visited): Wording =>
    `La grotte ${cave} est sans danger${visited ? ", et vous l'avez déjà visitée" : ", c'est certain"}.`,
  caveIsDangerous: (cave, dangers, holdsAll): Wording =>
    `La grotte ${cave} est dangereuse, c'est certain : elle cache ${(holdsAll ? and : or)(dangers.map((danger) => DANGERS[danger]))}.`,
  caveIsAGamble: (cave, chances): Wording =>
    `La grotte ${cave} est un pari : ${and(chances.map((each) => `${odds(each.odds)} d'y trouver ${DANGERS[each.danger]}`))}.`,
  leadsTo: (exits): Wording => `Elle mène ${inCave(and(exits))}.`,

  hintedWinsApart: (): Wording => 'Avec un conseil, votre victoire comptera à part.',
  helpedByTakeBack: (): Wording =>
    'Vous avez eu un aperçu : une victoire comptera ici comme avec conseils.',
  shotWas: (path): Wording => `Il fallait tirer ${shotAlong(path)}.`,
  askBlindShot: (first, further): Wording =>
    `Vous tirez ${inCave(first)}, puis à travers ${caveCount(further)} de plus ?`,

  pathWasToBlame: (): Wording => "Les indices n'y sont pour rien : c'était le trajet.",
  cluePointedThere: (clue, cave): Wording =>
    `Un indice pouvait vous sauver : ${theClue(clue)} désignait ${theCave(cave)}.`,
  couldHaveMadeSure: (clue, suspects): Wording =>
    `${clue ? `${capital(theClue(clue))} donnait l'alerte, et vos` : 'Vos'} indices le plaçaient ${inOneOf(suspects)} : une seule flèche suffisait.`,
  couldHaveExplored: (clue, cave): Wording =>
    clue
      ? `Un indice pouvait vous sauver : ${theClue(clue)} donnait l'alerte, et ${theCave(cave)} était sûre.`
      : `Vous avez tiré avant de l'avoir repéré, alors que ${theCave(cave)} s'explorait sans risque.`,
  gambleWasForced: (clue): Wording =>
    `Aucun indice ne pouvait vous sauver : ${clue ? `${theClue(clue)} obligeait à` : 'il fallait'} tenter votre chance.`,

  noWarnings: (witness, cave): Wording =>
    `Aucune alerte ${inCave(witness)}, donc sa voisine, ${theCave(cave)}, est sûre.`,
  warningAbsent: (warning, witness, cave): Wording => ABSENT[warning](witness, cave),
  ruledOut: (cave): Wording => `Mis bout à bout, vos indices écartent tout danger ${inCave(cave)}.`,
  sniffAgain: (cave): Wording =>
    `Il a pu bouger depuis votre passage ${inCave(cave)} : retournez-y flairer.`,
  getInRange: (suspects, cave): Wording =>
    `Il est ${inOneOf(suspects)}, et depuis ${theCave(cave)}, impossible de le rater.`,
  betterShot: (cave): Wording =>
    `Plus rien n'est certain, mais ${theCave(cave)} est le meilleur poste de tir.`,
  leastRisk: (cave, death, bats): Wording => {
    const risks = [
      death && `${odds(death)} d'y rester`,
      bats === 'certain'
        ? 'un vol garanti avec les chauves-souris'
        : bats && `${odds(bats)} d'y trouver des chauves-souris`,
    ];
    return `Plus rien n'est certain. Le meilleur pari est ${theCave(cave)}, avec ${and(risks.filter((risk) => risk !== null))}.`;
  },
  byWayOf: (route): Wording => `Le chemin passe par ${stepByStep(route)}.`,
  lastArrow: (): Wording => "C'est votre dernière flèche : si vous ratez, c'est perdu.",
  smellsMeet: (witnesses, cave): Wording =>
    `Vous avez senti son odeur ${inCave(and(witnesses))}, et leur seule voisine commune est ${theCave(cave)}.`,
  onlyPlace: (cave): Wording => `Vos indices ne lui laissent qu'une cachette : la grotte ${cave}.`,
  coversAll: (suspects): Wording =>
    `Il est ${inOneOf(suspects)}, et une seule flèche tordue peut ${typeof suspects !== 'number' && suspects.length === 2 ? 'traverser les deux' : 'toutes les traverser'}.`,
  bestChance: (): Wording => "Plus rien n'est certain, et le meilleur pari est de tirer.",
  shotOdds: (hit, eaten): Wording =>
    `Vous avez ${odds(hit)} de le toucher${eaten ? `, et ${odds(eaten)} de vous faire dévorer` : ''}.`,
};
