import type { LabyrinthMapMessages } from '../../dialog/labyrinth/messages';
import type { Sighting } from '../../games/labyrinth/coach/sightings';
import { colOf, rowOf } from '../../games/labyrinth/grid';
import { MAP_SYMBOLS, textMap, WRAP_SYMBOLS } from '../../screen/text-map';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { offsetWords } from './labyrinth-words';
import { names } from './names';
import { capital } from './words';

const LEGEND: Record<keyof typeof MAP_SYMBOLS, string> = {
  player: 'you',
  pit: 'pit',
  otyugh: 'Otyugh',
  beholder: 'Beholder',
  thief: 'thief',
  treasure: 'treasure',
  arrows: 'arrows',
  deadOtyugh: 'dead Otyugh',
  draft: 'draft',
  strongSmell: 'strong smell',
  faintSmell: 'faint smell',
  start: 'start',
  wayOut: 'way out',
  landmark: 'landmark',
  cave: 'cave',
  tunnel: 'tunnel',
  unexplored: 'unexplored',
};

const SIGHTED: Readonly<Record<Sighting['what'], string>> = {
  ...names.landmarks,
  start: 'the start',
  'way-out': 'the way out',
  otyugh: 'Otyughs',
  pit: 'pits',
  thief: 'thieves',
  treasure: 'treasure',
  arrows: 'arrows',
};

function sighted({ what, offsets, others }: Sighting): string {
  const places = offsets.map((offset) => offsetWords(offset) || 'here');
  return `${capital(SIGHTED[what])}: ${[...places, ...(others > 0 ? [`and ${others} more`] : [])].join('; ')}.`;
}

export const labyrinthMap: Catalogue<LabyrinthMapMessages> = {
  mapTitle: (): Wording => 'The labyrinth so far',
  revealedMapTitle: (): Wording => 'Where everything was',
  mapInWords: ({ settings, position }, sightings): Wording =>
    [
      `Seen from your place, in row ${rowOf(settings, position) + 1} of ${settings.rows} and column ${colOf(settings, position) + 1} of ${settings.cols}:`,
      ...sightings.map(sighted),
    ].join('\n'),
  drawnMap: (known, revealed): Wording => {
    const drawing = textMap(known, revealed);
    const legend = (Object.keys(LEGEND) as (keyof typeof LEGEND)[])
      .filter((name) => drawing.includes(MAP_SYMBOLS[name]))
      .map((name) => [MAP_SYMBOLS[name], LEGEND[name]].join(' '));
    const wraps = Object.values(WRAP_SYMBOLS).filter((symbol) => drawing.includes(symbol));
    if (wraps.length > 0) legend.push(`${wraps.join('')} wraps round`);
    return `${drawing}\n\n${legend.join(', ')}`;
  },
};
