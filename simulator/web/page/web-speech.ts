import { sentencesOf } from './sentences';

/** The part of SpeechRecognition that is used. TypeScript's DOM types have only its events. */
interface Recognition {
  lang: string;
  onresult: ((event: SpeechRecognitionEvent) => void) | null;
  onerror: ((event: SpeechRecognitionErrorEvent) => void) | null;
  onend: (() => void) | null;
  start(): void;
  abort(): void;
}

const browser = window as {
  speechSynthesis?: SpeechSynthesis;
  SpeechRecognition?: new () => Recognition;
  webkitSpeechRecognition?: new () => Recognition;
};
const Recognition = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;

export const canSpeak = browser.speechSynthesis !== undefined;
export const canListen = Recognition !== undefined;

/** Calls `done` when the text has been spoken, or couldn't be. Returns a way to stop early. */
export function speak(text: string, lang: string, done: () => void): () => void {
  // Chrome's network voices fall silent part of the way through a long utterance.
  const sentences = sentencesOf(text).map((sentence) => {
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.lang = lang;
    return utterance;
  });
  for (const utterance of sentences) {
    utterance.onerror = done;
    if (utterance === sentences.at(-1)) utterance.onend = done;
    speechSynthesis.speak(utterance);
  }
  return () => {
    for (const utterance of sentences) utterance.onend = utterance.onerror = null;
    speechSynthesis.cancel();
  };
}

/** Silences in a row after which the microphone turns itself off. */
const PATIENCE = 4;

const NOT_ALLOWED = "The browser wasn't allowed to use the microphone.";
const TROUBLES: Partial<Record<SpeechRecognitionErrorCode, string>> = {
  'not-allowed': NOT_ALLOWED,
  'service-not-allowed': NOT_ALLOWED,
  'audio-capture': 'No microphone was found.',
  network: "The browser couldn't reach its speech service.",
};

/** Listens for one utterance. Returns a way to stop early. */
export function listen(
  lang: string,
  heard: (text: string) => void,
  failed: (why: string) => void,
): () => void {
  if (Recognition === undefined) return () => undefined;
  const recognition = new Recognition();
  let silences = 0;
  function stop(): void {
    recognition.onresult = recognition.onerror = recognition.onend = null;
    recognition.abort();
  }
  recognition.lang = lang;
  recognition.onresult = ({ results }) => {
    const text = results[0]?.[0]?.transcript.trim();
    if (!text) return;
    stop();
    heard(text);
  };
  recognition.onerror = ({ error }) => {
    if (error === 'no-speech') return;
    stop();
    failed(TROUBLES[error] ?? `The browser stopped listening (${error}).`);
  };
  recognition.onend = () => {
    if (++silences < PATIENCE) recognition.start();
    else failed('Nothing was heard for a while, so the microphone is off.');
  };
  recognition.start();
  return stop;
}
