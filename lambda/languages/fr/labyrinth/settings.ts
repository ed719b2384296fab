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
  this: 'Ce donjon',
  next: 'Votre prochain donjon',
};

const present = (amount: number, noun: string): string[] =>
  amount === 0 ? [] : [count(amount, noun)];

const sizeOf = ({ rows, cols }: Settings): string => `${rows} lignes et ${cols} colonnes`;

const monstersOf = ({ otyughs, beholders }: Settings): string[] => [
  count(otyughs, 'Otyugh'),
  ...present(beholders, 'Tyrannœil'),
];

const NO_ROOM: Readonly<Record<Adjustment, string>> = {
  bigger: 'On ne fait pas de donjon plus grand.',
  smaller: 'On ne fait pas de donjon plus petit.',
  'more-monsters':
    "Il n'y a plus de place pour d'autres monstres. Demandez « un donjon plus grand ».",
  'fewer-monsters': "Un Otyugh garde toujours la sortie, et c'est le seul monstre qui reste.",
  'more-pits': "Il n'y a plus de place pour d'autres gouffres. Demandez « un donjon plus grand ».",
  'fewer-pits': "Il n'y a déjà aucun gouffre.",
  'more-treasure': 'Chaque grotte a déjà son trésor.',
};

const PARTS: Readonly<Record<DungeonPart, (settings: Settings) => string>> = {
  size: sizeOf,
  monsters: (settings) => and(monstersOf(settings)),
  pits: ({ pits }) => count(pits, 'gouffre'),
  treasure: ({ treasure }) => `des trésors dans ${treasure} pour cent de ses grottes`,
};

function settingName(setting: NumericSetting): string {
  if (setting === 'otyughs') return "Le nombre d'Otyughs";
  const name = names.settings[setting];
  const isShare = setting === 'treasure' || setting === 'arrows';
  return `Le ${isShare ? 'pourcentage' : 'nombre'} de ${setting === 'beholders' ? name : name.toLowerCase()}`;
}

export const labyrinthSettings = {
  dungeonSettings: (settings, which): Wording => {
    const { interconnectivity, wrapping, pits, thieves, treasure, arrows } = settings;
    const dangers = [
      ...monstersOf(settings),
      ...present(pits, 'gouffre'),
      ...present(thieves, 'voleur'),
    ];
    return [
      `${SUBJECTS[which]} compte ${sizeOf(settings)}, ${interconnectivity === 0 ? 'sans raccourci' : `avec ${count(interconnectivity, 'raccourci')}`}.`,
      ...(wrapping ? ['Ses bords sont reliés.'] : []),
      `Il abrite ${and(dangers)}.`,
      `Il y a des trésors dans ${treasure} pour cent des grottes, et des flèches dans ${arrows} pour cent des lieux.`,
    ];
  },
  dungeonChanged: (part, settings, which): Wording =>
    part === 'pits' && settings.pits === 0
      ? `${SUBJECTS[which]} n'a aucun gouffre.`
      : `${SUBJECTS[which]} compte ${PARTS[part](settings)}.`,
  noRoomForChange: (change): Wording => NO_ROOM[change],
  howToChangeSettings: (): Wording =>
    'Vous pouvez dire « un donjon plus grand », « ajoute des monstres », « grand donjon » ou « mets 8 lignes ».',
  missedSetting: (): Wording => "Pardon, je n'ai pas saisi ce réglage.",
  badSetting: ({ setting, min, max, dependsOnOthers }): Wording => {
    const range = min === max ? `de ${min}` : `un entier compris entre ${min} et ${max}`;
    return `${settingName(setting)} doit être ${range}${dependsOnOthers ? ', vu les autres réglages' : ''}.`;
  },
  keptForNextDungeon: (): Wording => "C'est noté pour votre prochain donjon.",
  autoPickUp: (isOn): Wording =>
    isOn
      ? 'Dans le labyrinthe, vous prendrez tout sur votre passage. Pour y renoncer, dites « ramassage manuel ».'
      : 'Quand vous avancez pas à pas, les objets restent au sol tant que vous ne dites pas « ramasse ».',
  pickingUpAsYouGo: (): Wording => 'Vous ramassez tout en passant.',
} satisfies SomeOf<LabyrinthMessages>;
