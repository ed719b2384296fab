import type { View } from '../../../lambda/dialog/state';
import type { Direction } from '../../../lambda/games/labyrinth/grid';
import type { Point } from '../../../lambda/screen/picture';
import type { Action } from '../protocol';
import type { Act } from './use-game';

export interface Control {
  readonly label: string;
  readonly run: () => void;
  /** The key that does the same. A button that stands for two presses has both: "P T". */
  readonly key?: string;
  /** Read out before a label that is too short to stand alone. */
  readonly lead?: string;
  /** A `dim` control has nothing to act on. It can still be pressed, and the skill says why not. */
  readonly look?: 'primary' | 'dim';
  /** Whether two quick clicks mean it twice. */
  readonly repeats?: true;
}

/** A place on the map that can be clicked. */
export interface Target extends Point {
  readonly label: string;
  readonly run: () => void;
  /** The number of a cave that isn't on the map yet, but can be aimed at. */
  readonly sketch?: string;
}

/** All that the player can do at this moment. Buttons, keys and the map are each drawn from it. */
export interface Controls {
  readonly prompt: string;
  readonly warning?: string;
  readonly controls: readonly Control[];
  /** Keys that have no button of their own. */
  readonly keys?: Readonly<Record<string, () => void>>;
  readonly targets?: readonly Target[];
  readonly pad?: readonly (Control & { readonly direction: Direction })[];
  readonly slider?: { readonly value: number; readonly set: (value: number) => void };
}

/** What the player has begun on the page and not yet sent to the skill. */
export interface Draft {
  readonly digits?: string;
  readonly path?: readonly number[];
  readonly picking?: true;
  readonly shot?: { readonly direction: Direction | null; readonly distance: number };
}

export interface PageActions {
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly act: Act;
}

export function sends(page: PageActions, action: Action, more: Partial<Control> = {}): Control {
  return { label: action.text, run: () => void page.act(action), ...more };
}

/** The view with the shot that is being drafted, so that the map draws it. */
export function withDraft(view: View, { path, shot }: Draft): View {
  if (view.known.outcome !== null) return view;
  if (view.game === 'wumpus') return path ? { ...view, aim: { count: null, path } } : view;
  return shot ? { ...view, aim: shot } : view;
}

/** The second half of a double click would land on whatever had taken the first one's place. */
export function onFirstClick(run: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) run();
  };
}

export function press({ controls, pad = [], keys }: Controls, key: string): void {
  const control = [...controls, ...pad].find((each) => each.key === key);
  (control?.run ?? keys?.[key])?.();
}
