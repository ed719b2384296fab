import { summarise } from '../../games/labyrinth/coach/notebook';
import type { Danger, ItemsLeft, Source, Summary } from '../../games/labyrinth/coach/notebook';
import type { Direction } from '../../games/labyrinth/grid';
import { hearsBeholder } from '../../games/labyrinth/state';
import type { Known } from '../../games/labyrinth/state';
import { LANDMARKS } from '../../games/landmarks';
import type { Choice } from '../choices';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import { mapInWords, thingsOf, wayOf } from './facts';
import type { LabyrinthScene } from './phase';

const MOST_LANDMARKS_TOLD = 4;

/** The one direction that is certain, or else all that are possible. */
function sourceOf(sources: readonly Source[]): [directions: Direction[], isCertain: boolean] {
  const certain = sources.find((source) => source.certain);
  if (certain) return [[certain.direction], true];
  return [[...new Set(sources.map(({ direction }) => direction))], false];
}

const dangerLine = (kind: 'otyugh' | 'pit', danger: Danger): Line =>
  line('labyrinth.knownDanger', kind, danger.certain, wayOf(danger));

const leftBehind = (items: ItemsLeft): Line =>
  line('labyrinth.itemsLeft', thingsOf(items), wayOf(items));

function aboutOtyughs({ smell, otyugh, smellElsewhere }: Summary): Line[] {
  const strongest = smellElsewhere ? [line('labyrinth.smellStrongest', wayOf(smellElsewhere))] : [];
  const isFurtherOff = (smellElsewhere?.route.length ?? 0) > 1;
  if (smell.length > 0)
    return [line('labyrinth.smellFrom', ...sourceOf(smell)), ...when(isFurtherOff, ...strongest)];
  return otyugh?.certain ? [dangerLine('otyugh', otyugh)] : strongest;
}

function aboutPits({ draft, pit }: Summary): Line[] {
  if (draft.length > 0) return [line('labyrinth.draftFrom', ...sourceOf(draft))];
  return pit ? [dangerLine('pit', pit)] : [];
}

const aboutExits = (known: Known, { unexplored }: Summary): Line[] => [
  unexplored
    ? line('labyrinth.nearestUnexplored', wayOf(unexplored), unexplored.suspected)
    : line('labyrinth.nothingToExplore'),
  ...when(hearsBeholder(known), line('labyrinth.beholderCaveat')),
];

const orElse = (lines: Line[], nothing: Line): Line[] => (lines.length > 0 ? lines : [nothing]);

function answerTo(sought: Choice<'SOUGHT'> | null, known: Known, summary: Summary): Line[] {
  const { draft, treasure, wayOut } = summary;
  switch (sought) {
    case 'wumpus':
    case 'otyughs':
      return orElse(aboutOtyughs(summary), line('labyrinth.noSignOf', 'otyugh'));
    case 'pits':
      return orElse(aboutPits(summary), line('labyrinth.noSignOf', 'pit'));
    case 'bats':
      return [line('labyrinth.noBatsHere')];
    case 'treasure':
      return [treasure ? leftBehind(treasure) : line('labyrinth.noSignOf', 'treasure')];
    case 'way-out':
      return [
        line('labyrinth.wayOutIs', wayOut && wayOf(wayOut)),
        ...when(wayOut === null, ...aboutOtyughs(summary)),
      ];
    case 'unexplored':
      return aboutExits(known, summary);
    case null:
      return [
        ...aboutOtyughs(summary),
        ...when(draft.length > 0, line('labyrinth.draftFrom', ...sourceOf(draft))),
        ...aboutExits(known, summary),
      ];
  }
}

/** Whatever was asked about, or else the main points and the map. */
export function tellNotes(
  { state, game: { known } }: LabyrinthScene,
  sought: Choice<'SOUGHT'> | null,
): Reply {
  const lines = [...answerTo(sought, known, summarise(known)), line('moreOnRequest')];
  const card = {
    title: line('labyrinth.mapTitle'),
    text: mapInWords(known, null),
  };
  return { state, lines, notebook: true, ...(sought === null && { card }) };
}

export function tellMoreNotes({ state, game: { known } }: LabyrinthScene): Reply {
  const { visited, locations, otyughsKilled, otyugh, pit, treasure, arrows } = summarise(known);
  const isSamePlace = treasure?.route.join() === arrows?.route.join();
  const found = LANDMARKS.filter((name) => known.landmarks[name] !== undefined);
  const told = found.slice(0, MOST_LANDMARKS_TOLD);
  return tell(
    state,
    line('labyrinth.progress', visited, locations, otyughsKilled),
    ...(otyugh?.certain ? [dangerLine('otyugh', otyugh)] : []),
    ...(pit?.certain ? [dangerLine('pit', pit)] : []),
    ...(treasure ? [leftBehind(treasure)] : []),
    ...(arrows && !isSamePlace ? [leftBehind(arrows)] : []),
    ...when(found.length > 0, line('labyrinth.landmarksFound', told, found.length - told.length)),
  );
}
