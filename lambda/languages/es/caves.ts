import type { CaveMessages } from '../../dialog/caves/messages';
import type { Warning } from '../../games/caves';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { agree, capital, vary } from '../text';
import { and, caves, count, each, inOrder, nor, NOUNS, numbers } from './words';

const WARNINGS: Record<Warning, { plain: string; explained: string }> = {
  smell: { plain: 'Huele a Wumpus.', explained: 'Huele a Wumpus: está en una cueva vecina.' },
  draft: {
    plain: 'Sientes una corriente de aire.',
    explained: 'Sientes una corriente de aire: hay un pozo al lado.',
  },
  bats: {
    plain: 'Oyes murciélagos.',
    explained: 'Oyes murciélagos: viven en una cueva vecina.',
  },
};

const ORDINALS = ['primera', 'segunda', 'tercera', 'cuarta', 'quinta'];

export function shotAlong(path: readonly number[]): string {
  return path.length === 1 ? `a la cueva ${path[0]}` : `por ${inOrder(each(path))}`;
}

/** "Huele", "corriente" and "murciélagos" are signals: an ordinary turn uses them for nothing else. */
export const caveMessages: Catalogue<CaveMessages> = {
  inCave: (cave, brief): Wording => (brief ? `Cueva ${cave}.` : `Estás en la cueva ${cave}.`),
  landed: (cave): Wording => `Aterrizas en la cueva ${cave}.`,
  warning: (warning, explain): Wording => WARNINGS[warning][explain ? 'explained' : 'plain'],
  exits: (exits, brief): Wording => {
    if (exits.length === 1) return `El único túnel lleva a la ${exits[0]}.`;
    return brief ? `Salidas: ${numbers(exits)}.` : `Hay túneles a ${caves(exits)}.`;
  },
  askWhereTo: (): Wording => '¿Adónde vas?',
  askWhichCave: (): Wording => '¿A qué cueva?',
  askHowMany: (most): Wording =>
    `La flecha cruza hasta ${most} cuevas. ¿Cuántas quieres que cruce?`,
  askTarget: (): Wording => '¿A qué cueva disparas?',
  askPathCave: (index): Wording => `¿Cuál es la ${ORDINALS[index]} cueva?`,
  askShoot: (path): Wording => `¿Disparas ${shotAlong(path)}?`,
  askWalk: (route): Wording =>
    `¿Vamos ${route.length === 1 ? 'a' : 'hasta'} la cueva ${route.at(-1)}?`,
  askWalkAnyway: (): Wording => '¿Entras de todos modos?',
  moveOrShootOptions: (): Wording => 'Di el número de una cueva, «dispara» o «ayuda».',
  exampleMove: (exit): Wording => `Di, por ejemplo, «ve a la ${exit}» o «dispara a la ${exit}».`,
  exampleTarget: (canEnd): Wording =>
    canEnd
      ? 'Di el número de una cueva, «eso es todo» o «cancela».'
      : 'Di el número de una cueva, o di «cancela».',

  oneCaveAtATime: (): Wording => 'Solo puedes ir de cueva en cueva.',
  noSuchCave: (highest): Wording => `Esa cueva no existe: van del 1 al ${highest}.`,
  noTunnel: (cave): Wording => `Desde aquí no hay túnel a la ${cave}.`,
  alreadyHere: (cave): Wording => `Ya estás en la cueva ${cave}.`,
  nowhereBack: (): Wording => 'Todavía no hay adónde volver.',
  noWayBack: (cave): Wording => `No hay túnel de vuelta a la ${cave}.`,
  numbersNotDirections: (): Wording => 'Estos túneles van por números, no por direcciones.',
  route: (route, to): Wording =>
    `La cueva ${to} no está al lado, pero hay un camino seguro por ${inOrder(each(route))}.`,
  stoppedShort: (): Wording => 'Te detienes antes de llegar.',

  chooseATunnel: (): Wording => 'Aquí cada paso lo eliges tú.',
  untriedExits: (exits): Wording =>
    exits.length === 0
      ? 'Ya conoces todos los túneles de aquí.'
      : `Aún no has probado ${nor(each(exits))}.`,
  tunnelsFrom: (cave, exits): Wording => `La cueva ${cave} lleva a ${and(each(exits))}.`,
  tunnelsInto: (cave, from): Wording =>
    from.length === 0
      ? `No has estado en la cueva ${cave}, ni conoces ningún túnel que lleve allí.`
      : `No has estado en la cueva ${cave}. ${capital(and(each(from)))} ${agree(from, 'lleva', 'llevan')} allí.`,
  tunnelBetween: (from, to, exists): Wording =>
    `${exists ? 'Sí, hay un' : 'No hay'} túnel de la ${from} a la ${to}.`,
  tunnelUnknown: (one, other): Wording =>
    `No has estado en la ${one} ni en la ${other}, así que aún no lo sabes.`,

  howToShootNextDoor: (exit): Wording =>
    `Para disparar a una cueva vecina, di algo como «a la ${exit}».`,
  countOrCave: (amount): Wording =>
    `Una ruta de ${count(amount, NOUNS.cave)}. Si querías disparar a la cueva ${amount}, di «eso es todo».`,
  noCaveNamed: (): Wording => 'La flecha necesita una cueva a la que ir.',
  takenBack: (cave): Wording => `Entonces la ${cave} no.`,
  tooCrooked: (): Wording => 'Una flecha no puede dar media vuelta. Son torcidas, pero no tanto.',
  pathTooLong: (most): Wording => `Una flecha cruza ${most} cuevas como mucho.`,
  pathSoFar: (path): Wording => `De momento: ${path.join(', ')}.`,
  willStray: (cave): Wording =>
    `Desde aquí no hay túnel a la ${cave}, así que la flecha se desviará.`,
  willStrayLater: (from, to): Wording =>
    `No hay túnel de la ${from} a la ${to}, así que la flecha se desviará.`,
  comesHome: (): Wording => 'Cuidado: esa ruta vuelve a tu propia cueva.',
  aimedAtSelf: (cave): Wording =>
    `Cuidado: la ${cave} es tu propia cueva, así que la flecha se desviará, y puede darte a ti.`,
  walkNotShoot: (cave): Wording => `Bajas el arco. Si querías disparar, di «dispara a la ${cave}».`,
  toldDeadly: (cave, danger): Wording =>
    danger === 'pit' ? `En la cueva ${cave} hay un pozo.` : `El Wumpus está en la cueva ${cave}.`,
  moveOrAsk: (cave): Wording =>
    `¿Quieres ir allí? Di «ve a la ${cave}», o pregunta «¿es segura la ${cave}?».`,
  whichTwo: (): Wording => 'Dime las dos cuevas, como «dispara a la 9 y la 17».',
  noPathThroughBoth: (one, other): Wording =>
    `Con los túneles que conoces, una flecha no puede pasar por la ${one} y la ${other}. Acércate a una por otro lado, o di «pista».`,
  helpCounting: (): Wording =>
    'Estás apuntando. Dime por cuántas cuevas debe pasar la flecha, y te las pregunto una por una. Di «uno» para disparar a una cueva vecina, o «cancela» para bajar el arco.',
  helpAiming: (): Wording =>
    'Estás apuntando. Dime la siguiente cueva de la ruta de la flecha, o di «eso es todo» para que termine ahí. Con «cancela» bajas el arco.',
  helpConfirming: (): Wording =>
    'Te repito el disparo por si oí mal. Di «sí» para disparar, «no» para bajar el arco, o dime otra ruta.',
  bumpedAndEaten: (cave, variety): Wording => [
    `¡El Wumpus está en la cueva ${cave}!`,
    vary(
      variety,
      'Se despierta con hambre, y te come.',
      'Te come. Le encanta la comida a domicilio.',
      'Te come sin levantarse de la cama.',
    ),
  ],
  fell: (cave, variety): Wording => [
    `Caes a un pozo en la cueva ${cave}.`,
    vary(
      variety,
      'Lo bueno es que nunca tocarás fondo.',
      'Vas a tener mucho tiempo para pensarlo.',
      'Tu gozo, en un pozo.',
    ),
  ],
  noSpoilers: (): Wording => 'Eso es secreto mientras juegas. Prueba con «¿qué sabemos?».',
};
