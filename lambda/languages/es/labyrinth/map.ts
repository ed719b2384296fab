import type { LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { Sighting } from '../../../games/labyrinth/coach/sightings';
import { colOf, rowOf } from '../../../games/labyrinth/grid';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital } from '../../text';
import { names } from '../names';
import { count, NOUNS } from '../words';
import { offsetWords } from './words';

const SIGHTED: Readonly<Record<Sighting['what'], string>> = {
  ...names.landmarks,
  start: 'el inicio',
  'way-out': 'la salida',
  otyugh: 'Otyughs',
  pit: 'pozos',
  thief: 'ladrones',
  treasure: 'tesoro',
  arrows: 'flechas',
};

function sighted({ what, offsets, others }: Sighting): string {
  const places = offsets.map((offset) => offsetWords(offset) || 'aquí');
  const rest = others > 0 ? [`y en ${count(others, NOUNS.place)} más`] : [];
  return `${capital(SIGHTED[what])}: ${[...places, ...rest].join('; ')}.`;
}

export const labyrinthMap = {
  mapTitle: (): Wording => 'El laberinto hasta ahora',
  revealedMapTitle: (): Wording => 'Dónde estaba todo',
  mapInWords: ({ settings, position }, sightings): Wording =>
    [
      `Desde tu posición, en la fila ${rowOf(settings, position) + 1} de ${settings.rows} y la columna ${colOf(settings, position) + 1} de ${settings.cols}:`,
      ...sightings.map(sighted),
    ].join('\n'),
} satisfies SomeOf<LabyrinthMessages>;
