import type { VNode } from 'preact';
import type { GameName } from '../../lambda/dialog/state';
import { Glyph } from './art';
import { refused, sends } from './controls/control';
import type { Control } from './controls/control';
import { GAMES } from './games';
import { useLanguage } from './language';

interface Props {
  readonly game: GameName;
  readonly isPlaying: boolean;
  readonly run: (control: Control) => void;
  readonly openMenu: () => void;
}

export function Header({ game, isPlaying, run, openMenu }: Props): VNode {
  const { page, names } = useLanguage();
  function choose(name: GameName): void {
    const control = sends(page.actions.play(name), GAMES[name].intent);
    run(name === game && isPlaying ? refused(control, page.refusals.alreadyPlaying) : control);
  }
  return (
    <header>
      <h1 key={game}>
        <Glyph icon={GAMES[game].icon} />
        {names.games[game]}
      </h1>
      <nav aria-label={page.regions.games}>
        {(Object.keys(GAMES) as GameName[]).map((name) => (
          <button key={name} aria-current={name === game} onClick={() => choose(name)}>
            {page.tabs[name]}
          </button>
        ))}
      </nav>
      <button aria-haspopup="dialog" aria-keyshortcuts="M" onClick={openMenu}>
        {page.menu.title}
        <kbd data-keys="M" />
      </button>
    </header>
  );
}
