import type { HuntView } from '../dialog/view';
import { exitsOf } from '../games/caves';
import { notesOf } from '../games/wumpus/coach/notebook';
import type { Notes } from '../games/wumpus/coach/notebook';
import type { Known } from '../games/wumpus/state';
import { ALL_CAVES, CAVE_TABLES } from '../games/wumpus/systems';
import type { Icon } from './artwork';
import { HUNT_HEIGHT, HUNT_WIDTH, placeOf, tunnelBetween } from './cave-positions';
import { curveBetween } from './geometry';
import { iconsWhere, isFigure, markersAt } from './markers';
import { CAVE_RADIUS } from './picture';
import type { Caption, HuntCell, Link, Picture, Trail } from './picture';

type Leg = readonly [from: number, to: number];

const legsOf = (caves: readonly number[]): Leg[] =>
  caves
    .slice(1)
    .map((to, at): Leg => [caves[at] ?? to, to])
    .filter(([from, to]) => from !== to);

/** The tunnels out of visited caves and those that the last arrow took; at the reveal, all. */
function linksOf({ known, revealed }: HuntView): Link[] {
  const { system, cave, outcome } = known;
  const table = CAVE_TABLES[system];
  const heard = (revealed ? ALL_CAVES : known.visited).flatMap((from) =>
    exitsOf(table, from).map((to): Leg => [from, to]),
  );
  const links = new Map<string, Link>();
  for (const [near, far] of [...heard, ...legsOf(known.flight)]) {
    const twoWay = exitsOf(table, far).includes(near);
    const [from, to] = twoWay && far < near ? [far, near] : [near, far];
    links.set(`${from}-${to}`, {
      from,
      to,
      kind: twoWay ? 'two-way' : 'one-way',
      lit: outcome === null && (from === cave || (twoWay && to === cave)),
      ...tunnelBetween(system, from, to),
    });
  }
  return [...links.values()];
}

const leadsTo = (links: readonly Link[], cave: number): number[] =>
  links
    .filter(({ from, to, kind }) => from === cave || (to === cave && kind === 'two-way'))
    .map(({ from, to }) => (from === cave ? to : from))
    .sort((a, b) => a - b);

/** An aim through no discovered tunnel is drawn as a leap, whether or not there is one. */
function trailsOf({ known, aim }: HuntView, links: readonly Link[]): Trail[] {
  const { system } = known;
  const kind = aim === null ? 'flight' : 'aim';
  return legsOf(aim === null ? known.flight : [known.cave, ...aim.path]).map(([from, to]) => ({
    kind,
    ...(leadsTo(links, from).includes(to)
      ? tunnelBetween(system, from, to)
      : curveBetween(placeOf(system, from), placeOf(system, to), CAVE_RADIUS)),
  }));
}

/** Where the end of the hunt showed him to be. */
function wumpusMet({ outcome, cave, flight }: Known): number | undefined {
  if (outcome === 'won') return flight.at(-1);
  return outcome === 'eaten' ? cave : undefined;
}

function marksOf({ known, revealed }: HuntView, notes: Notes | null, cave: number): Icon[] {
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

/** A warning points to it, or it is an exit that the notebook can't vouch for. */
function isSuspect({ naps }: Known, notes: Notes, cave: number): boolean {
  const smelled = (naps.at(-1)?.smelled.length ?? 0) > 0;
  const { riskyExits, pits, bats, wumpus } = notes;
  return [...riskyExits, ...pits.suspected, ...bats.suspected, ...(smelled ? wumpus : [])].some(
    (suspect) => suspect.cave === cave,
  );
}

/** A cave's number stands aside for whoever is in it. */
function captionOf({ id, x, y, marks, status, press }: HuntCell): Caption {
  const text = String(id);
  if (marks.some(isFigure)) return { text, x, y: y + CAVE_RADIUS + 5, size: 24, colour: 'bone' };
  return { text, x, y, size: 34, colour: status === 'seen' && press === null ? 'ash' : 'bone' };
}

const PRESENT: readonly Icon[] = ['pit', 'wumpus'];

export function huntPicture(view: HuntView, notebook: boolean): Picture {
  const { known, aim } = view;
  const { system, arrows, outcome } = known;
  const notes = notebook && outcome === null ? notesOf(known) : null;
  const links = linksOf(view);
  const exits = outcome === null ? exitsOf(CAVE_TABLES[system], known.cave) : [];
  const named = new Set([
    ...links.map(({ from }) => from),
    ...links.map(({ to }) => to),
    ...exits,
    ...(aim?.path ?? []),
  ]);
  const cells = ALL_CAVES.map((cave): HuntCell => ({
    kind: 'numbered',
    id: cave,
    ...placeOf(system, cave),
    status: cave === known.cave ? 'here' : known.visited.includes(cave) ? 'visited' : 'seen',
    press: exits.includes(cave) ? { kind: 'move', cave } : null,
    marks: marksOf(view, notes, cave),
    exits: leadsTo(links, cave),
  })).filter(({ id, marks }) => named.has(id) || marks.some((mark) => mark !== 'safe'));
  const here = [
    ...marksOf(view, null, known.cave).filter((mark) => PRESENT.includes(mark)),
    ...known.warnings.map((warning) => (warning === 'bats' ? 'squeak' : warning)),
  ];
  return {
    width: HUNT_WIDTH,
    height: HUNT_HEIGHT,
    player: placeOf(system, known.cave),
    cells,
    links,
    trails: trailsOf(view, links),
    markers: cells.flatMap(markersAt),
    captions: cells.map(captionOf),
    panel: { game: 'wumpus', system, cave: known.cave, exits, arrows, here, outcome },
  };
}
