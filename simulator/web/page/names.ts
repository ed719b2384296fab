import type { NumericSetting, Settings } from '../../../lambda/games/labyrinth/settings';
import type { CaveSystem } from '../../../lambda/games/wumpus/systems';
import { count } from '../../../lambda/languages/en/words';

export const SYSTEM_NAMES: Readonly<Record<CaveSystem, string>> = {
  dodecahedron: 'Dodecahedron',
  mobius: 'Möbius strip',
  beads: 'String of beads',
  torus: 'Torus',
  dendrite: 'Dendrite',
  lattice: 'One-way lattice',
};

export const SETTING_NAMES: Readonly<Record<NumericSetting, string>> = {
  rows: 'Rows',
  cols: 'Columns',
  interconnectivity: 'Interconnectivity',
  otyughs: 'Otyughs',
  pits: 'Pits',
  thieves: 'Thieves',
  beholders: 'Beholders',
  treasure: 'Treasure %',
  arrows: 'Arrows %',
};

export function summaryOf(settings: Settings): string[] {
  return [
    `${settings.rows} × ${settings.cols}`,
    settings.wrapping ? 'wrapping' : 'no wrapping',
    `interconnectivity ${settings.interconnectivity}`,
    count(settings.otyughs, 'Otyugh'),
    count(settings.pits, 'pit'),
    count(settings.thieves, 'thief', 'thieves'),
    count(settings.beholders, 'Beholder'),
    `treasure ${settings.treasure}%`,
    `arrows ${settings.arrows}%`,
  ];
}
