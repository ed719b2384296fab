import type { LabyrinthMessages, MapEntry } from '../../../dialog/labyrinth/messages';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital } from '../../text';
import { names } from '../names';
import { count, NOUNS } from '../words';
import { distanceWords } from './words';

const SIGHTED: Readonly<Record<MapEntry['what'], string>> = {
  ...names.landmarks,
  start: 'el inicio',
  'way-out': 'la salida',
  otyugh: 'Otyughs',
  pit: 'pozos',
  thief: 'ladrones',
  treasure: 'tesoro',
  arrows: 'flechas',
};

function sighted({ what, places: distances, others }: MapEntry): string {
  const places = distances.map((distance) => distanceWords(distance) || 'aquí');
  const rest = others > 0 ? [`y en ${count(others, NOUNS.place)} más`] : [];
  return `${capital(SIGHTED[what])}: ${[...places, ...rest].join('; ')}.`;
}

export const labyrinthMap = {
  mapTitle: (): Wording => 'El laberinto hasta ahora',
  revealedMapTitle: (): Wording => 'Dónde estaba todo',
  mapInWords: ({ row, rows, col, cols }, entries): Wording =>
    [
      `Desde tu posición, en la fila ${row} de ${rows} y la columna ${col} de ${cols}:`,
      ...entries.map(sighted),
    ].join('\n'),
} satisfies SomeOf<LabyrinthMessages>;
