import type { WumpusView } from '../dialog/wumpus/state';
import { MOST_LISTED, notesOf } from '../games/wumpus/coach/notebook';
import type { Notes } from '../games/wumpus/coach/notebook';
import type { Known } from '../games/wumpus/state';
import { ALL_CAVES, tableOf } from '../games/wumpus/systems';
import type { Icon } from './artwork';
import { drawCaves, warningIcons } from './cave-map';
import { HUNT_HEIGHT, HUNT_WIDTH, placeOf, tunnelBetween } from './cave-positions';
import { iconsWhere } from './markers';
import type { Picture } from './picture';

/** Where the end of the hunt showed him to be. */
function wumpusMet({ outcome, cave, flight }: Known): number | undefined {
  if (outcome === 'won') return flight.at(-1);
  return outcome === 'eaten' ? cave : undefined;
}

function marksOf({ known, revealed }: WumpusView, notes: Notes | null, cave: number): Icon[] {
  const { outcome, naps } = known;
  const isHere = cave === known.cave;
  const isAlive = outcome === null || outcome === 'won' || outcome === 'out-of-arrows';
  const suspects = notes?.wumpus ?? [];
  const deduced = suspects.length === 1 ? suspects[0]?.cave : undefined;
  const wumpus = cave === (revealed?.wumpus ?? wumpusMet(known) ?? deduced);
  const pit =
    (revealed?.pits ?? notes?.pits.known ?? []).includes(cave) || (isHere && outcome === 'fell');
  const bats = [...known.roosts, ...(revealed?.bats ?? notes?.bats.known ?? [])].includes(cave);
  const smell = naps.at(-1)?.smelled.includes(cave) ?? false;
  const sniffed = smell || naps.at(-1)?.unsmelled.includes(cave);
  return iconsWhere({
    pit,
    bats,
    wumpus: wumpus && outcome !== 'won',
    'dead-wumpus': wumpus && outcome === 'won',
    player: isHere && isAlive,
    skull: isHere && !isAlive,
    smell,
    'old-smell': !sniffed && naps.some(({ smelled }) => smelled.includes(cave)),
    draft: known.drafts.includes(cave),
    squeak: known.squeaks.includes(cave),
    safe: notes?.safeUnexplored.includes(cave),
    suspect: notes !== null && !(wumpus || pit || bats) && isSuspect(known, notes, cave),
  });
}

/** A warning points to it, the notebook names it, or it is an exit that the notebook can't vouch for. */
function isSuspect({ naps }: Known, notes: Notes, cave: number): boolean {
  const smelled = (naps.at(-1)?.smelled.length ?? 0) > 0;
  const { riskyExits, pits, bats, wumpus } = notes;
  const lairs = smelled || wumpus.length <= MOST_LISTED ? wumpus : [];
  return [...riskyExits, ...pits.suspected, ...bats.suspected, ...lairs].some(
    (suspect) => suspect.cave === cave,
  );
}

const PRESENT: readonly Icon[] = ['pit', 'wumpus'];

export function wumpusPicture(view: WumpusView, notebook: boolean): Picture {
  const { known, aim } = view;
  const { system, arrows, outcome } = known;
  const notes = notebook && outcome === null ? notesOf(known) : null;
  const here = [
    ...marksOf(view, null, known.cave).filter((mark) => PRESENT.includes(mark)),
    ...warningIcons(known.warnings),
  ];
  return {
    width: HUNT_WIDTH,
    height: HUNT_HEIGHT,
    ...drawCaves({
      ...known,
      table: tableOf(known),
      charted: view.revealed ? ALL_CAVES : known.visited,
      isOver: outcome !== null,
      aim,
      placeOf: (cave) => placeOf(system, cave),
      tunnelBetween: (from, to) => tunnelBetween(system, from, to),
      marksOf: (cave) => marksOf(view, notes, cave),
    }),
    panel: { game: 'wumpus', system, cave: known.cave, arrows, here, outcome },
  };
}
