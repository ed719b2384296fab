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
  player: 'du',
  pit: 'Grube',
  otyugh: 'Otyugh',
  beholder: 'Betrachter',
  thief: 'Dieb',
  treasure: 'Schätze',
  arrows: 'Pfeile',
  deadOtyugh: 'toter Otyugh',
  draft: 'Luftzug',
  strongSmell: 'starker Geruch',
  faintSmell: 'schwacher Geruch',
  start: 'Start',
  wayOut: 'Ausgang',
  landmark: 'besonderer Ort',
  cave: 'Höhle',
  tunnel: 'Gang',
  unexplored: 'unerforscht',
};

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

export const labyrinthMap: Catalogue<LabyrinthMapMessages> = {
  mapTitle: (): Wording => 'Das Labyrinth bisher',
  revealedMapTitle: (): Wording => 'Wo alles war',
  mapInWords: ({ settings, position }, sightings): Wording =>
    [
      `Von deinem Standort aus, in Reihe ${rowOf(settings, position) + 1} von ${settings.rows} und Spalte ${colOf(settings, position) + 1} von ${settings.cols}:`,
      ...sightings.map(sighted),
    ].join('\n'),
  drawnMap: (known, revealed): Wording => {
    const drawing = textMap(known, revealed);
    const legend = (Object.keys(LEGEND) as (keyof typeof LEGEND)[])
      .filter((name) => drawing.includes(MAP_SYMBOLS[name]))
      .map((name) => [MAP_SYMBOLS[name], LEGEND[name]].join(' '));
    const wraps = Object.values(WRAP_SYMBOLS).filter((symbol) => drawing.includes(symbol));
    if (wraps.length > 0) legend.push(`${wraps.join('')} führt über den Rand`);
    return `${drawing}\n\n${legend.join(', ')}`;
  },
};
