import type { CaveDanger, Suspects, WumpusCoachMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { Clue } from '../../../games/wumpus/coach/hindsight';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { shotAlong } from '../caves';
import { and, caves, count, each, inOrder, NOUNS, numbers, odds, or } from '../words';

const ABSENT: Record<Warning, (witness: number, cave: number) => string> = {
  smell: (witness, cave) => `En la ${witness} no olía, así que el Wumpus no está en la ${cave}.`,
  draft: (witness, cave) =>
    `En la ${witness} no había corriente, así que la ${cave} no tiene pozo.`,
  bats: (witness, cave) =>
    `En la ${witness} no se oían murciélagos, así que no los hay en la ${cave}.`,
};

const DANGERS: Record<CaveDanger, string> = {
  pit: 'un pozo',
  wumpus: 'el Wumpus',
  bats: 'murciélagos',
};

const thereIs = (danger: CaveDanger): string =>
  `${danger === 'wumpus' ? 'está' : 'hay'} ${DANGERS[danger]}`;

const thereBe = (danger: CaveDanger): string =>
  `${danger === 'wumpus' ? 'esté' : 'haya'} ${DANGERS[danger]}`;

const oneOf = (suspects: Suspects): string =>
  typeof suspects === 'number' ? `una de ${suspects} cuevas` : or(each(suspects));

function hazard(name: string, known: readonly number[], likeliest: readonly number[]): string {
  if (known.length === 0 && likeliest.length === 0) return `Aún no hay señales de ${name}.`;
  const certain = known.length > 0 ? [`sin duda en ${and(each(known))}`] : [];
  const perhaps = likeliest.length > 0 ? [`quizá en ${or(each(likeliest))}`] : [];
  return `${capital(name)}: ${[...certain, ...perhaps].join(', y ')}.`;
}

const SENSED: Record<Warning, string> = {
  smell: 'olía a Wumpus',
  draft: 'había corriente',
  bats: 'se oían murciélagos',
};

/** Each is singular, however many caves it was sensed in. */
const CLUE_NAMES: Record<Warning, string> = {
  smell: 'el olor',
  draft: 'la corriente',
  bats: 'el ruido de murciélagos',
};

function theClue({ warning, witnesses }: Clue): string {
  return witnesses.length === 0
    ? 'lo que sabías'
    : `${CLUE_NAMES[warning]} en ${and(each(witnesses))}`;
}

export const wumpusCoach: Catalogue<WumpusCoachMessages> = {
  exitsAllSafe: (): Wording => 'Aquí todas las salidas son seguras.',
  exitsSafe: (safe): Wording =>
    `De estas salidas, solo ${and(each(safe))} ${agree(safe, 'es segura', 'son seguras')} del todo.`,
  exitsNoneSafe: (): Wording => 'Aquí ninguna salida es segura del todo.',
  wumpusMayBe: (suspects): Wording =>
    typeof suspects === 'number'
      ? `Hay ${suspects} cuevas donde puede estar el Wumpus.`
      : `El Wumpus está en ${suspects.length === 1 ? caves(suspects) : or(each(suspects))}.`,
  safeUnexplored: (safe): Wording =>
    safe.length === 0
      ? 'Todas las cuevas sin explorar tienen su riesgo.'
      : `${agree(safe, 'Segura', 'Seguras')} y sin explorar: ${numbers(safe)}.`,
  pitNotes: (known, likeliest): Wording => hazard('pozos', known, likeliest),
  batNotes: (known, likeliest): Wording => hazard('murciélagos', known, likeliest),
  beenIn: (visited): Wording => `Has estado en ${caves(visited)}.`,
  notBeenIn: (unexplored): Wording => `No has estado en ${caves(unexplored)}.`,

  noWayOut: (): Wording => 'De una cacería solo se sale acabando con el Wumpus.',
  notInTheHunt: (): Wording => 'Eso solo lo encontrarás en el laberinto.',

  cluesSoFar: (clues): Wording =>
    clues.length === 0
      ? 'Aún no tienes ningún aviso que te oriente.'
      : clues.map(
          ({ warning, witnesses }) => `${capital(SENSED[warning])} en ${and(each(witnesses))}.`,
        ),
  recalled: (cave, warnings): Wording =>
    `En la cueva ${cave} ${and(warnings.map((warning) => SENSED[warning])) || 'no había ningún aviso'}.`,
  recalledRoost: (cave): Wording => `De la cueva ${cave} te sacaron los murciélagos.`,
  neverStoodIn: (cave): Wording => `No has pisado la cueva ${cave}.`,
  sinceWoken: (): Wording => 'Puede que se haya movido desde entonces.',
  noSuchPlace: (): Wording => 'Estas cuevas tienen número, no nombre.',
  noSuchClueYet: (): Wording => 'Aún no te has encontrado con ese aviso.',
  noSafeWayTo: (places): Wording => `No conoces un camino seguro a ${or(each(places))}.`,

  askAboutCave: (): Wording => 'Pregunta con un número, como «¿es segura la 12?».',
  caveIsSafe: (cave, visited): Wording =>
    `La cueva ${cave} es segura, ${visited ? 'y ya has estado allí' : 'sin duda'}.`,
  caveIsDangerous: (cave, dangers, holdsAll): Wording =>
    `La cueva ${cave} es peligrosa, sin duda: ahí ${(holdsAll ? and : or)(dangers.map(thereIs))}.`,
  caveIsAGamble: (cave, chances): Wording =>
    `La cueva ${cave} es un riesgo. La probabilidad ${chances.map(({ danger, odds: chance }, at) => `de que ${thereBe(danger)}${at === 0 ? ' es' : ','} de ${odds(chance)}`).join('; la ')}.`,
  leadsTo: (exits): Wording => `Lleva a ${and(each(exits))}.`,

  hintedWinsApart: (): Wording => 'Las victorias con pistas cuentan aparte.',
  helpedByTakeBack: (): Wording =>
    'Ya tienes ventaja, así que, si ganas, cuenta como victoria con pistas.',
  shotWas: (path): Wording => `Había que disparar ${shotAlong(path)}.`,
  askBlindShot: (first, further): Wording =>
    `¿Disparas a la ${first} y dejas que la flecha siga ${count(further, NOUNS.cave)} más?`,

  pathWasToBlame: (): Wording => 'La culpa no fue de los avisos, sino de la ruta.',
  cluePointedThere: (clue, cave): Wording =>
    `Podías haberte salvado: ${theClue(clue)} señalaba a la ${cave}.`,
  couldHaveMadeSure: (clue, suspects): Wording =>
    `${clue ? `${capital(theClue(clue))} te avisaba. ` : ''}Tenía que estar en ${oneOf(suspects)}: bastaba una flecha.`,
  couldHaveExplored: (clue, cave): Wording =>
    clue
      ? `Podías haberte salvado: ${theClue(clue)} te avisaba, y la ${cave} era segura.`
      : `Disparaste sin saber dónde estaba, y aún podías explorar la ${cave} sin peligro.`,
  gambleWasForced: (clue): Wording =>
    `No fue culpa tuya: ${clue ? `con ${theClue(clue)}, ` : ''}solo quedaba arriesgarse.`,

  noWarnings: (witness, cave): Wording =>
    `En la ${witness} no hay avisos, así que su vecina, la ${cave}, es segura.`,
  warningAbsent: (warning, witness, cave): Wording => ABSENT[warning](witness, cave),
  ruledOut: (cave): Wording => `Atando cabos, en la ${cave} no puede haber ningún peligro.`,
  sniffAgain: (cave): Wording =>
    `Puede haberse movido desde que estuviste en la ${cave}: conviene olfatear allí otra vez.`,
  getInRange: (suspects, cave): Wording =>
    `Está en ${oneOf(suspects)}, y desde la ${cave} no puedes fallar.`,
  betterShot: (cave): Wording =>
    `Ya no hay nada seguro, pero la ${cave} es el mejor lugar para disparar.`,
  leastRisk: (cave, death, bats): Wording => {
    const risks = [
      death && `la probabilidad de morir es de ${odds(death)}`,
      bats === 'certain'
        ? 'te llevarán los murciélagos'
        : bats && `la probabilidad de que haya murciélagos es de ${odds(bats)}`,
    ];
    return `Ya no hay nada seguro. El mal menor es la ${cave}: ${risks.filter((risk) => risk !== null).join(', y ')}.`;
  },
  byWayOf: (route): Wording => `Se llega por ${inOrder(each(route))}.`,
  lastArrow: (): Wording => 'Es tu última flecha: si fallas, pierdes.',
  smellsMeet: (witnesses, cave): Wording =>
    `Olía en ${and(each(witnesses))}, y solo la ${cave} está junto a las dos.`,
  onlyPlace: (cave): Wording => `Con lo que sabes, solo puede estar en la cueva ${cave}.`,
  coversAll: (suspects): Wording =>
    `Está en ${oneOf(suspects)}, y una flecha torcida puede pasar por ${typeof suspects !== 'number' && suspects.length === 2 ? 'las dos' : 'todas'}.`,
  bestChance: (): Wording => 'Ya no hay nada seguro, y lo mejor es arriesgar una flecha.',
  shotOdds: (hit, eaten): Wording =>
    `La probabilidad de acertar es de ${odds(hit)}${eaten ? `; la de que te coma, de ${odds(eaten)}` : ''}.`,
};
