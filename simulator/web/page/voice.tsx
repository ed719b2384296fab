import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Snapshot } from '../protocol';
import { Switch } from './switch';
import type { Act } from './use-game';
import { usePreference } from './use-preference';
import { canListen, canSpeak, listen, speak } from './web-speech';

interface Props {
  /** The last reply to this tab. */
  readonly answer: Snapshot;
  /** Whether the skill is open and waiting for the player. */
  readonly waiting: boolean;
  readonly act: Act;
}

function support(): string {
  const privacy = 'With the microphone on, your browser may send the audio to its maker.';
  if (canListen) return canSpeak ? privacy : `This browser can't speak replies. ${privacy}`;
  return `This browser can't ${canSpeak ? 'listen' : 'speak or listen'}, so type or click instead.`;
}

/** Speaks each reply and then listens, never both at once, so the game doesn't hear itself. */
export function Voice({ answer, waiting, act }: Props): VNode {
  const { revision, locale, turns } = answer;
  const [aloud, setAloud] = usePreference('speak');
  const [microphone, setMicrophone] = useState(false);
  const [spoken, setSpoken] = useState<string | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);

  const reply = turns.at(-1)?.reply ?? '';
  const speaking = canSpeak && aloud && reply !== '' && spoken !== revision;
  const listening = microphone && waiting && !speaking;

  useLayoutEffect(
    () => (speaking ? speak(reply, locale, () => setSpoken(revision)) : undefined),
    [speaking, revision],
  );
  useLayoutEffect(() => {
    if (!listening) return undefined;
    return listen(
      locale,
      (text) => void act({ kind: 'say', text }),
      (why) => {
        setMicrophone(false);
        setTrouble(why);
      },
    );
  }, [listening, revision]);

  function switchMicrophone(on: boolean): void {
    setMicrophone(on);
    setTrouble(null);
  }

  return (
    <div class="voice">
      {canSpeak && <Switch label="Speak replies" on={aloud} onChange={setAloud} />}
      {canListen && <Switch label="Microphone" on={microphone} onChange={switchMicrophone} />}
      {listening && <span class="listening">Listening</span>}
      <p class="problem" role="status">
        {trouble}
      </p>
      <p class="small">{support()}</p>
    </div>
  );
}
