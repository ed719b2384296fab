import type { VNode } from 'preact';
import type { View } from '../../../lambda/dialog/state';
import type { Labels } from '../../../lambda/languages/labels';
import type { Icon } from '../../../lambda/screen/artwork';
import { Glyph } from './art';
import { Switch } from './switch';

type Game = View['game'];
/** Keys are in square brackets. */
type KeyList = readonly (readonly [keys: string, meaning: string])[];

const KEYS: Readonly<Record<Game, KeyList>> = {
  wumpus: [
    ['[1]…[20] [Enter]', 'Move to that cave, or aim at it'],
    ['[S]', 'Aim an arrow'],
    ['[F]', 'Fire'],
    ['[Backspace]', 'Take back the last cave'],
    ['[B]', 'Notebook marks on or off'],
    ['[R]', 'Restart the same caves'],
  ],
  labyrinth: [
    ['[←] [↑] [↓] [→]', 'Move, or flee from a fight'],
    ['[Shift] + arrow', 'Follow the passage'],
    ['[P] then [T]', 'Pick up treasure'],
    ['[P] then [W]', 'Pick up arrows'],
    ['[P] then [E]', 'Pick up everything'],
    ['[S] then arrow', 'Aim an arrow'],
    ['[1]…[5] [Enter]', 'Set the distance, and fire'],
    ['[F]', 'Fight'],
    ['[R]', 'Restart the same dungeon'],
  ],
};

const COMMON_KEYS: KeyList = [
  ['[Y] [N]', 'Yes, no'],
  ['[H]', 'Hint'],
  ['[K]', 'Notes: what do I know?'],
  ['[D]', 'Describe the player'],
  ['[/]', 'Type'],
  ['[Esc]', 'Cancel, or stop typing'],
  ['[M]', 'Menu'],
  ['[Q]', 'Quit'],
];

// prettier-ignore
const LEGEND: Readonly<Record<Game, readonly Icon[]>> = {
  wumpus: [
    'player', 'wumpus', 'smell', 'old-smell', 'pit', 'draft', 'bats', 'squeak', 'safe', 'suspect',
  ],
  labyrinth: [
    'player', 'start', 'goal', 'otyugh', 'strong-smell', 'faint-smell', 'old-smell', 'pit', 'draft',
    'thief', 'beholder', 'arrow', 'ruby', 'sapphire', 'diamond',
  ],
};

const keyCaps = (keys: string): (string | VNode)[] =>
  keys.split(/\[(.+?)\]/).map((part, at) => (at % 2 === 1 ? <kbd key={at}>{part}</kbd> : part));

interface Props {
  readonly game: Game;
  readonly labels: Labels;
  readonly shortcuts: boolean;
  readonly setShortcuts: (on: boolean) => void;
}

export function Guide({ game, labels, shortcuts, setShortcuts }: Props): VNode {
  return (
    <div class="guide">
      <section aria-labelledby="keys-title">
        <h2 id="keys-title">Keys</h2>
        <dl>
          {[...KEYS[game], ...COMMON_KEYS].map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keyCaps(keys)}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
        <Switch label="Use these keys" on={shortcuts} onChange={setShortcuts} />
      </section>
      <section aria-labelledby="legend-title">
        <h2 id="legend-title">On the map</h2>
        <ul>
          {LEGEND[game].map((icon) => (
            <li key={icon}>
              <Glyph icon={icon} />
              {labels.icons[icon]}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
