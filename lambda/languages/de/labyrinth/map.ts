import type { LabyrinthMessages, MapEntry } from '../../../dialog/labyrinth/messages';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital } from '../../text';
import { names } from '../names';
import { distanceWords } from './words';

const SIGHTED: Readonly<Record<MapEntry['what'], string>> = {
  ...names.landmarks,
  start: 'der Start',
  'way-out': 'der Ausgang',
  otyugh: 'Otyughs',
  pit: 'Gruben',
  thief: 'Diebe',
  treasure: 'Schätze',
  arrows: 'Pfeile',
};

function sighted({ what, places: distances, others }: MapEntry): string {
  const places = distances.map((distance) => distanceWords(distance) || 'hier');
  return `${capital(SIGHTED[what])}: ${[...places, ...(others > 0 ? [others === 1 ? 'und eine weitere Stelle' : `und ${others} weitere Stellen`] : [])].join('; ')}.`;
}

export const labyrinthMap = {
  mapTitle: (): Wording => 'Das Labyrinth bisher',
  revealedMapTitle: (): Wording => 'Wo alles war',
  mapInWords: ({ row, rows, col, cols }, entries): Wording =>
    [
      `Von deinem Standort aus, in Reihe ${row} von ${rows} und Spalte ${col} von ${cols}:`,
      ...entries.map(sighted),
    ].join('\n'),
} satisfies SomeOf<LabyrinthMessages>;
