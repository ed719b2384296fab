import type { WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { ShotOdds } from '../../../games/wumpus/coach/advice';
import type { Clue, Hindsight } from '../../../games/wumpus/coach/hindsight';
import { MOST_LISTED } from '../../../games/wumpus/coach/notebook';
import type { Assessment, HazardNotes, Suspect } from '../../../games/wumpus/coach/notebook';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { and, caves, count, each, inOrder, NOUNS, numbers, odds, or } from '../words';

const ABSENT: Record<Warning, (witness: number, cave: number) => string> = {
  smell: (witness, cave) => `En la ${witness} no olía, así que el Wumpus no está en la ${cave}.`,
  draft: (witness, cave) =>
    `En la ${witness} no había corriente, así que la ${cave} no tiene pozo.`,
  bats: (witness, cave) =>
    `En la ${witness} no se oían murciélagos, así que no los hay en la ${cave}.`,
};

const WUMPUS = 'el Wumpus';

function dangersIn({ pit, wumpus, bats }: Assessment): [string, number][] {
  const dangers: [string, number][] = [
    ['un pozo', pit],
    [WUMPUS, wumpus],
    ['murciélagos', bats],
  ];
  return dangers.filter(([, chance]) => chance > 0);
}

function certainDangers(assessment: Assessment): string {
  const dangers = dangersIn(assessment);
  const certain = dangers.filter(([, chance]) => chance === 1);
  const told = (certain.length > 0 ? certain : dangers).map(
    ([name]) => `${name === WUMPUS ? 'está' : 'hay'} ${name}`,
  );
  return certain.length > 0 ? and(told) : or(told);
}

function gamble({ hit, eaten }: ShotOdds): string {
  const risk = eaten > 0 ? `; la de que te coma, de ${odds(eaten)}` : '';
  return `La probabilidad de acertar es de ${odds(hit)}${risk}.`;
}

const numbersOf = (suspects: readonly Suspect[]): number[] => suspects.map(({ cave }) => cave);

/** Too many suspects to hold in the head are counted, and not named. */
function oneOf(targets: readonly number[]): string {
  return targets.length > MOST_LISTED ? `una de ${targets.length} cuevas` : or(each(targets));
}

function hazard(name: string, { known, suspected }: HazardNotes): string {
  const likeliest = numbersOf(suspected.slice(0, MOST_LISTED));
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

function hindsight(seen: Hindsight): string {
  switch (seen.kind) {
    case 'own-arrow':
      return 'La culpa no fue de los avisos, sino de la ruta.';
    case 'placed':
      return `Podías haberte salvado: ${theClue(seen.clue)} señalaba a la ${seen.cave}.`;
    case 'sure-shot': {
      const warned = seen.clue ? `${capital(theClue(seen.clue))} te avisaba. ` : '';
      return `${warned}Tenía que estar en ${oneOf(seen.targets)}: bastaba una flecha.`;
    }
    case 'safe-cave':
      return seen.clue
        ? `Podías haberte salvado: ${theClue(seen.clue)} te avisaba, y la ${seen.cave} era segura.`
        : `Disparaste sin saber dónde estaba, y aún podías explorar la ${seen.cave} sin peligro.`;
    case 'forced':
      return `No fue culpa tuya: ${seen.clue ? `con ${theClue(seen.clue)}, ` : ''}solo quedaba arriesgarse.`;
  }
}

export const wumpusCoach = {
  exitsAllSafe: (): Wording => 'Aquí todas las salidas son seguras.',
  exitsSafe: (safe): Wording =>
    `De estas salidas, solo ${and(each(safe))} ${agree(safe, 'es segura', 'son seguras')} del todo.`,
  exitsNoneSafe: (): Wording => 'Aquí ninguna salida es segura del todo.',
  wumpusMayBe: (suspects): Wording => {
    const places = numbersOf(suspects).sort((a, b) => a - b);
    if (places.length > MOST_LISTED)
      return `Hay ${places.length} cuevas donde puede estar el Wumpus.`;
    return `El Wumpus está en ${places.length === 1 ? caves(places) : or(each(places))}.`;
  },
  safeUnexplored: (safe): Wording =>
    safe.length === 0
      ? 'Todas las cuevas sin explorar tienen su riesgo.'
      : `${agree(safe, 'Segura', 'Seguras')} y sin explorar: ${numbers(safe.slice(0, MOST_LISTED))}.`,
  pitNotes: (notes): Wording => hazard('pozos', notes),
  batNotes: (notes): Wording => hazard('murciélagos', notes),
  explored: (visited, unexplored): Wording =>
    visited.length <= unexplored.length || unexplored.length === 0
      ? `Has estado en ${caves(visited)}.`
      : `No has estado en ${caves(unexplored)}.`,

  noWayOut: (): Wording => 'De una cacería solo se sale cazando al Wumpus.',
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

  askAboutCave: (): Wording => 'Pregunta con un número, como «es segura la 12».',
  verdict: (assessment): Wording => {
    const { cave, verdict, visited } = assessment;
    switch (verdict) {
      case 'safe':
        return `La cueva ${cave} es segura, ${visited ? 'y ya has estado allí' : 'sin duda'}.`;
      case 'dangerous':
        return `La cueva ${cave} es peligrosa, sin duda: ahí ${certainDangers(assessment)}.`;
      case 'risky': {
        const chances = dangersIn(assessment).map(([name, chance]) => `${name}, ${odds(chance)}`);
        return `La cueva ${cave} es un riesgo. Probabilidades: ${chances.join('; ')}.`;
      }
    }
  },
  leadsTo: (exits): Wording => `Lleva a ${and(each(exits))}.`,

  hintedWinsApart: (): Wording => 'Las victorias con pistas cuentan aparte.',
  askBlindShot: (first, further): Wording =>
    `¿Disparas a la ${first}, y que siga ${count(further, NOUNS.cave)} más?`,
  hindsight,
  whyWalk: (reason): Wording => {
    const { cave } = reason;
    switch (reason.kind) {
      case 'no-warnings':
        return `En la ${reason.witness} no hay avisos, así que su vecina, la ${cave}, es segura.`;
      case 'warning-absent':
        return ABSENT[reason.warning](reason.witness, cave);
      case 'ruled-out':
        return `Atando cabos, en la ${cave} no puede haber ningún peligro.`;
      case 'sniff-again':
        return `Puede haberse movido desde que estuviste en la ${cave}: conviene olfatear allí otra vez.`;
      case 'get-in-range':
        return `Está en ${oneOf(reason.targets)}, y desde la ${cave} no puedes fallar.`;
      case 'better-shot':
        return `Ya no hay nada seguro, pero la ${cave} es el mejor lugar para disparar. ${gamble(reason)}`;
      case 'least-risk': {
        const risks = [
          ...(reason.death > 0 ? [`la probabilidad de morir es de ${odds(reason.death)}`] : []),
          ...(reason.bats === 1 ? ['te llevarán los murciélagos'] : []),
          ...(reason.bats > 0 && reason.bats < 1
            ? [`la probabilidad de murciélagos es de ${odds(reason.bats)}`]
            : []),
        ];
        return `Ya no hay nada seguro. El mal menor es la ${cave}: ${risks.join(', y ')}.`;
      }
    }
  },
  byWayOf: (route): Wording => `Se llega por ${inOrder(each(route))}.`,
  lastArrow: (): Wording => 'Es tu última flecha: si fallas, pierdes.',
  whyShoot: (reason): Wording => {
    switch (reason.kind) {
      case 'smells-meet':
        return `Olía en ${and(each(reason.witnesses))}, y solo la ${reason.cave} está junto a las dos.`;
      case 'only-place':
        return `Con lo que sabes, solo puede estar en la cueva ${reason.cave}.`;
      case 'covers-all':
        return `Está en ${oneOf(reason.targets)}, y una flecha torcida puede pasar por ${reason.targets.length === 2 ? 'las dos' : 'todas'}.`;
      case 'best-chance':
        return `Ya no hay nada seguro, y lo mejor es arriesgar una flecha. ${gamble(reason)}`;
    }
  },
} satisfies SomeOf<WumpusMessages>;
