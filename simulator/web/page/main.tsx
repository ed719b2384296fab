import { render } from 'preact';
import type { VNode } from 'preact';
import { sharePalette } from './art';
import { Game } from './game';
import { useGame } from './use-game';

const GONE = 'The server has gone. Run "wumpus web" again, and this page will reconnect.';

function Page(): VNode {
  const { snapshot, answer, refusal, ...connection } = useGame();
  return (
    <>
      <div class="alert" role="alert">
        {connection.gone ? GONE : refusal}
      </div>
      {snapshot && answer && <Game snapshot={snapshot} answer={answer} {...connection} />}
    </>
  );
}

sharePalette(document.documentElement);
render(<Page />, document.body);
