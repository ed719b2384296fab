/** Phrases of one language. Case, accents and punctuation make no difference. */
export type Phrases = readonly string[];

/** All that the recogniser knows of a language, beyond the interaction model. */
export interface LanguagePack {
  /** A number in digits, or a full form, and the other ways of writing it. */
  readonly spellings: Readonly<Record<string, Phrases>>;
  /** Words that a transcript may end with where a number was said. */
  readonly numberSoundAlikes: Phrases;
  /** What Alexa understands of each built-in intent with no samples. */
  readonly builtIns: Readonly<Record<string, Phrases>>;
  /** By intent, samples that the shipped model lacks, since certification would object to them. */
  readonly oaths?: Readonly<Record<string, Phrases>>;
  /** What may come before the skill's name, and what joins a request to it. */
  readonly invocation: { readonly before: Phrases; readonly after: Phrases };

  /** Fillers before anything: "well". */
  readonly openers: Phrases;
  /** Fillers before a request, and never before a bare value or answer: "I'd like to". */
  readonly leads: Phrases;
  /** Leads that are fillers only before one word, which is given too: "no go", but not "no going". */
  readonly leadsBefore?: Phrases;
  /** Fillers after anything: "thanks". */
  readonly closers: Phrases;
  /** Fillers anywhere: "um", and the articles. */
  readonly light: Phrases;
  /** Fillers before a number: "number". */
  readonly labels: Phrases;
  /** Fillers between two numbers: "and then". */
  readonly links: Phrases;
  /** What takes back the words before it, in the middle of a sentence: "I mean". */
  readonly corrections: Phrases;
  /** A word, and others that may stand for it. One may be built on another: "go in" for "go to". */
  readonly synonyms: Readonly<Record<string, Phrases>>;
  /** Words that are a request when said alone, and only a filler beside another: "right". */
  readonly onlyAlone: Phrases;
  /** Words that carry a sentence on, and so never start a second one: "into". */
  readonly runsOn: Phrases;
  /** Words that deny or doubt what follows them. */
  readonly negations: Phrases;
  /** A question opens with one of `starts`. If it names a subject and fits no sample, it is `intent`. */
  readonly questions?: {
    readonly intent: string;
    readonly starts: Phrases;
    readonly subjects: Phrases;
  };
  /** Endings that a guess ignores, longest first. */
  readonly endings: readonly string[];
}
