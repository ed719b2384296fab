import type {
  DungeonPart,
  LabyrinthMessages,
  WhichDungeon,
} from '../../../dialog/labyrinth/messages';
import type { Adjustment } from '../../../games/labyrinth/adjust-settings';
import type { NumericSetting } from '../../../games/labyrinth/settings';
import type { Settings } from '../../../games/labyrinth/state';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { and, count, NOUNS } from '../words';
import type { Noun } from '../words';

// Every number here is followed by what it counts, so that no two run together when spoken.

const SUBJECTS: Readonly<Record<WhichDungeon, string>> = {
  this: 'Esta mazmorra',
  next: 'Tu próxima mazmorra',
};

const sizeOf = ({ rows, cols }: Settings): string =>
  `${count(rows, NOUNS.row)} y ${count(cols, NOUNS.column)}`;

const ifAny = (amount: number, noun: Noun): string[] => (amount > 0 ? [count(amount, noun)] : []);

const monstersOf = ({ otyughs, beholders }: Settings): string[] => [
  count(otyughs, NOUNS.otyugh),
  ...ifAny(beholders, NOUNS.beholder),
];

const NO_ROOM: Readonly<Record<Adjustment, string>> = {
  bigger: 'No hay mazmorras más grandes.',
  smaller: 'No hay mazmorras más pequeñas.',
  'more-monsters': 'No caben más monstruos. Prueba con «hazla más grande».',
  'fewer-monsters': 'Siempre hay un Otyugh vigilando la salida, y es el único monstruo que queda.',
  'more-pits': 'No caben más pozos. Prueba con «hazla más grande».',
  'fewer-pits': 'Ya no queda ningún pozo.',
  'more-treasure': 'Ya hay tesoro en todas las cuevas.',
};

const PARTS: Readonly<Record<DungeonPart, (settings: Settings) => string>> = {
  size: (settings) => `tiene ${sizeOf(settings)}`,
  monsters: (settings) => `tiene ${and(monstersOf(settings))}`,
  pits: ({ pits }) => (pits === 0 ? 'no tiene pozos' : `tiene ${count(pits, NOUNS.pit)}`),
  treasure: ({ treasure }) => `tiene tesoro en el ${treasure} por ciento de sus cuevas`,
};

function settingName(setting: NumericSetting): string {
  const isShare = setting === 'treasure' || setting === 'arrows';
  const name = names.settings[setting];
  return `El ${isShare ? 'porcentaje' : 'número'} de ${setting === 'otyughs' || setting === 'beholders' ? name : name.toLowerCase()}`;
}

export const labyrinthSettings = {
  dungeonSettings: (settings, which): Wording => {
    const { interconnectivity, wrapping, pits, thieves, treasure, arrows } = settings;
    const dangers = [
      ...monstersOf(settings),
      ...ifAny(pits, NOUNS.pit),
      ...ifAny(thieves, NOUNS.thief),
    ];
    const shortcuts =
      interconnectivity > 0 ? `con ${count(interconnectivity, NOUNS.shortcut)}` : 'sin atajos';
    return [
      `${SUBJECTS[which]} tiene ${sizeOf(settings)}, ${shortcuts}.`,
      ...(wrapping ? ['Sus bordes están conectados.'] : []),
      `Dentro hay ${and(dangers)}.`,
      `Hay tesoro en el ${treasure} por ciento de las cuevas, y flechas en el ${arrows} por ciento de los lugares.`,
    ];
  },
  dungeonChanged: (part, settings, which): Wording =>
    `${SUBJECTS[which]} ${PARTS[part](settings)}.`,
  noRoomForChange: (change): Wording => NO_ROOM[change],
  howToChangeSettings: (): Wording =>
    'Puedes decir «hazla más grande», «pon más monstruos», «mazmorra grande» o «pon 8 filas».',
  missedSetting: (): Wording => 'Perdona, no entendí ese ajuste.',
  badSetting: ({ setting, min, max, dependsOnOthers }): Wording => {
    const range = min === max ? `${min}` : `un entero de ${min} a ${max}`;
    return `${settingName(setting)} tiene que ser ${range}${dependsOnOthers ? ', con los demás ajustes como están' : ''}.`;
  },
  keptForNextDungeon: (): Wording => 'Queda anotado para tu próxima mazmorra.',
  autoPickUp: (isOn): Wording =>
    isOn
      ? 'En el laberinto recogerás todo lo que encuentres. Si cambias de idea, di «deja de recoger».'
      : 'Cuando vayas paso a paso, las cosas se quedarán en el suelo hasta que digas «recoge».',
  pickingUpAsYouGo: (): Wording => 'Recoges todo al pasar.',
} satisfies SomeOf<LabyrinthMessages>;
