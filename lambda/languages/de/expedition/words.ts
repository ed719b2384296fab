import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Gear } from '../../../games/expedition/state';
import type { Thing } from '../../../games/expedition/things';
import { GEAR_NOUNS, THING_NOUNS } from '../nouns';
import { SIGNALS } from '../signals';
import { and, caves, the } from '../words';
import type { Case } from '../words';

type ByWarning = Readonly<Record<Warning, string>>;

// These two are in the accusative. "Fledermäuse in 4" alone would say that they roost there.
export const HAZARDS: ByWarning = {
  smell: 'einen Wumpus',
  draft: 'eine Grube',
  bats: 'Fledermäuse',
};
const A_CLUE: ByWarning = {
  smell: 'Wumpus-Geruch',
  draft: 'einen Luftzug',
  bats: 'das Fiepen von Fledermäusen',
};
/** As the subject of a sentence. */
export const THE_CLUE: ByWarning = {
  smell: 'der Geruch',
  draft: 'der Luftzug',
  bats: 'das Fledermausfiepen',
};
const WITH_CLUE: ByWarning = { ...SIGNALS, bats: 'Fledermäusen nebenan' };

export const theGear = (gear: Gear): string => the(GEAR_NOUNS[gear]);

export const theThing = (thing: Thing, inCase?: Case): string => the(THING_NOUNS[thing], inCase);

/** All are neuter, so "ein", "das" and "kein" suit each. "Krähen" would also be crows. */
export const NOISES: Readonly<Record<Thing, string>> = {
  clock: 'Ticken',
  piano: 'Klimpern',
  rooster: 'Kikeriki',
  sheep: 'Blöken',
  bicycle: 'Klingeln',
  dog: 'Bellen',
  drum: 'Trommeln',
  horse: 'Wiehern',
  turkey: 'Kollern',
  cat: 'Schnurren',
  spoon: 'Klappern',
};

/** All that was sensed in a cave, with `article` before the thing's noise. */
export function signalsIn({ warnings, thing }: CaveNote, words = SIGNALS, article = ''): string[] {
  return [...warnings.map((kind) => words[kind]), ...(thing ? [article + NOISES[thing]] : [])];
}

/** What was sensed in a cave, to follow "dort": "war es ruhig", "gab es einen Luftzug". */
export function sensedIn(note: CaveNote): string {
  if (note.waterfall) return 'tost ein Wasserfall';
  const clues = signalsIn(note, A_CLUE, 'ein ');
  if (note.faded) {
    const smell = note.stale ? 'vor deinem Treffer Geruch' : 'inzwischen verflogenen Geruch';
    return `gab es ${and([...clues, smell])}`;
  }
  const when: string = note.stale ? ' vor deinem Treffer' : '';
  return clues.length === 0 ? `war es${when} ruhig` : `gab es${when} ${and(clues)}`;
}

/** What was sensed in a cave, to follow its number: "mit Geruch", "wo es ruhig war". */
function clueOf(note: CaveNote): string {
  if (note.waterfall) return ' mit dem Wasserfall';
  const clues = signalsIn(note, WITH_CLUE);
  if (clues.length > 0) return ` mit ${and(clues)}`;
  if (note.faded) return note.stale ? ' mit dem alten Geruch' : ', wo es jetzt ruhig ist';
  return `, wo es ${note.stale ? 'vor deinem Treffer ' : ''}ruhig war`;
}

/** Caves in the accusative, together if they are alike: "die Höhlen 4 und 9 mit Geruch". */
export function cluesIn(notes: readonly CaveNote[]): string {
  const [clue, ...others] = new Set(notes.map(clueOf));
  if (others.length === 0)
    return `${caves(
      notes.map(({ cave }) => cave),
      'Akkusativ',
    )}${clue}`;
  return notes.map((note) => `Höhle ${note.cave}${clueOf(note)}`).join(', und an ');
}

export const GEAR_USES: Readonly<Record<Gear, string>> = {
  arrow: 'Ein Ersatzpfeil verzeiht einen Fehlschuss.',
  stone: 'Ein Stein, nach nebenan geworfen, verrät, was dort ist.',
  rope: 'Ein Seil rettet dich einmal aus einer Grube.',
  torch: 'Eine Fackel ist ein Leben mehr.',
};
