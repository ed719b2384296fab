import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Snapshot } from '../protocol';
import type { ConnectionState } from './connection';
import { useLanguage } from './language';
import { canListen, listen } from './sound/listening';
import { allowSound, canSpeak, play } from './sound/playback';
import { cuesOf, untilAWait } from './sound/ssml';
import { Switch } from './switch';
import { usePreference } from './use-preference';

interface Props {
  readonly snapshot: Snapshot;
  readonly status: ConnectionState;
  /** Goes up with every key or click, each of which cuts the speech short. */
  readonly interruptions: number;
  readonly hear: (text: string) => void;
  readonly tell: (notice: string) => void;
}

/** Browsers refuse to make a sound until the player has touched the page. */
function useAllowedSound(): boolean {
  const [isAllowed, setIsAllowed] = useState(false);
  useLayoutEffect(() => {
    function allow(event: Event): void {
      // Escape is the one key that browsers don't count.
      if (event instanceof KeyboardEvent && event.key === 'Escape') return;
      allowSound();
      setIsAllowed(true);
    }
    const types = ['pointerup', 'keydown'];
    for (const type of types) document.addEventListener(type, allow, { capture: true });
    return () => types.forEach((type) => document.removeEventListener(type, allow, true));
  }, []);
  return isAllowed;
}

/** Plays each reply and then listens, never both at once, so the game doesn't hear itself. */
export function Voice({ snapshot, status, interruptions, hear, tell }: Props): VNode {
  const words = useLanguage().page.voice;
  const { revision, locale, ssml, question } = snapshot;
  const [wantsSpeech, setWantsSpeech] = usePreference('speak');
  const [hasFailed, setHasFailed] = useState(false);
  const [microphone, setMicrophone] = useState(false);
  const [finished, setFinished] = useState<string | null>(null);
  const isAllowed = useAllowedSound();

  const aloud = canSpeak && wantsSpeech && !hasFailed;
  const isPlaying = isAllowed && status.answer === revision && finished !== revision;
  const isOpen = question !== null;
  const isListening = microphone && isOpen && !isPlaying && !status.busy && !status.gone;

  useLayoutEffect(() => {
    if (interruptions > 0) setFinished(revision);
  }, [interruptions]);

  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    // "Hold on" fills half a minute, in which an Echo can be interrupted and the page couldn't.
    const heard = microphone ? untilAWait(cuesOf(ssml)) : cuesOf(ssml);
    const cues = heard.filter(({ kind }) => aloud || kind === 'sound');
    return play(cues, locale, (fault) => {
      setFinished(revision);
      if (fault === null) return;
      setHasFailed(true);
      tell(words.faults[fault]);
    });
  }, [isPlaying, revision, aloud]);

  useLayoutEffect(() => {
    if (!isListening) return undefined;
    return listen(locale, hear, (fault) => {
      setMicrophone(false);
      tell(words.faults[fault]);
    });
    // Words that are refused bring no reply, and it must listen again after them too.
  }, [isListening, revision, interruptions]);

  useLayoutEffect(() => {
    if (!microphone || isOpen) return;
    setMicrophone(false);
    tell(words.faults.closed);
  }, [microphone, isOpen]);

  function switchSpeech(on: boolean): void {
    setWantsSpeech(on);
    setHasFailed(false);
    setFinished(on ? null : revision);
    tell(canSpeak ? '' : words.cannotSpeak);
  }

  function switchMicrophone(on: boolean): void {
    setMicrophone(on && canListen);
    tell(!canListen ? words.cannotListen : on ? words.privacy : '');
  }

  return (
    <div class="voice" data-listening={isListening}>
      <Switch symbol="speaker" label={words.speak} on={aloud} onChange={switchSpeech} />
      <Switch
        symbol="microphone"
        label={words.microphone}
        on={microphone}
        onChange={switchMicrophone}
      />
      <p class="voice-note small">
        {isListening && <b>{words.listening} </b>}
        {!canSpeak && `${words.cannotSpeak} `}
        {canListen ? words.privacy : words.cannotListen}
      </p>
    </div>
  );
}
