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
  player: 'vous',
  pit: 'gouffre',
  otyugh: 'Otyugh',
  beholder: 'Tyrannœil',
  thief: 'voleur',
  treasure: 'trésor',
  arrows: 'flèches',
  deadOtyugh: 'Otyugh mort',
  draft: "courant d'air",
  strongSmell: 'odeur forte',
  faintSmell: 'odeur légère',
  start: 'départ',
  wayOut: 'sortie',
  landmark: 'lieu-dit',
  cave: 'grotte',
  tunnel: 'tunnel',
  unexplored: 'inexploré',
};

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

export const labyrinthMap: Catalogue<LabyrinthMapMessages> = {
  mapTitle: (): Wording => "Le labyrinthe jusqu'ici",
  revealedMapTitle: (): Wording => 'Le labyrinthe dévoilé',
  mapInWords: ({ settings, position }, sightings): Wording =>
    [
      `Depuis votre position, ligne ${rowOf(settings, position) + 1} sur ${settings.rows}, colonne ${colOf(settings, position) + 1} sur ${settings.cols} :`,
      ...sightings.map(sighted),
    ].join('\n'),
  drawnMap: (known, revealed): Wording => {
    const drawing = textMap(known, revealed);
    const legend = (Object.keys(LEGEND) as (keyof typeof LEGEND)[])
      .filter((name) => drawing.includes(MAP_SYMBOLS[name]))
      .map((name) => [MAP_SYMBOLS[name], LEGEND[name]].join(' '));
    const wraps = Object.values(WRAP_SYMBOLS).filter((symbol) => drawing.includes(symbol));
    if (wraps.length > 0) legend.push(`${wraps.join('')} vers l'autre bord`);
    return `${drawing}\n\n${legend.join(', ')}`;
  },
};
