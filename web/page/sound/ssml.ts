import { SOUNDS } from '../../../lambda/alexa/sound-addresses';
import type { Sound } from '../../../lambda/dialog/sounds';

/** One thing to play. A rate of 1 is the voice's own, and `isOther` is the Old Wumpus's. */
export type Cue =
  | {
      readonly kind: 'words';
      readonly text: string;
      readonly rate: number;
      readonly isOther?: true;
    }
  | { readonly kind: 'sound'; readonly sound: Sound }
  | { readonly kind: 'pause'; readonly seconds: number };

const NAMED_RATES: Readonly<Record<string, number>> = {
  'x-slow': 0.6,
  slow: 0.8,
  medium: 1,
  fast: 1.25,
  'x-fast': 1.5,
};

const USUAL_PAUSE = 0.3;
const LONGEST_PAUSE_IN_SPEECH = 3;

function rateOf(rate: string | null): number {
  return rate?.endsWith('%') ? parseFloat(rate) / 100 : (NAMED_RATES[rate ?? ''] ?? 1);
}

function secondsOf(time: string | null): number {
  if (time === null) return USUAL_PAUSE;
  return parseFloat(time) / (time.endsWith('ms') ? 1000 : 1);
}

function cuesIn(node: Node, rate: number): Cue[] {
  if (!(node instanceof Element)) return [{ kind: 'words', text: node.textContent ?? '', rate }];
  const inside = (innerRate: number): Cue[] =>
    [...node.childNodes].flatMap((child) => cuesIn(child, innerRate));
  switch (node.tagName) {
    case 'audio':
      return (Object.keys(SOUNDS) as Sound[])
        .filter((sound) => SOUNDS[sound] === node.getAttribute('src'))
        .slice(0, 1)
        .map((sound) => ({ kind: 'sound', sound }));
    case 'break':
      return [{ kind: 'pause', seconds: secondsOf(node.getAttribute('time')) }];
    case 'sub':
      return [{ kind: 'words', text: node.getAttribute('alias') ?? '', rate }];
    case 'prosody':
      return inside(rate * rateOf(node.getAttribute('rate')));
    case 'voice':
      return inside(rate).map((cue) => (cue.kind === 'words' ? { ...cue, isOther: true } : cue));
    // Browsers' voices take no phonemes, so a phoneme's word is said as it is spelt.
    default:
      return inside(rate);
  }
}

/** Words that only markup parts are said in one breath. */
function joined(cues: readonly Cue[]): Cue[] {
  const runs: Cue[] = [];
  for (const cue of cues) {
    const last = runs.at(-1);
    if (
      cue.kind === 'words' &&
      last?.kind === 'words' &&
      last.rate === cue.rate &&
      last.isOther === cue.isOther
    ) {
      runs[runs.length - 1] = { ...last, text: last.text + cue.text };
    } else runs.push(cue);
  }
  return runs;
}

/** Chrome's network voices fall silent part of the way through a long utterance. */
function bySentence(cue: Cue): Cue[] {
  if (cue.kind !== 'words') return [cue];
  return cue.text
    .trim()
    .split(/(?<=[.!?]"?)\s+/)
    .filter((text) => /[\p{L}\d]/u.test(text))
    .map((text) => ({ ...cue, text }));
}

/** A reply's words, sounds and pauses, in the order that Alexa would play them. */
export function cuesOf(ssml: string): Cue[] {
  if (ssml === '') return [];
  const { documentElement } = new DOMParser().parseFromString(ssml, 'application/xml');
  return joined(cuesIn(documentElement, 1)).flatMap(bySentence);
}

/** The cues before the first pause that is there for the player to think in. */
export function untilAWait(cues: readonly Cue[]): readonly Cue[] {
  const at = cues.findIndex((cue) => cue.kind === 'pause' && cue.seconds > LONGEST_PAUSE_IN_SPEECH);
  return at < 0 ? cues : cues.slice(0, at);
}
