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
  SpeechRecognition?: new () => Recognition;
  webkitSpeechRecognition?: new () => Recognition;
};
const Recognition = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;

export const canListen = Recognition !== undefined;

/** Silences in a row after which the microphone turns itself off. */
const PATIENCE = 4;

export type ListeningFault = 'not-allowed' | 'no-microphone' | 'network' | 'stopped' | 'silence';

const FAULTS: Partial<Record<SpeechRecognitionErrorCode, ListeningFault>> = {
  'not-allowed': 'not-allowed',
  'service-not-allowed': 'not-allowed',
  'audio-capture': 'no-microphone',
  network: 'network',
};

/** Listens for one utterance. Returns a way to stop early. */
export function listen(
  lang: string,
  heard: (text: string) => void,
  failed: (fault: ListeningFault) => void,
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
    failed(FAULTS[error] ?? 'stopped');
  };
  recognition.onend = () => {
    if (++silences < PATIENCE) recognition.start();
    else failed('silence');
  };
  recognition.start();
  return stop;
}
