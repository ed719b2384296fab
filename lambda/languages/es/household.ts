import type { HouseholdMessages } from '../../dialog/household-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { names } from './names';
import { and, count, NOUNS } from './words';

const { hunters } = names;

export const household: Catalogue<HouseholdMessages> = {
  playingAs: (hunter): Wording => `Juegas como ${hunters[hunter]}.`,
  hunterChosen: (hunter, isNew): Wording =>
    isNew
      ? `Te doy la bienvenida, ${hunters[hunter]}. Tienes tus propias partidas y estadísticas.`
      : `Hola, ${hunters[hunter]}.`,
  aboutHunters: (): Wording =>
    'Aquí caben cuatro cazadores, cada cual con sus partidas, y el primero es Zorro. Para competir, di «juguemos juntos».',
  noNames: (): Wording => 'No guardo nombres. Elige un cazador, y tus partidas serán solo tuyas.',
  askWho: (): Wording => '¿Eres Zorro, Lechuza, Tejón o Liebre?',
  exampleHunter: (): Wording => 'Di, por ejemplo, «soy Lechuza».',
  cannotSwitch: (): Wording =>
    'Ahora mismo no puedo poner a salvo estas partidas, así que no puedo cambiar de cazador.',

  standings: (rows): Wording =>
    rows.length === 0
      ? 'Nadie ha ganado todavía estrellas ni torneos.'
      : rows.map(({ hunter, stars, contests }) => {
          const won = [
            ...(stars > 0 ? [count(stars, NOUNS.star)] : []),
            ...(contests > 0 ? [count(contests, NOUNS.contest)] : []),
          ];
          return `${hunters[hunter]} ha ganado ${and(won)}.`;
        }),

  erasesEveryHunter: (): Wording =>
    'Eso incluye a todos los cazadores. Si no es lo que quieres, di «borra solo lo mío».',
  askAfresh: (hunter): Wording =>
    `¿Borro las partidas, las estadísticas y los ajustes de ${hunters[hunter]}, y de nadie más?`,
  onlyYourOwn: (named): Wording =>
    `Eso solo puede pedirlo ${hunters[named]}. Primero di «soy ${hunters[named]}».`,
  startedAfresh: (hunter): Wording => `${hunters[hunter]} empieza de cero.`,

  askHowMany: (): Wording => '¿Cuántas personas juegan: dos, tres o cuatro?',
  examplePlayers: (): Wording => 'Di un número, como «3», o di «cancela».',
  twoToFour: (): Wording =>
    'En un torneo juegan de dos a cuatro. Si son más, hagan equipos. Para jugar a solas, di «vuelve a la cacería».',
};
