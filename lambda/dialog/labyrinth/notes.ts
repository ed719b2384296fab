import { summarise } from '../../games/labyrinth/coach/notebook';
import type { Summary } from '../../games/labyrinth/coach/notebook';
import { sightingsOf } from '../../games/labyrinth/coach/sightings';
import { hearsBeholder } from '../../games/labyrinth/state';
import type { Known } from '../../games/labyrinth/state';
import { LANDMARKS } from '../../games/landmarks';
import type { Choice } from '../choices';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import type { LabyrinthScene } from './phase';

function aboutOtyughs({ smell, otyugh, smellElsewhere }: Summary): Line[] {
  const strongest = smellElsewhere ? [line('smellStrongest', smellElsewhere)] : [];
  const isFurtherOff = (smellElsewhere?.route.length ?? 0) > 1;
  if (smell.length > 0) return [line('smellFrom', smell), ...when(isFurtherOff, ...strongest)];
  return otyugh?.certain ? [line('knownDanger', 'otyugh', otyugh)] : strongest;
}

function aboutPits({ draft, pit }: Summary): Line[] {
  if (draft.length > 0) return [line('draftFrom', draft)];
  return pit ? [line('knownDanger', 'pit', pit)] : [];
}

const aboutExits = (known: Known, { unexplored }: Summary): Line[] => [
  line('nearestUnexplored', unexplored),
  ...when(hearsBeholder(known), line('beholderCaveat')),
];

const orElse = (lines: Line[], nothing: Line): Line[] => (lines.length > 0 ? lines : [nothing]);

function answerTo(sought: Choice<'SOUGHT'> | null, known: Known, summary: Summary): Line[] {
  const { draft, treasure, wayOut } = summary;
  switch (sought) {
    case 'wumpus':
    case 'otyughs':
      return orElse(aboutOtyughs(summary), line('noSignOf', 'otyugh'));
    case 'pits':
      return orElse(aboutPits(summary), line('noSignOf', 'pit'));
    case 'bats':
      return [line('noBatsHere')];
    case 'treasure':
      return [treasure ? line('itemsLeft', treasure) : line('noSignOf', 'treasure')];
    case 'way-out':
      return [line('wayOutIs', wayOut), ...when(wayOut === null, ...aboutOtyughs(summary))];
    case 'unexplored':
      return aboutExits(known, summary);
    case null:
      return [
        ...aboutOtyughs(summary),
        ...when(draft.length > 0, line('draftFrom', draft)),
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
    title: line('mapTitle'),
    text: line('mapInWords', known, sightingsOf(known, null)),
  };
  return { state, lines, notebook: true, ...(sought === null && { card }) };
}

export function tellMoreNotes({ state, game: { known } }: LabyrinthScene): Reply {
  const { visited, locations, otyughsKilled, otyugh, pit, treasure, arrows } = summarise(known);
  const isSamePlace = treasure?.route.join() === arrows?.route.join();
  const found = LANDMARKS.filter((name) => known.landmarks[name] !== undefined);
  return tell(
    state,
    line('progress', visited, locations, otyughsKilled),
    ...(otyugh?.certain ? [line('knownDanger', 'otyugh', otyugh)] : []),
    ...(pit?.certain ? [line('knownDanger', 'pit', pit)] : []),
    ...(treasure ? [line('itemsLeft', treasure)] : []),
    ...(arrows && !isSamePlace ? [line('itemsLeft', arrows)] : []),
    ...when(found.length > 0, line('landmarksFound', found)),
  );
}
