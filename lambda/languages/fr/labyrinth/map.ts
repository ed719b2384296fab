import type { LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { Sighting } from '../../../games/labyrinth/coach/sightings';
import { colOf, rowOf } from '../../../games/labyrinth/grid';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital } from '../../text';
import { names } from '../names';
import { offsetWords } from './words';

const SIGHTED: Readonly<Record<Sighting['what'], string>> = {
  ...names.landmarks,
  start: 'le départ',
  'way-out': 'la sortie',
  otyugh: 'Otyughs',
  pit: 'gouffres',
  thief: 'voleurs',
  treasure: 'trésors',
  arrows: 'flèches',
};

function sighted({ what, offsets, others }: Sighting): string {
  const places = offsets.map((offset) => offsetWords(offset) || 'ici');
  return `${capital(SIGHTED[what])} : ${[...places, ...(others > 0 ? [`et ${others} de plus`] : [])].join(' ; ')}.`;
}

export const labyrinthMap = {
  mapTitle: (): Wording => "Le labyrinthe jusqu'ici",
  revealedMapTitle: (): Wording => 'Le labyrinthe dévoilé',
  mapInWords: ({ settings, position }, sightings): Wording =>
    [
      `Depuis votre position, ligne ${rowOf(settings, position) + 1} sur ${settings.rows}, colonne ${colOf(settings, position) + 1} sur ${settings.cols} :`,
      ...sightings.map(sighted),
    ].join('\n'),
} satisfies SomeOf<LabyrinthMessages>;
