import type { LabyrinthMapMessages } from '../../dialog/labyrinth/messages';
import type { Sighting } from '../../games/labyrinth/coach/sightings';
import { colOf, rowOf } from '../../games/labyrinth/grid';
import { MAP_SYMBOLS, textMap, WRAP_SYMBOLS } from '../../screen/text-map';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { offsetWords } from './labyrinth-words';
import { names } from './names';
import { capital, count, NOUNS } from './words';

const LEGEND: Record<keyof typeof MAP_SYMBOLS, string> = {
  player: 'tú',
  pit: 'pozo',
  otyugh: 'Otyugh',
  beholder: 'Contemplador',
  thief: 'ladrón',
  treasure: 'tesoro',
  arrows: 'flechas',
  deadOtyugh: 'Otyugh muerto',
  draft: 'corriente',
  strongSmell: 'olor fuerte',
  faintSmell: 'olor leve',
  start: 'inicio',
  wayOut: 'salida',
  landmark: 'lugar con nombre',
  cave: 'cueva',
  tunnel: 'túnel',
  unexplored: 'sin explorar',
};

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

export const labyrinthMap: Catalogue<LabyrinthMapMessages> = {
  mapTitle: (): Wording => 'El laberinto hasta ahora',
  revealedMapTitle: (): Wording => 'Dónde estaba todo',
  mapInWords: ({ settings, position }, sightings): Wording =>
    [
      `Desde tu posición, en la fila ${rowOf(settings, position) + 1} de ${settings.rows} y la columna ${colOf(settings, position) + 1} de ${settings.cols}:`,
      ...sightings.map(sighted),
    ].join('\n'),
  drawnMap: (known, revealed): Wording => {
    const drawing = textMap(known, revealed);
    const legend = (Object.keys(LEGEND) as (keyof typeof LEGEND)[])
      .filter((name) => drawing.includes(MAP_SYMBOLS[name]))
      .map((name) => [MAP_SYMBOLS[name], LEGEND[name]].join(' '));
    const wraps = Object.values(WRAP_SYMBOLS).filter((symbol) => drawing.includes(symbol));
    if (wraps.length > 0) legend.push(`${wraps.join('')} sigue por el borde opuesto`);
    return `${drawing}\n\n${legend.join(', ')}`;
  },
};
