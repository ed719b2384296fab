import type { Warning } from '../../../games/caves';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { Gear } from '../../../games/expedition/state';
import { GEAR_NOUNS } from '../nouns';
import { and, caves, the } from '../words';

type ByWarning = Readonly<Record<Warning, string>>;

/** The signal words. */
export const SIGNALS: ByWarning = { smell: 'Geruch', draft: 'Luftzug', bats: 'Fledermäuse' };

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
const WITH_CLUE: ByWarning = { ...SIGNALS, bats: 'Fledermäusen nebenan' };

export const theGear = (gear: Gear): string => the(GEAR_NOUNS[gear]);

/** What was sensed in a cave, to follow "dort": "war es ruhig", "gab es einen Luftzug". */
export function sensedIn({ waterfall, warnings, stale }: CaveNote): string {
  if (waterfall) return 'tost ein Wasserfall';
  const when: string = stale ? ' vor deinem Treffer' : '';
  return warnings.length === 0
    ? `war es${when} ruhig`
    : `gab es${when} ${and(warnings.map((kind) => A_CLUE[kind]))}`;
}

/** What was sensed in a cave, to follow its number: "mit Geruch", "wo es ruhig war". */
function clueOf({ waterfall, warnings, stale }: CaveNote): string {
  if (waterfall) return ' mit dem Wasserfall';
  if (warnings.length > 0) return ` mit ${and(warnings.map((kind) => WITH_CLUE[kind]))}`;
  return `, wo es ${stale ? 'vor deinem Treffer ' : ''}ruhig war`;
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
