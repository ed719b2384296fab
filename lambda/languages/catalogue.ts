import type { Line, Namespaces, WordlessMessages } from '../dialog/lines';
import { soundBefore } from '../dialog/sounds';
import type { Speech, Wording } from './speech';

/** A sentence for each message. One that is missing, or takes other facts, doesn't compile. */
export type Catalogue<Messages> = {
  readonly [Name in keyof Messages]: (...facts: Extract<Messages[Name], unknown[]>) => Wording;
};

/** One file's share of a catalogue. */
export type SomeOf<Messages> = Partial<Catalogue<Messages>>;

/** A language's catalogues, each behind a function that loads it. */
export type Catalogues = {
  readonly [Namespace in keyof Namespaces]: () => Catalogue<Namespaces[Namespace]>;
};

const WORDLESS: Catalogue<WordlessMessages> = {
  arrow: () => [],
  walk: () => [],
  triumph: () => [],
  drip: (secondsAfter) => [{ pause: secondsAfter }],
};

type Message = (...facts: readonly unknown[]) => Wording;

function wordingOf({ id, facts }: Line, catalogues: Catalogues): Wording {
  const [name, namespace = 'common'] = id.split('.').reverse() as [
    string,
    (keyof Namespaces | 'wordless')?,
  ];
  const catalogue: object = namespace === 'wordless' ? WORDLESS : catalogues[namespace]();
  // `line` has already checked the id, and these facts against it.
  return (Reflect.get(catalogue, name) as Message)(...facts);
}

export function word(lines: readonly Line[], catalogues: Catalogues): Speech {
  return lines.flatMap((line) => {
    const sound = soundBefore(line);
    return [sound ? { sound } : [], wordingOf(line, catalogues)].flat();
  });
}

/** A line without its sounds and pauses, for a card, a screen or a terminal. */
export function plainText(line: Line, catalogues: Catalogues): string {
  return word([line], catalogues)
    .flatMap((part) => (typeof part === 'string' ? part : 'oldOne' in part ? part.oldOne : []))
    .join(' ');
}
