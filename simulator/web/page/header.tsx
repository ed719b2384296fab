import type { VNode } from 'preact';
import type { View } from '../../../lambda/dialog/state';
import { english } from '../../../lambda/languages/en';
import type { Labels } from '../../../lambda/languages/labels';
import { TO_HUNT, TO_LABYRINTH } from './actions';
import { Glyph } from './art';
import type { Act } from './use-game';

interface Props {
  readonly game: View['game'];
  readonly labels: Labels;
  readonly act: Act;
  readonly openMenu: () => void;
}

const GAMES = [
  { id: 'wumpus', name: 'Hunt', action: TO_HUNT },
  { id: 'labyrinth', name: 'Labyrinth', action: TO_LABYRINTH },
] as const;

export function Header({ game, act, openMenu }: Props): VNode {
  return (
    <header>
      <h1>
        <Glyph icon={game === 'wumpus' ? 'wumpus' : 'otyugh'} />
        {english.names.games[game]}
      </h1>
      <nav aria-label="Games">
        {GAMES.map(({ id, name, action }) => (
          <button
            key={id}
            aria-current={id === game}
            onClick={() => id !== game && void act(action)}
          >
            {name}
          </button>
        ))}
      </nav>
      <button aria-haspopup="dialog" aria-keyshortcuts="M" onClick={openMenu}>
        Menu<kbd aria-hidden="true">M</kbd>
      </button>
    </header>
  );
}
