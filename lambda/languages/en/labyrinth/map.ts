import type { LabyrinthMessages, MapEntry } from '../../../dialog/labyrinth/messages';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital } from '../../text';
import { names } from '../names';
import { distanceWords } from './words';

const SIGHTED: Readonly<Record<MapEntry['what'], string>> = {
  ...names.landmarks,
  start: 'the start',
  'way-out': 'the way out',
  otyugh: 'Otyughs',
  pit: 'pits',
  thief: 'thieves',
  treasure: 'treasure',
  arrows: 'arrows',
};

function sighted({ what, places: distances, others }: MapEntry): string {
  const places = distances.map((distance) => distanceWords(distance) || 'here');
  return `${capital(SIGHTED[what])}: ${[...places, ...(others > 0 ? [`and ${others} more`] : [])].join('; ')}.`;
}

export const labyrinthMap = {
  mapTitle: (): Wording => 'The labyrinth so far',
  revealedMapTitle: (): Wording => 'Where everything was',
  mapInWords: ({ row, rows, col, cols }, entries): Wording =>
    [
      `Seen from your place, in row ${row} of ${rows} and column ${col} of ${cols}:`,
      ...entries.map(sighted),
    ].join('\n'),
} satisfies SomeOf<LabyrinthMessages>;
