import {
  completeSettings,
  NUMERIC_SETTINGS,
  PRESETS,
  settingsProblem,
} from '../../games/labyrinth/settings';
import { restart, start } from '../../games/labyrinth/start';
import type { Labyrinth, Settings } from '../../games/labyrinth/state';
import { soleNumber, UNCLEAR } from '../input';
import type { Slots } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import type { State } from '../state';
import { hasLearned, prepend, slip, taught, tell, when, withPlayer } from '../turn';
import type { Scene, Turn } from '../turn';
import { describePlace } from './narrate';
import type { DungeonScene } from './phase';

const nextSettings = ({ player }: State): Settings => player.dungeon ?? PRESETS.small;

function begin(state: State, labyrinth: Labyrinth, scored: boolean, opening: Line[]): Turn {
  const game = { ...labyrinth, aim: null, scored, replayDeclined: false };
  const turn = describePlace(taught(state, 'labyrinth'), game);
  const firstSteps = when(!hasLearned(state, 'labyrinth'), line('firstDungeonSteps'));
  return { ...turn, lines: [...opening, ...turn.lines, ...firstSteps] };
}

export function dealDungeon(scene: Scene, deal: 'same' | 'new', ...summary: Line[]): Turn {
  const { state } = scene;
  if (deal === 'same' && state.labyrinth) {
    return begin(state, restart(state.labyrinth), false, [line('sameDungeon')]);
  }
  const dungeon = nextSettings(state);
  const started = start(dungeon, scene.newSeed());
  if ('problem' in started) {
    // Only edited attributes hold settings that were never checked.
    const fallback = { ...scene, state: withPlayer(state, { dungeon: null }) };
    return prepend([line('badSetting', started.problem)], dealDungeon(fallback, 'new'));
  }
  const greeting = hasLearned(state, 'labyrinth')
    ? line('newDungeon', state.player.turns)
    : line('welcomeToLabyrinth');
  return begin(withPlayer(state, { dungeon }), started.labyrinth, true, [greeting, ...summary]);
}

/** Deals at once, unless that would throw a dungeon away. */
export function proposeDungeon(scene: Scene, deal: 'same' | 'new'): Turn {
  if (scene.state.labyrinth?.known.outcome !== null) return dealDungeon(scene, deal);
  return { ...tell(scene.state), offer: { game: 'labyrinth', kind: 'deal-dungeon', deal } };
}

export function describeDungeon({ state, game }: DungeonScene): Turn {
  const turn = describePlace(state, game);
  const fighting = when(game.known.combat !== null, line('metBeholder'));
  const aiming = when(game.aim !== null, line('stillAiming'));
  return { ...turn, lines: [...fighting, ...turn.lines, ...aiming] };
}

/** Back into the dungeon in progress, or into a new one: a finished game is never resumed. */
export function openDungeon(scene: Scene, welcome: boolean): Turn {
  const game = scene.state.labyrinth;
  if (game?.known.outcome !== null) {
    const returning = welcome && hasLearned(scene.state, 'labyrinth');
    return prepend(when(returning, line('welcomeAgain')), dealDungeon(scene, 'new'));
  }
  const greeting = line(welcome ? 'welcomeBackToLabyrinth' : 'backToLabyrinth');
  return prepend([greeting], describeDungeon({ ...scene, game }));
}

export function tellSettings({ state }: Scene): Turn {
  const settings = line('dungeonSettings', nextSettings(state));
  return tell(state, line('forNextDungeon'), settings, line('howToChangeSettings'));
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

/** A whole new size brings counts that suit it. Any other change leaves the rest alone. */
function changed(settings: Settings, named: Partial<Settings>): Settings {
  if (named.rows === undefined || named.cols === undefined) return { ...settings, ...named };
  const { wrapping, treasure, arrows } = settings;
  return completeSettings({ wrapping, treasure, arrows, ...named });
}

export function enterLabyrinth(scene: Scene, slots: Slots<'LabyrinthIntent'>): Turn {
  const named = namedSettings(slots);
  if (named === null) return slip(scene.state, line('missedSetting'), line('howToChangeSettings'));
  if (Object.keys(named).length === 0) return openDungeon(scene, false);
  const dungeon = changed(nextSettings(scene.state), named);
  const problem = settingsProblem(dungeon);
  if (problem !== null) return tell(scene.state, line('badSetting', problem));
  const state = withPlayer(scene.state, { dungeon });
  const known = state.labyrinth?.known;
  if (known?.outcome === null && known.turns > 0) {
    const offer = { game: 'labyrinth', kind: 'deal-dungeon', deal: 'new' } as const;
    return { ...tell({ ...state, playing: 'labyrinth' }, line('keptForNextDungeon')), offer };
  }
  const summary = when(slots.size === null, line('dungeonSettings', dungeon));
  return dealDungeon({ ...scene, state }, 'new', ...summary);
}
