import type { IntentName } from '../../../lambda/dialog/intents';
import type { Direction } from '../../../lambda/games/labyrinth/grid';
import type { Icon } from '../../../lambda/screen/artwork';
import type { Picture, Point } from '../../../lambda/screen/picture';
import type { Action, Snapshot } from '../../protocol';
import type { PageWords } from '../../words';
import type { SymbolName } from '../art';

/** The ways of drawing the map that the player can turn on and off. */
export type MapOption = 'marks' | 'whole';

export type Effect =
  | Action
  /** Nothing is sent, and the page says why. */
  | { readonly kind: 'refuse'; readonly why: string }
  | { readonly kind: 'copy'; readonly text: string }
  | { readonly kind: 'toggle'; readonly option: MapOption };

export interface Control {
  /** What it does, in full. Two controls with one name do the same. */
  readonly name: string;
  readonly effect: Effect;
  /** What the button shows, if not its name. */
  readonly label?: string;
  /** Small print under the label. */
  readonly note?: string;
  readonly arrow?: Direction;
  readonly symbol?: SymbolName;
  readonly icon?: Icon;
  /** The key that does the same. A pair of keys is written "P T". */
  readonly key?: string;
  /** A `dim` control has nothing to act on. It can still be pressed, to hear why not. */
  readonly look?: 'primary' | 'danger' | 'dim';
  readonly isOn?: boolean;
  /** Whether two quick clicks mean it twice. */
  readonly repeats?: true;
  /** It costs nothing on any screen, so it is played however soon it is pressed. */
  readonly isFree?: true;
  readonly keepsNumber?: true;
}

/** A place on the map that can be clicked. */
export interface Target extends Point, Control {
  /** Whether the map may leave it out of view. */
  readonly isFar?: boolean;
}

/** A cave that hasn't been discovered, drawn because it can be aimed at or may have been named. */
export interface Sketch extends Point {
  readonly cave: number;
}

/**
 * All that the player can do at this moment. Buttons, keys and the map are each drawn from it.
 * A button's place is its index in its group, and a null keeps a place empty.
 */
export interface Controls {
  /** Beside the question. */
  readonly answers: readonly Control[];
  /** Two rows. All that can end a game is here, or among the answers. */
  readonly moves: readonly (Control | null)[];
  /** Two rows, of three at most. */
  readonly tools: readonly (Control | null)[];
  /** It has a place that no other control ever takes. */
  readonly takeBack?: Control;
  readonly targets: readonly Target[];
  readonly sketches?: readonly Sketch[];
  /** Controls with a key and no button. */
  readonly keys: readonly Control[];
  readonly numbers?: {
    readonly digits: number;
    readonly prompt: (digits: string) => string;
    readonly take: (number: number) => Control;
    /** A key that takes the number being typed before it acts. */
    readonly settledBy?: string;
  };
  /** The first key of a pair. */
  readonly prefix?: { readonly key: string; readonly prompt: string };
}

/** What a game's controls are chosen from. */
export interface Situation {
  readonly snapshot: Snapshot;
  readonly picture: Picture;
  readonly words: PageWords;
  readonly options: Readonly<Record<MapOption, boolean>>;
  /** Whether the map is too large for its pane. */
  readonly isLarge: boolean;
}

export const NO_CONTROLS: Controls = { answers: [], moves: [], tools: [], targets: [], keys: [] };

export function sends(
  name: string,
  intent: IntentName,
  values: Readonly<Record<string, string | number>> = {},
): Control {
  const slots = Object.entries(values).map(([slot, value]) => [slot, String(value)] as const);
  return { name, effect: { kind: 'send', text: name, intent, slots: Object.fromEntries(slots) } };
}

export function refused(control: Control, why: string): Control {
  return { ...control, look: 'dim', effect: { kind: 'refuse', why } };
}

function allOf({ answers, moves, tools, takeBack, targets, keys }: Controls): Control[] {
  return [...answers, ...moves, ...tools, takeBack, ...targets, ...keys].flatMap(
    (each) => each ?? [],
  );
}

export const controlForKey = (controls: Controls, key: string): Control | undefined =>
  allOf(controls).find((control) => control.key === key);

export const controlNamed = (controls: Controls, name: string): Control | undefined =>
  allOf(controls).find((control) => control.name === name);
