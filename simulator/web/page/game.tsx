import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { english } from '../../../lambda/languages/en';
import { pictureOf } from '../../../lambda/screen';
import type { Snapshot } from '../protocol';
import { CaveMap } from './cave-map';
import { chooseControls } from './choose-controls';
import { ControlBar } from './control-bar';
import { press, withDraft } from './controls';
import type { Draft } from './controls';
import { Guide } from './guide';
import { Header } from './header';
import { Inspector } from './inspector';
import { Menu } from './menu';
import { summaryOf } from './names';
import { Panels } from './panels';
import { Switch } from './switch';
import { SayBox, Transcript } from './transcript';
import type { Act } from './use-game';
import { useKeys } from './use-keys';
import { usePreference } from './use-preference';
import { Voice } from './voice';

interface Props {
  readonly snapshot: Snapshot;
  readonly answer: Snapshot;
  readonly busy: boolean;
  readonly gone: boolean;
  readonly act: Act;
}

const NO_DRAFT: Draft = {};
const GAME_KEY = /^([A-Z\d]|Enter|Escape|Backspace)$/;

/** A draft belongs to the position that it was begun in, and goes when the game moves on. */
function useDraft(revision: string): [Draft, (draft: Draft) => void] {
  const [held, setHeld] = useState({ revision, draft: NO_DRAFT });
  return [
    held.revision === revision ? held.draft : NO_DRAFT,
    (draft) => setHeld({ revision, draft }),
  ];
}

export function Game({ snapshot, answer, busy, gone, act }: Props): VNode {
  const { view, open, turns } = snapshot;
  const game = view?.game ?? 'wumpus';
  const labels = english.labels;
  const [draft, setDraft] = useDraft(snapshot.revision);
  const [menuOpen, setMenuOpen] = useState(false);
  const [marked, setMarked] = useState(false);
  const [shortcuts, setShortcuts] = usePreference('keys');
  const sayBox = useRef<HTMLInputElement>(null);

  const notebook = marked || snapshot.notebook;
  const picture = useMemo(
    () => view && pictureOf(withDraft(view, draft), { notebook }),
    [view, draft, notebook],
  );
  const available = chooseControls(snapshot, picture, { draft, setDraft, act });
  const outcome = view?.known.outcome ?? null;
  const ending = picture && outcome ? labels.headline(picture.panel) : undefined;

  useKeys({
    busy,
    claims: (key) =>
      shortcuts && (GAME_KEY.test(key) || (game === 'labyrinth' && key.includes('Arrow'))),
    press: (key) => press(available, key),
    atOnce: shortcuts
      ? {
          '/': () => sayBox.current?.focus(),
          M: () => setMenuOpen(true),
          B: () => setMarked((on) => !on),
        }
      : {},
  });
  useLayoutEffect(() => void (document.title = english.names.games[game]), [labels, game]);

  return (
    <>
      <Header game={game} labels={labels} act={act} openMenu={() => setMenuOpen(true)} />
      <main data-outcome={outcome} data-open={open} data-busy={busy}>
        <div class="table">
          {picture && <Panels panel={picture.panel} labels={labels} />}
          <div class="stage">
            {picture && (
              <CaveMap
                key={game}
                picture={picture}
                targets={busy ? [] : (available.targets ?? [])}
                labels={labels}
              />
            )}
            <div class="caption small">
              <span>{picture && labels.whereabouts(picture.panel)}</span>
              {view?.game === 'labyrinth' && (
                <ul aria-label="Current settings">
                  {summaryOf(view.known.settings).map((setting) => (
                    <li key={setting}>{setting}</li>
                  ))}
                </ul>
              )}
              {view?.game === 'wumpus' && (
                <Switch label="Notebook marks" on={marked} onChange={setMarked} />
              )}
            </div>
          </div>
          <ControlBar available={available} ending={ending} />
          <section class="talk" aria-label="Conversation">
            <Transcript turns={turns} />
            <SayBox act={act} input={sayBox} example={game === 'wumpus' ? 'help' : 'go north'} />
            <Voice answer={answer} waiting={open && !busy && !gone} act={act} />
          </section>
        </div>
        <Inspector snapshot={snapshot} />
        <Guide game={game} labels={labels} shortcuts={shortcuts} setShortcuts={setShortcuts} />
      </main>
      {menuOpen && (
        <Menu
          snapshot={snapshot}
          onChoose={(action) => void act(action)}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </>
  );
}
