import type { ContestMessages } from '../../../dialog/contest/messages';
import type { Hunter } from '../../../dialog/state';
import type { Warning } from '../../../games/caves';
import type { Advice, Alibi } from '../../../games/contest/advice';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import type { Variants } from '../../text';
import { SENSED_AS, SIGNALS } from '../signals';
import { names } from '../names';
import { and, count, each, nor, NOUNS, or } from '../words';
import { LESSONS, TOPICS } from './rules';

const nameOf = (hunter: Hunter): string => names.hunters[hunter];
const gems = (amount: number): string => count(amount, NOUNS.gem);

const NOTICED: Readonly<Record<Warning, string>> = {
  smell: 'huele a Wumpus',
  draft: 'hay corriente de aire',
  bats: 'se oyen murciélagos',
};
const HAZARD_IS: Readonly<Record<Warning, string>> = {
  smell: 'El Wumpus está',
  draft: 'El pozo está',
  bats: 'Los murciélagos están',
};

const MISHAPS: Readonly<Record<Warning, (name: string) => Variants>> = {
  draft: (name) => [
    `${name} encuentra el pozo, y lo estudia a fondo. Todos a tirar de la cuerda.`,
    `¡El pozo! ${name} tarda en caer en la cuenta, pero no en caer. ¡Arriba!`,
    `${name} dice: aquí no hay ningún pozo. Pozo, pozo, contesta el eco. Toca ir de pesca.`,
    `Es el pozo. ${name} quiere que conste que bajó a investigar.`,
    `${name} va en cabeza, y luego de cabeza. Es el pozo. ¡Tiren de la cuerda!`,
    `Es el pozo. Sujetan a ${name} por el tobillo, tras una votación muy reñida.`,
  ],
  bats: (name) => [
    `¡Murciélagos! Pasean a ${name} por el techo, y piden la devolución.`,
    `¡Murciélagos! Cuelgan a ${name} boca abajo, hasta que ustedes dicen por favor.`,
    `¡Murciélagos! ${name} vuelve estrenando peinado.`,
  ],
  smell: (name) => [
    `¡El Wumpus! Prueba a ${name}, y pregunta qué más hay en el menú.`,
    `¡El Wumpus! Les devuelve a ${name}, con babas de regalo.`,
    `¡El Wumpus! ${name} dice: perdón, buscaba el baño, y sale corriendo.`,
  ],
};

function alibi(cave: number, { hazard, lackingIn, placedIn }: Alibi): string {
  return lackingIn === null
    ? `${HAZARD_IS[hazard]} sin duda en ${or(each(placedIn))}.`
    : `La ${lackingIn} da a la ${cave}, y allí no había ${SENSED_AS[hazard]}.`;
}

function advice(advised: Advice): Wording {
  switch (advised.kind) {
    case 'shoot':
      return `Solo la ${advised.cave} encaja con todo, así que «dispara a la ${advised.cave}».`;
    case 'quiet':
      return `Un túnel tranquilo siempre es seguro: prueba la ${advised.cave}.`;
    case 'clever':
      return [
        ...advised.alibis.map((reason) => alibi(advised.cave, reason)),
        `Así que la ${advised.cave} es segura.`,
      ];
    case 'pass':
      return `Puede estar en ${or(each(advised.suspects))}, así que yo pasaría.`;
  }
}

/** The party is "ustedes", which every Spanish locale understands, and no word gives a hunter a gender. */
export const contest: Catalogue<ContestMessages> = {
  welcome: (hunters): Wording => [
    `¡Un torneo! Decidan quién es quién: ${and(hunters.map(nameOf))}.`,
    { pause: 2.5 },
    'Exploran en grupo, y eligen cueva por turnos. Las cuevas seguras dan gemas, y cazar al Wumpus, también. Gana quien tenga más.',
  ],
  rematch: (): Wording => 'Revancha. Vacíen los bolsillos.',
  backToMatch: (round): Wording => `El torneo va por la ronda ${round}.`,
  roundBegins: (round, rounds, leader): Wording =>
    `Ronda ${round} de ${rounds}${round > 1 ? `, y esta vez empieza ${nameOf(leader)}` : ''}.`,
  lesson: (lesson): Wording => LESSONS[lesson],
  peeked: (): Wording => 'Eso ya lo vieron, así que en este turno nada vale más de una gema.',

  stepped: (cave, warnings, won, total): Wording => {
    const earned = `${capital(gems(won))}${total > won ? `, y llevas ${total}` : ''}.`;
    return [
      won > 1 ? `¡A salvo! ${earned}` : earned,
      warnings.length > 0
        ? `En la ${cave} ${and(warnings.map((kind) => NOTICED[kind]))}.`
        : `En la ${cave}, todo tranquilo.`,
    ];
  },
  mishap: (hunter, cave, hazard, variety): Wording => [
    `Cueva ${cave}.`,
    vary(variety, ...MISHAPS[hazard](nameOf(hunter))),
  ],
  missed: (hunter, cave, variety): Wording => [
    `Tiro fallido, en la ${cave}.`,
    vary(
      variety,
      `${nameOf(hunter)} deja malherida a una roca.`,
      `${nameOf(hunter)} le echa la culpa a la flecha.`,
      `${nameOf(hunter)} dice que era de advertencia.`,
      'A lo lejos, alguien enorme se aguanta la risa.',
    ),
  ],
  gemsLost: (lost, total): Wording =>
    lost === 0
      ? 'Por suerte, no tenías gemas que perder.'
      : `Pierdes ${gems(lost)}, y ${total === 0 ? 'no te queda ninguna' : `te quedas con ${total === 1 ? 'una' : total}`}.`,
  hit: (hunter, cave, won, variety): Wording => [
    `¡${nameOf(hunter)} acierta en la cueva ${cave}, y gana ${gems(won)}!`,
    vary(
      variety,
      'El Wumpus dice que todos contra uno no vale.',
      'El Wumpus se va a poner una queja.',
      'El Wumpus le reclama al árbitro.',
      'El Wumpus se va cojeando, y se lleva las galletas.',
    ),
  ],
  takesLead: (hunter): Wording => `${nameOf(hunter)} se pone en cabeza.`,
  scores: (scores): Wording => {
    const few = ['ninguna', 'una'];
    const rows = scores.map(({ hunter, gems: held }, at) =>
      at === 0
        ? `${nameOf(hunter)} ${held === 0 ? 'no tiene gemas' : `tiene ${gems(held)}`}`
        : `${nameOf(hunter)}, ${few[held] ?? held}`,
    );
    return `${rows.join('; ')}.`;
  },
  wins: (hunter, variety): Wording => [
    `¡Gana ${nameOf(hunter)}!`,
    vary(
      variety,
      'Al resto le toca cargar con las gemas.',
      'Al resto le toca lavar los platos.',
      'Procura no mencionarlo más de una vez por hora.',
    ),
  ],
  tie: (hunters): Wording =>
    `¡Empate entre ${and(hunters.map(nameOf))}! Le piden al Wumpus que decida. Lo piensa bien, y se come el trofeo.`,
  record: (hunter, wins): Wording => `${nameOf(hunter)} ha ganado ${count(wins, NOUNS.contest)}.`,

  quietTunnels: (caves): Wording =>
    `${agree(caves, 'Túnel tranquilo', 'Túneles tranquilos')} a ${or(each(caves))}.`,
  clues: (warnings, suspects): Wording =>
    `${capital(and(warnings.map((kind) => SIGNALS[kind])))} ${suspects.map((caves) => `desde ${or(each(caves))}`).join(', y ')}.`,
  found: (cave, hazard): Wording => `${HAZARD_IS[hazard]} en la ${cave}.`,
  notHis: (caves): Wording => `El Wumpus no está en ${nor(each(caves))}.`,

  askStep: (hunter): Wording => `${nameOf(hunter)}, ¿a qué cueva?`,
  askShot: (hunter): Wording => `${nameOf(hunter)}, ¿disparas o pasas?`,
  askTarget: (hunter): Wording => `${nameOf(hunter)}, ¿a qué cueva disparas?`,
  askMove: (hunter, isShot, cave): Wording =>
    `${nameOf(hunter)}, ¿${isShot ? 'disparas' : 'vamos'} a la cueva ${cave}?`,
  askNextRound: (round, isLast): Wording =>
    `¿Vamos con ${isLast ? 'la última ronda' : `la ronda ${round}`}?`,
  askRematch: (): Wording => '¿Jugamos la revancha?',
  askNewMatch: (players): Wording =>
    `Eso terminaría el torneo en curso. ¿Empiezo otro, para ${players}?`,
  exampleStep: (cave): Wording => `Di el número de una cueva, como «${cave}».`,
  exampleShot: (): Wording => 'Di «paso», o el número de la cueva a la que disparas.',
  helpPlaying: (): Wording =>
    'En tu turno, elige una cueva para llevar allí al grupo, o di «dispara» y un número. Después de avanzar, a veces puedes disparar, o decir «paso». También puedes pedir «el marcador», una «pista» o «las reglas».',
  helpBetweenRounds: (): Wording =>
    'Digan «sí» para jugar la siguiente ronda, o «no» para dejarlo por ahora.',
  helpFinished: (): Wording =>
    'Digan «sí» para la revancha, «no» para salir, o «vuelve a la cacería».',

  explored: (cave): Wording => `Ya estuvieron en la ${cave}.`,
  unheardOf: (cave): Wording => `Ningún túnel conocido lleva a la ${cave}.`,
  alreadyStepped: (): Wording => 'Solo se avanza una vez por turno.',
  mustMove: (): Wording => 'Tienes que elegir una cueva, o disparar.',
  notPlaying: (hunter): Wording => `${nameOf(hunter)} no juega en este torneo.`,
  helpChosen: (hunter, isOn): Wording =>
    isOn
      ? `En este torneo, pensaré en voz alta cuando le toque a ${nameOf(hunter)}.`
      : `${nameOf(hunter)} juega sin ayuda.`,
  advice,
  arrowsAplenty: (): Wording => 'El grupo tiene flechas de sobra.',

  rules: (topic): Wording => TOPICS[topic],
};
