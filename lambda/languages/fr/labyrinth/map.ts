import type { LabyrinthMessages, MapEntry } from '../../../dialog/labyrinth/messages';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital } from '../../text';
import { names } from '../names';
import { distanceWords } from './words';

const SIGHTED: Readonly<Record<MapEntry['what'], string>> = {
  ...names.landmarks,
  start: 'le départ',
  'way-out': 'la sortie',
  otyugh: 'Otyughs',
  pit: 'gouffres',
  thief: 'voleurs',
  treasure: 'trésors',
  arrows: 'flèches',
};

function sighted({ what, places: distances, others }: MapEntry): string {
  const places = distances.map((distance) => distanceWords(distance) || 'ici');
  return `${capital(SIGHTED[what])} : ${[...places, ...(others > 0 ? [`et ${others} de plus`] : [])].join(' ; ')}.`;
}

export const labyrinthMap = {
  mapTitle: (): Wording => "Le labyrinthe jusqu'ici",
  revealedMapTitle: (): Wording => 'Le labyrinthe dévoilé',
  mapInWords: ({ row, rows, col, cols }, entries): Wording =>
    [
      `Depuis votre position, ligne ${row} sur ${rows}, colonne ${col} sur ${cols} :`,
      ...entries.map(sighted),
    ].join('\n'),
} satisfies SomeOf<LabyrinthMessages>;
