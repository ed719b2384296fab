import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PageWords } from '../words';
import type { Hunter } from '../../lambda/dialog/state';
import { pictureOf } from '../../lambda/screen';
import type { Snapshot } from '../protocol';
import { Alert } from './alert';
import type { Connection, ConnectionState } from './connection';
import { ControlBar } from './control-bar';
import { chooseControls } from './controls';
import type { Controls, MapOption, Situation } from './controls/control';
import { Ending } from './ending';
import { GAMES } from './games';
import { Guide } from './guide';
import { Header } from './header';
import type { Host } from './host';
import type { Typed } from './input/keys';
import { useKeyboard } from './input/use-keyboard';
import { usePresses } from './input/use-presses';
import { useSingleClicks } from './input/use-single-clicks';
import { Inspector } from './inspector';
import { useLanguage } from './language';
import { Menu } from './menu';
import { Panels } from './panels';
import { SayBox } from './say-box';
import { Stage } from './stage';
import { Transcript } from './transcript';
import { useActions } from './use-actions';
import { usePreference } from './use-preference';
import { Voice } from './voice';

interface Props {
  readonly host: Host;
  readonly connection: Connection;
  readonly status: ConnectionState;
  readonly snapshot: Snapshot;
}

/** The marks are on show if the player wants them, or has asked for the notes since the last turn. */
function useMapOptions(snapshot: Snapshot): [Situation['options'], (option: MapOption) => void] {
  const { notebook, revision, player } = snapshot;
  const [wantsMarks, setWantsMarks] = useState(false);
  const [notedAt, setNotedAt] = useState<number | null>(null);
  const [whole, setWhole] = useState(false);
  useLayoutEffect(() => {
    if (notebook) setNotedAt(player.turns);
  }, [revision]);
  const marks = wantsMarks || notedAt === player.turns;
  function toggle(option: MapOption): void {
    if (option === 'whole') return setWhole(!whole);
    setWantsMarks(!marks);
    setNotedAt(null);
  }
  return [{ marks, whole }, toggle];
}

/** Someone who plays alone, and never asks, sees nothing of hunters. */
function useHunterOnShow({ hunter, offer }: Snapshot): Hunter | null {
  const isShown = useRef(false);
  isShown.current ||= hunter !== 'fox' || offer?.kind === 'who';
  return isShown.current ? hunter : null;
}

function promptOf(snapshot: Snapshot, controls: Controls, typed: Typed, words: PageWords): string {
  if (controls.numbers && typed.digits !== '') return controls.numbers.prompt(typed.digits);
  if (controls.prefix && typed.prefix !== null) return controls.prefix.prompt;
  return snapshot.question?.text ?? words.prompts.closed;
}

function whyUnused({ question, view }: Snapshot, { refusals }: PageWords): string {
  if (question === null) return refusals.closed;
  return view?.known.outcome && question.isYesOrNo ? refusals.over : refusals.unusedKey;
}

// A browser that translates the page swaps each text for its own, which no later render reaches. So
// whatever holds a text that changes has a key that changes with it.
export function Game({ host, connection, status, snapshot }: Props): VNode {
  const { page: words, labels, names } = useLanguage();
  const { view, question, result } = snapshot;
  const game = view?.game ?? 'wumpus';
  const isClosed = question === null;
  const [isMenuOpen, setIsMenuOpen] = useState(false);
  const [shortcuts, setShortcuts] = usePreference('keys');
  const [options, toggle] = useMapOptions(snapshot);
  const [isLarge, setIsLarge] = useState(false);
  const hunter = useHunterOnShow(snapshot);
  const sayBox = useRef<HTMLInputElement>(null);
  const { notice, tell, count, begin, send, run } = useActions(connection, status, toggle);

  const picture = useMemo(
    () => view && pictureOf(view, { notebook: options.marks, landmarks: labels.landmarks }),
    [view, options.marks, labels],
  );
  const controls = chooseControls({ snapshot, words, options, isLarge }, picture);
  const presses = usePresses({
    controls,
    status,
    begin,
    run,
    refuse: (why) => tell(why === 'tooSoon' ? words.refusals.tooSoon : whyUnused(snapshot, words)),
  });

  function startTyping(start: string): void {
    presses.forgetTyped();
    if (sayBox.current) sayBox.current.value += start;
    sayBox.current?.focus();
  }
  useSingleClicks(status.changedAt);
  const held = useKeyboard({
    enabled: shortcuts,
    usesArrows: GAMES[game].usesArrowKeys,
    expectsLetter: presses.expectsLetter,
    digits: presses.typed.digits,
    openMenu: () => setIsMenuOpen(true),
    press: presses.pressKey,
    startTyping,
  });
  useLayoutEffect(() => void (document.title = names.games[game]), [names, game]);

  const trouble = status.gone ? 'serverGone' : host.save?.trouble();
  const alert = <Alert trouble={trouble ?? null} />;
  const prompt = promptOf(snapshot, controls, presses.typed, words);

  return (
    <>
      <div class="table">
        <Header
          game={game}
          isPlaying={!isClosed && view !== null}
          run={run}
          openMenu={() => setIsMenuOpen(true)}
        />
        <main
          data-outcome={view?.known.outcome}
          data-open={!isClosed}
          data-busy={status.busy || presses.isWaiting || held !== ''}
        >
          {picture && <Panels key={snapshot.revision} picture={picture} hunter={hunter} />}
          <div class="stage-area">
            {!isMenuOpen && alert}
            {view && picture && (
              <Stage
                key={game}
                snapshot={snapshot}
                view={view}
                picture={picture}
                controls={controls}
                zoom={{ isWhole: options.whole, setIsLarge }}
                click={presses.click}
              />
            )}
          </div>
          <ControlBar
            controls={controls}
            prompt={prompt}
            isAsked={prompt === question?.text}
            warning={snapshot.warning}
            isClosed={isClosed}
            ending={
              view &&
              picture && (
                <Ending key={snapshot.revision} view={view} panel={picture.panel} result={result} />
              )
            }
            click={presses.click}
          />
          <p class="notice" role="status">
            {notice && <span key={notice}>{notice}</span>}
          </p>
          <Transcript turns={snapshot.turns} />
          <div class="speaking">
            <SayBox
              game={game}
              input={sayBox}
              held={held}
              send={(text) => {
                presses.forgetTyped();
                return send({ kind: 'type', text });
              }}
            />
            <Voice
              snapshot={snapshot}
              status={status}
              interruptions={count}
              hear={(text) => void send({ kind: 'say', text })}
              tell={tell}
            />
          </div>
        </main>
      </div>
      <footer>
        <Guide game={game} shortcuts={shortcuts} setShortcuts={setShortcuts} />
        <Inspector snapshot={snapshot} transport={host.transport} />
      </footer>
      {isMenuOpen && (
        <Menu
          snapshot={snapshot}
          save={host.save}
          alert={alert}
          run={run}
          onImport={() => void connection.catchUp()}
          onClose={() => setIsMenuOpen(false)}
        />
      )}
    </>
  );
}
