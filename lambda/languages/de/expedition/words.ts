import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Gear } from '../../../games/expedition/state';
import { GEAR_NOUNS } from '../nouns';
import { and, the } from '../words';

type ByWarning = Readonly<Record<Warning, string>>;

/** The signal words. */
export const SIGNALS: ByWarning = { smell: 'Geruch', draft: 'Luftzug', bats: 'Fledermäuse' };

// These three are in the accusative. "Fledermäuse in 4" alone would say that they roost there.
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
const THE_CLUE: ByWarning = {
  smell: 'den Geruch',
  draft: 'den Luftzug',
  bats: 'das Fiepen der Fledermäuse',
};

export const theGear = (gear: Gear): string => the(GEAR_NOUNS[gear]);

const theClues = ({ warnings }: CaveNote): string => and(warnings.map((kind) => THE_CLUE[kind]));

/** What was sensed in a cave, to follow "dort": "war es ruhig", "gab es einen Luftzug". */
export function sensedIn({ waterfall, warnings, stale }: CaveNote): string {
  if (waterfall) return 'tost ein Wasserfall';
  const when: string = stale ? ' vor deinem Treffer' : '';
  return warnings.length === 0
    ? `war es${when} ruhig`
    : `gab es${when} ${and(warnings.map((kind) => A_CLUE[kind]))}`;
}

/** A cave by what was sensed there, in the accusative: "die ruhige Höhle 3", "den Luftzug in 4". */
function clueIn(note: CaveNote): string {
  if (note.waterfall) return `den Wasserfall in ${note.cave}`;
  if (note.warnings.length > 0) return `${theClues(note)} in ${note.cave}`;
  return `die ${note.stale ? 'vor deinem Treffer ' : ''}ruhige Höhle ${note.cave}`;
}

/** Several caves, with those that gave the same warnings together: "den Geruch in 4 und 9". */
export function cluesIn(notes: readonly CaveNote[]): string {
  const [first] = notes;
  const areAlike =
    first?.warnings.length && notes.every((note) => theClues(note) === theClues(first));
  if (areAlike) return `${theClues(first)} in ${and(notes.map(({ cave }) => cave))}`;
  return notes.map(clueIn).join(' und an ');
}

export const GEAR_USES: Readonly<Record<Gear, string>> = {
  arrow: 'Ein Ersatzpfeil verzeiht einen Fehlschuss.',
  stone: 'Ein Stein, nach nebenan geworfen, verrät, was dort ist.',
  rope: 'Ein Seil rettet dich einmal aus einer Grube.',
  torch: 'Eine Fackel ist ein Leben mehr.',
};
