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
import { and, count } from '../words';

// Every number here is followed by what it counts, so that no two run together when spoken.

const SUBJECTS: Readonly<Record<WhichDungeon, string>> = {
  this: 'This dungeon',
  next: 'Your next dungeon',
};

const sizeOf = ({ rows, cols }: Settings): string => `${rows} rows and ${cols} columns`;

const monstersOf = ({ otyughs, beholders }: Settings): string[] => [
  count(otyughs, 'Otyugh'),
  count(beholders, 'Beholder'),
];

const NO_ROOM: Readonly<Record<Adjustment, string>> = {
  bigger: "Dungeons don't come any bigger.",
  smaller: "Dungeons don't come any smaller.",
  'more-monsters': 'There\'s no room for more monsters. Try "make it bigger".',
  'fewer-monsters': 'One Otyugh always guards the way out, and it is the only monster left.',
  'more-pits': 'There\'s no room for more pits. Try "make it bigger".',
  'fewer-pits': 'There are no pits as it is.',
  'more-treasure': 'Every cave has treasure already.',
};

const PARTS: Readonly<Record<DungeonPart, (settings: Settings) => string>> = {
  size: sizeOf,
  monsters: (settings) => and(monstersOf(settings)),
  pits: ({ pits }) => count(pits, 'pit'),
  treasure: ({ treasure }) => `treasure in ${treasure} percent of its caves`,
};

function settingName(setting: NumericSetting): string {
  const name = names.settings[setting];
  const isShare = setting === 'treasure' || setting === 'arrows';
  return isShare ? `The ${name.toLowerCase()} percentage` : name;
}

export const labyrinthSettings = {
  dungeonSettings: (settings, which): Wording => {
    const { interconnectivity, wrapping, pits, thieves, treasure, arrows } = settings;
    const dangers = [
      ...monstersOf(settings),
      count(pits, 'pit'),
      count(thieves, 'thief', 'thieves'),
    ];
    return [
      `${SUBJECTS[which]} has ${sizeOf(settings)}, with ${count(interconnectivity, 'shortcut')}.`,
      ...(wrapping ? ['Its edges wrap round.'] : []),
      `It holds ${and(dangers)}.`,
      `Treasure lies in ${treasure} percent of its caves, and arrows in ${arrows} percent of all places.`,
    ];
  },
  dungeonChanged: (part, settings, which): Wording =>
    `${SUBJECTS[which]} has ${PARTS[part](settings)}.`,
  noRoomForChange: (change): Wording => NO_ROOM[change],
  howToChangeSettings: (): Wording =>
    'You can say "make it bigger", "add more monsters", "large dungeon", or "set rows to 8".',
  missedSetting: (): Wording => "Sorry, I didn't catch that setting.",
  badSetting: ({ setting, min, max, dependsOnOthers }): Wording => {
    const range = min === max ? `${min}` : `a whole number from ${min} to ${max}`;
    return `${settingName(setting)} must be ${range}${dependsOnOthers ? ', given the other settings' : ''}.`;
  },
  keptForNextDungeon: (): Wording => "That's set for your next dungeon.",
  autoPickUp: (isOn): Wording =>
    isOn
      ? 'In the labyrinth, you\'ll take whatever you come across. To undo that, say "stop picking things up".'
      : 'When you walk by yourself, things will stay put until you say "pick up".',
  pickingUpAsYouGo: (): Wording => 'You pick things up as you go.',
} satisfies SomeOf<LabyrinthMessages>;
