import type { DailyResult, WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { CaveSystem } from '../../../games/wumpus/systems';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, vary } from '../../text';
import { shotAlong } from '../caves';
import { names, theSystem } from '../names';
import { and, caves, count, each, NOUNS, or, remaining } from '../words';
import { wumpusRecord } from './record';
import { howItEnded } from './result';
import { TOPICS } from './rules';

const SYSTEMS = Object.keys(names.systems) as CaveSystem[];

const SYSTEM_TRAITS: Record<CaveSystem, string> = {
  dodecahedron: 'El dodecaedro es el clásico: todas sus cuevas se parecen.',
  mobius:
    'La cinta de Moebius es un anillo largo, estrecho y retorcido, y dos pozos pueden cortar el paso.',
  beads:
    'El collar de cuentas es un círculo de pequeños grupos de cuevas, con un solo túnel entre grupo y grupo.',
  torus: 'El toroide es un panal con forma de salvavidas, lleno de rodeos posibles.',
  dendrite: 'La dendrita se ramifica como un árbol, y está llena de callejones sin salida.',
  lattice: 'En la red de sentido único, ningún túnel te deja volver por donde viniste.',
};

const BARE_WARNINGS: Record<Warning, string> = {
  smell: 'Mal olor.',
  draft: 'Aire.',
  bats: 'Murciélagos.',
};

function dailyResult({ number, ...result }: DailyResult): string {
  const { par } = result;
  const target = par === null ? '' : ` El objetivo era de ${count(par, NOUNS.turn)}.`;
  return `Cueva del día número ${number}: ${howItEnded(result)}.${target}`;
}

const placesOf = (list: readonly number[]): string => and(each(list)) || 'ninguna cueva';

export const wumpus: Catalogue<WumpusMessages> = {
  ...wumpusRecord,
  rules: (topic): Wording => TOPICS[topic],

  welcome: (arrows): Wording =>
    `Empieza la Cacería del Wumpus. La bestia duerme en estas cuevas, y tú tienes ${count(arrows, NOUNS.arrow)}. Si huele, está al lado; una corriente delata un pozo.`,
  moreToPlay: (): Wording => 'Para más juegos, di «menú».',
  goal: (arrows): Wording =>
    `El Wumpus duerme en estas cuevas, y tú tienes ${count(arrows, NOUNS.arrow)}.`,
  firstSteps: (): Wording => 'Di un número para moverte, o di «dispara».',
  welcomeBack: (arrows): Wording =>
    `Hola de nuevo. Sigue la cacería, y ${remaining(arrows, NOUNS.arrow)}.`,
  backToHunt: (): Wording => 'Volvemos a la cacería.',
  newHunt: (variety): Wording =>
    vary(
      variety,
      'Empieza otra cacería.',
      'Antorcha nueva, cacería nueva.',
      'Vamos con otra cacería.',
    ),
  newHuntIn: (system): Wording => `Empieza otra cacería, en ${theSystem(system)}.`,
  sameCaves: (): Wording =>
    'Todo vuelve a estar como al principio. Esta partida es solo de práctica.',
  todaysCave: (par): Wording =>
    par === null
      ? 'Esta es la cueva del día.'
      : `Esta es la cueva del día, la misma para todos. Al moverte o pedir una pista empieza el único intento que puntúa. El objetivo es lograrlo en ${count(par, NOUNS.turn)}, y no hace falta adivinar.`,
  todaysCaveAgain: (): Wording =>
    'Hoy ya jugaste el intento que puntúa, así que este es solo de práctica.',
  earlierDaily: (counts): Wording =>
    counts
      ? 'Sigues en tu última cueva del día, que aún cuenta si la terminas hoy.'
      : 'Sigues en la cueva de un día pasado, que ya no cuenta para tu racha.',
  dailyResult,
  dailyCardTitle: (): Wording => 'Cacería del Wumpus: cueva del día',
  dailyTooLate: (): Wording => 'Ese día ya quedó atrás, así que no suma a tu racha.',
  systemTrait: (system): Wording => SYSTEM_TRAITS[system],
  systems: (): Wording =>
    `Hay seis: ${and(SYSTEMS.map(theSystem))}. Para conocer uno y probarlo, di, por ejemplo, «juega en el toroide».`,
  unknownSystem: (): Wording => 'No conozco ese mapa.',

  huntSettings: (system, classic): Wording =>
    `Juegas en ${theSystem(system)}, con ${classic ? 'las reglas clásicas' : 'inicio tranquilo'}.`,
  huntRulesChosen: (classic): Wording =>
    classic
      ? 'Reglas clásicas: como en 1973, puedes empezar junto a cualquier peligro. Para quitarlas, di «inicio tranquilo».'
      : 'Inicio tranquilo: cada cacería empieza en una cueva sin avisos.',
  cavesShifted: (system, harder): Wording =>
    `Vamos con un mapa más ${harder ? 'difícil' : 'fácil'}. ${SYSTEM_TRAITS[system]}`,
  fromNextHunt: (): Wording => 'Será a partir de la próxima cacería.',
  hardestHunt: (): Wording =>
    'No hay cacería más difícil. Si buscas problemas nuevos, di «expedición».',
  easiestHunt: (): Wording =>
    'No hay cacería más fácil, pero si dices «pista», te guío. Para mapas más pequeños, di «expedición».',

  bareCave: (cave): Wording => `${cave}.`,
  bareClues: (warnings, exits): Wording => [
    ...warnings.map((warning) => BARE_WARNINGS[warning]),
    `${agree(exits, 'Salida', 'Salidas')} ${exits.join(', ')}.`,
  ],
  askNextInHunt: (): Wording => '¿Adónde?',
  askSameCaves: (): Wording => '¿Lo intentas otra vez en las mismas cuevas?',
  askNewHunt: (): Wording => '¿Otra cacería?',
  dailyAtStake: (streak): Wording =>
    `Es tu único intento que puntúa en la cueva del día${streak > 0 ? `, y te juegas tu racha de ${count(streak, NOUNS.day)}` : ''}.`,
  huntWasLost: (): Wording => 'Perdiste tu última cacería.',
  askAbandonHunt: (): Wording => 'Eso terminaría la cacería en curso. ¿La abandonas?',

  strayed: ({ from, wanted, flew }): Wording =>
    `No hay túnel de la ${from} a la ${wanted}, así que la flecha se desvía ${shotAlong(flew)}.`,
  missed: (variety): Wording =>
    vary(
      variety,
      'Fallas. El ruido despierta al Wumpus.',
      'Fallas, y el Wumpus abre un ojo.',
      'Fallas. Hieres de gravedad a una pared, y despiertas al Wumpus.',
    ),
  mayHaveMoved: (): Wording => 'Puede que se haya movido.',
  hit: (cave, variety): Wording =>
    vary(
      variety,
      `Un aullido en la cueva ${cave}, y algo muy pesado se desploma.`,
      `Tu flecha lo alcanza en la cueva ${cave}. Por fin se puede respirar.`,
      `Un rugido en la cueva ${cave}, y después, silencio.`,
    ),
  won: (): Wording => '¡Acabaste con el Wumpus! ¡Victoria!',
  kill: (clean, explain): Wording => {
    if (clean)
      return explain ? 'Un tiro limpio: con lo que sabías, no podías fallar.' : 'Un tiro limpio.';
    return explain ? 'Eso sí, un tiro de suerte: podías haber fallado.' : 'Un tiro de suerte.';
  },
  shotSelf: (variety): Wording =>
    vary(
      variety,
      'La flecha da la vuelta y te alcanza por la espalda. Puntería no te falta.',
      'La flecha vuelve y te da de lleno. El Wumpus siente vergüenza ajena.',
    ),
  pounced: (variety): Wording =>
    vary(
      variety,
      'Entra en tu cueva arrastrando las patas, y te come.',
      'Viene a quejarse del ruido y, ya que está, te come.',
    ),
  outOfArrows: (variety): Wording =>
    vary(
      variety,
      'Era tu última flecha. El Wumpus va poniendo la mesa.',
      'Era tu última flecha, y él lo sabe.',
    ),
  bumpedAndSpared: (cave): Wording =>
    `¡Tropiezas con el Wumpus en la cueva ${cave}! Resopla, y se va refunfuñando.`,
  carried: (roost): Wording => `¡Los murciélagos de la cueva ${roost} te llevan volando!`,
  carriedOn: (roosts): Wording =>
    `Te sueltan entre los murciélagos de ${caves(roosts)}, y a volar otra vez.`,
  wumpusWas: (cave): Wording => `El Wumpus estaba en la cueva ${cave}.`,
  wumpusMoved: (began, between, ended): Wording =>
    `El Wumpus empezó en la cueva ${began}${between.length > 0 ? `, pasó por ${placesOf(between)}` : ''} y acabó ${ended === began ? 'de nuevo ' : ''}en la ${ended}.`,
  hazardsWere: (pits, bats): Wording =>
    `${agree(pits, 'El pozo estaba', 'Los pozos estaban')} en ${placesOf(pits)}, y los murciélagos, en ${placesOf(bats)}.`,

  helpExploring: (exits, example): Wording =>
    `Encuentra al Wumpus por el olor, y dispárale. Para moverte, di ${or(exits)}. Para disparar, di «dispara a la ${example}». También puedes decir «¿dónde estoy?», «¿qué sabemos?», «pista», «espera», «reglas», «nueva partida» o, para los otros juegos, «menú».`,
  helpLost: (): Wording =>
    'Di «sí» para repetir con todo en el mismo lugar, o «no» para saber dónde estaba cada cosa. También puedes decir «nueva partida».',
  helpFinished: (): Wording =>
    'Di «sí» para otra cacería, o «no» para salir. También puedes decir «las mismas cuevas», «cueva del día», «¿qué mapas hay?», «mis estadísticas» o, para los otros juegos, «menú».',
};
