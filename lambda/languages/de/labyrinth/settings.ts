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
import { BEHOLDER, COLUMN, OTYUGH, PIT, ROW, SHORTCUT, THIEF } from '../nouns';
import { and, count } from '../words';

const SUBJECTS: Readonly<Record<WhichDungeon, string>> = {
  this: 'Dieses Verlies',
  next: 'Dein nächstes Verlies',
};

const sizeOf = ({ rows, cols }: Settings): string[] => [count(rows, ROW), count(cols, COLUMN)];

const monstersOf = ({ otyughs, beholders }: Settings): string[] => [
  count(otyughs, OTYUGH),
  beholders === 0 ? 'keinen Betrachter' : count(beholders, BEHOLDER),
];

const percent = (share: number): string => `${share === 1 ? 'einem' : share} Prozent`;

const NO_ROOM: Readonly<Record<Adjustment, string>> = {
  bigger: 'Größer werden Verliese nicht gebaut.',
  smaller: 'Kleiner werden Verliese nicht gebaut.',
  'more-monsters': 'Für mehr Monster ist kein Platz. Sag erst „mach es größer“.',
  'fewer-monsters': 'Ein Otyugh bewacht immer den Ausgang, und er ist schon das letzte Monster.',
  'more-pits': 'Für mehr Gruben ist kein Platz. Sag erst „mach es größer“.',
  'fewer-pits': 'Es gibt schon jetzt keine Gruben.',
  'more-treasure': 'Es liegen schon in jeder Höhle Schätze.',
};

const PARTS: Readonly<Record<DungeonPart, (settings: Settings) => string>> = {
  size: (settings) => and(sizeOf(settings)),
  monsters: (settings) => and(monstersOf(settings)),
  pits: ({ pits }) => count(pits, PIT),
  treasure: ({ treasure }) => `Schätze in ${percent(treasure)} der Höhlen`,
};

function settingName(setting: NumericSetting): string {
  const isShare = setting === 'treasure' || setting === 'arrows';
  return `${isShare ? 'Der Prozentsatz für' : 'Der Wert für'} ${names.settings[setting]}`;
}

export const labyrinthSettings = {
  dungeonSettings: (settings, which): Wording => {
    const { interconnectivity, wrapping, pits, thieves, treasure, arrows } = settings;
    return [
      `${SUBJECTS[which]} hat ${and([...sizeOf(settings), count(interconnectivity, SHORTCUT)])}.`,
      ...(wrapping ? ['Über den Rand geht es auf der anderen Seite weiter.'] : []),
      `Es gibt darin ${and([...monstersOf(settings), count(pits, PIT), count(thieves, THIEF)])}.`,
      `Schätze liegen in ${percent(treasure)} der Höhlen, Pfeile an ${percent(arrows)} aller Orte.`,
    ];
  },
  dungeonChanged: (part, settings, which): Wording =>
    `${SUBJECTS[which]} hat ${PARTS[part](settings)}.`,
  noRoomForChange: (change): Wording => NO_ROOM[change],
  howToChangeSettings: (): Wording =>
    'Du kannst sagen: „mach es größer“, „bau mehr Monster ein“, „großes Verlies“ oder „setz Reihen auf 8“.',
  missedSetting: (): Wording => 'Diese Einstellung habe ich leider nicht verstanden.',
  badSetting: ({ setting, min, max, dependsOnOthers }): Wording => {
    const range = min === max ? `${min}` : `eine ganze Zahl von ${min} bis ${max}`;
    return `${settingName(setting)} muss ${dependsOnOthers ? 'bei diesen Einstellungen ' : ''}${range} sein.`;
  },
  keptForNextDungeon: (): Wording => 'Das gilt für dein nächstes Verlies.',
  autoPickUp: (isOn): Wording =>
    isOn
      ? 'Im Labyrinth nimmst du jetzt alles mit, was du findest. Zum Abstellen sag „nicht automatisch aufheben“.'
      : 'Wenn du selbst gehst, bleibt alles liegen, bis du „aufheben“ sagst.',
  pickingUpAsYouGo: (): Wording => 'Du hebst unterwegs alles auf.',
} satisfies SomeOf<LabyrinthMessages>;
