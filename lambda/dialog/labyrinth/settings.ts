import { adjusted, withChanges } from '../../games/labyrinth/adjust-settings';
import type { Adjustment } from '../../games/labyrinth/adjust-settings';
import { NUMERIC_SETTINGS, PRESETS, settingsProblem } from '../../games/labyrinth/settings';
import type { Settings } from '../../games/labyrinth/state';
import { soleNumber, UNCLEAR } from '../input';
import type { Slots } from '../input';
import { isSameJson } from '../json';
import { taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { isUnderWay, withPlayer } from '../state';
import type { DungeonPart } from './messages';
import { dealDungeon, nextSettings, openLabyrinth } from './new-game';

export function tellSettings({ state }: Scene): Reply {
  const next = nextSettings(state);
  const current = isUnderWay(state, 'labyrinth') ? state.labyrinth?.known.settings : undefined;
  return tell(
    state,
    ...(current ? [line('labyrinth.dungeonSettings', current, 'this')] : []),
    ...when(!isSameJson(current, next), line('labyrinth.dungeonSettings', next, 'next')),
    ...when(state.player.autoPickUp, line('labyrinth.pickingUpAsYouGo')),
    line('labyrinth.howToChangeSettings'),
  );
}

export function setAutoPickUp({ state }: Scene, autoPickUp: boolean): Reply {
  const changed = taught(withPlayer(state, { autoPickUp }), 'picked-up', 'auto-pick-up');
  return tell(changed, line('labyrinth.autoPickUp', autoPickUp));
}

/** The settings that were named, or null if any of them was misheard. */
function namedSettings(slots: Slots<'LabyrinthIntent'>): Partial<Settings> | null {
  const { size, wrapping } = slots;
  if (size === UNCLEAR || wrapping === UNCLEAR) return null;
  let named: Partial<Settings> = size === null ? {} : PRESETS[size];
  for (const setting of NUMERIC_SETTINGS.filter((each) => slots[each].length > 0)) {
    const value = soleNumber(slots[setting]);
    if (value === null) return null;
    named = { ...named, [setting]: value };
  }
  return wrapping === null ? named : { ...named, wrapping: wrapping === 'on' };
}

const misheard = ({ state }: Scene): Reply =>
  slip(state, line('labyrinth.missedSetting'), line('labyrinth.howToChangeSettings'));

/** Deals with the new settings, unless that would throw away a dungeon that has been played. */
function useSettings(scene: Scene, dungeon: Settings, kept: Line, dealt: Line[]): Reply {
  const state = withPlayer(scene.state, { dungeon });
  const known = state.labyrinth?.known;
  if (known?.outcome !== null || known.turns === 0) {
    return dealDungeon({ ...scene, state }, 'new', ...dealt);
  }
  const offer = { game: 'labyrinth', kind: 'deal-dungeon', deal: 'new' } as const;
  return { ...tell({ ...state, playing: 'labyrinth' }, kept), offer };
}

export function enterLabyrinth(scene: Scene, slots: Slots<'LabyrinthIntent'>): Reply {
  const named = namedSettings(slots);
  if (named === null) return misheard(scene);
  if (Object.keys(named).length === 0) return openLabyrinth(scene, false);
  const dungeon = withChanges(nextSettings(scene.state), named);
  const problem = settingsProblem(dungeon);
  if (problem !== null) return tell(scene.state, line('labyrinth.badSetting', problem));
  const summary = when(slots.size === null, line('labyrinth.dungeonSettings', dungeon, 'this'));
  return useSettings(scene, dungeon, line('labyrinth.keptForNextDungeon'), summary);
}

const PART_CHANGED: Readonly<Record<Adjustment, DungeonPart>> = {
  bigger: 'size',
  smaller: 'size',
  'more-monsters': 'monsters',
  'fewer-monsters': 'monsters',
  'more-pits': 'pits',
  'fewer-pits': 'pits',
  'more-treasure': 'treasure',
};

/** "Make it bigger". Said in another game, it changes the next dungeon without going there. */
export function changeDungeon(
  scene: Scene,
  change: Slots<'ChangeDungeonIntent'>['change'],
  isPlaying: boolean,
): Reply {
  if (change === null || change === UNCLEAR) return misheard(scene);
  const { state } = scene;
  const dungeon = adjusted(nextSettings(state), change);
  if (dungeon === null) return tell(state, line('labyrinth.noRoomForChange', change));
  const kept = line('labyrinth.dungeonChanged', PART_CHANGED[change], dungeon, 'next');
  return isPlaying
    ? useSettings(scene, dungeon, kept, [
        line('labyrinth.dungeonChanged', PART_CHANGED[change], dungeon, 'this'),
      ])
    : tell(withPlayer(state, { dungeon }), kept);
}

/** Harder is more monsters, or a larger dungeon once no more fit. Easier goes the other way. */
export function shiftDifficulty(scene: Scene, harder: boolean): Reply {
  const changes: Adjustment[] = harder
    ? ['more-monsters', 'bigger']
    : ['fewer-monsters', 'fewer-pits', 'smaller'];
  const change = changes.find((each) => adjusted(nextSettings(scene.state), each) !== null);
  return changeDungeon(scene, change ?? (harder ? 'bigger' : 'smaller'), true);
}
