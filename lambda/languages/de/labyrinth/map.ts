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
  start: 'der Start',
  'way-out': 'der Ausgang',
  otyugh: 'Otyughs',
  pit: 'Gruben',
  thief: 'Diebe',
  treasure: 'Schätze',
  arrows: 'Pfeile',
};

function sighted({ what, offsets, others }: Sighting): string {
  const places = offsets.map((offset) => offsetWords(offset) || 'hier');
  return `${capital(SIGHTED[what])}: ${[...places, ...(others > 0 ? [others === 1 ? 'und eine weitere Stelle' : `und ${others} weitere Stellen`] : [])].join('; ')}.`;
}

export const labyrinthMap = {
  mapTitle: (): Wording => 'Das Labyrinth bisher',
  revealedMapTitle: (): Wording => 'Wo alles war',
  mapInWords: ({ settings, position }, sightings): Wording =>
    [
      `Von deinem Standort aus, in Reihe ${rowOf(settings, position) + 1} von ${settings.rows} und Spalte ${colOf(settings, position) + 1} von ${settings.cols}:`,
      ...sightings.map(sighted),
    ].join('\n'),
} satisfies SomeOf<LabyrinthMessages>;
