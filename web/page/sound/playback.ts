import type { Sound } from '../../../lambda/dialog/sounds';
import { RECIPES } from './recipes';
import type { Cue } from './ssml';
import { lengthOf, synthesise } from './synthesis';

/** A voice that takes longer than this over a sentence has hung. */
const PATIENCE_MS = 5000;
const PATIENCE_MS_A_LETTER = 150;

export const canSpeak = (window as Partial<Window>).speechSynthesis !== undefined;

export type SpeechFault = 'failed' | 'stalled';

let audio: AudioContext | null = null;

/** Browsers let a page begin to make sound only from within a click or a key. */
export function allowSound(): void {
  if (audio === null && canSpeak) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

/** Starts one cue, and returns a way to stop it. */
type Starter = (done: (fault?: SpeechFault) => void) => () => void;

const pausing =
  (seconds: number): Starter =>
  (done) => {
    const timer = setTimeout(() => done(), 1000 * seconds);
    return () => clearTimeout(timer);
  };

const sounding =
  (sound: Sound): Starter =>
  (done) => {
    const playing = audio && synthesise(audio, RECIPES[sound]);
    const stopWaiting = pausing(playing ? lengthOf(RECIPES[sound]) : 0)(done);
    return () => {
      stopWaiting();
      playing?.disconnect();
    };
  };

/** Any voice of the language but the one that the browser would choose. With none, only the pitch differs. */
function otherVoice(lang: string): Partial<SpeechSynthesisUtterance> {
  const voices = speechSynthesis
    .getVoices()
    .filter((each) => each.lang.startsWith(lang.slice(0, 2)));
  const ofLocale = voices.filter((each) => each.lang.replace('_', '-') === lang);
  const usual = ofLocale.find((each) => each.default) ?? ofLocale[0] ?? voices[0];
  const voice = [...ofLocale, ...voices].find((each) => each !== usual);
  return voice ? { voice, pitch: 0.6 } : { pitch: 0.4 };
}

const speaking =
  ({ text, rate, isOther }: Extract<Cue, { kind: 'words' }>, lang: string): Starter =>
  (done) => {
    const utterance = Object.assign(
      new SpeechSynthesisUtterance(text),
      { lang, rate },
      isOther && otherVoice(lang),
    );
    let hasEnded = false;
    utterance.onend = () => {
      hasEnded = true;
      done();
    };
    // Another tab's speech interrupts this one's, which is no fault.
    utterance.onerror = ({ error }) =>
      done(error === 'interrupted' || error === 'canceled' ? undefined : 'failed');
    const patience = PATIENCE_MS + (PATIENCE_MS_A_LETTER * text.length) / rate;
    const timer = setTimeout(() => done('stalled'), patience);
    speechSynthesis.speak(utterance);
    return () => {
      clearTimeout(timer);
      utterance.onend = utterance.onerror = null;
      if (!hasEnded) speechSynthesis.cancel();
    };
  };

function starterOf(cue: Cue, lang: string): Starter {
  switch (cue.kind) {
    case 'words':
      return speaking(cue, lang);
    case 'sound':
      return sounding(cue.sound);
    case 'pause':
      return pausing(cue.seconds);
  }
}

/** Plays the cues one after another, up to the first fault. Returns a way to stop early. */
export function play(
  cues: readonly Cue[],
  lang: string,
  done: (fault: SpeechFault | null) => void,
): () => void {
  let stop = (): void => undefined;
  function playFrom(at: number): void {
    const cue = cues[at];
    if (cue === undefined) return done(null);
    const start = starterOf(cue, lang);
    stop = start((fault) => {
      stop();
      if (fault) done(fault);
      else playFrom(at + 1);
    });
  }
  playFrom(0);
  return () => stop();
}
