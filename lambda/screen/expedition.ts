import type { ExpeditionView } from '../dialog/expedition/state';
import { bestAt, totalStars } from '../dialog/expedition/scores';
import { LAST_DEPTH, namedCaves, planOf } from '../games/expedition/depths';
import { displacedBy, gearOnOffer } from '../games/expedition/gear';
import { CHASM_X, MAP_HEIGHT } from '../games/levels/map';
import { isClean, rankOf, STARS_A_DEPTH, starsEarned } from '../games/expedition/stars';
import { TORCHES } from '../games/expedition/state';
import type { Known } from '../games/expedition/state';
import { thingAt } from '../games/expedition/things';
import type { Icon, Shape } from './artwork';
import { warningIcons } from './cave-map';
import { pathThrough } from './geometry';
import { drawLevel, placeIn, SCALE } from './level';
import { iconsWhere } from './markers';
import { CAVE_RADIUS } from './picture';
import type { Caption, ExpeditionPanel, Picture, PictureOptions, Point, Search } from './picture';

/** Only what was heard or seen. What follows from it is the player's to work out. */
function marksOf(known: Known, cave: number): Icon[] {
  const { outcome, found, flight } = known;
  const isHere = cave === known.cave;
  const isAlive = outcome === null || outcome === 'cleared';
  const holdsNothing = known.probed.includes(cave) && !known.visited.includes(cave);
  const isHit = outcome === 'cleared' && cave === flight.at(-1);
  // The Old Wumpus only loses his nightcap.
  const isSpared = isHit && known.depth === LAST_DEPTH;
  return iconsWhere({
    pit: found.draft.includes(cave) || (isHere && outcome === 'fell'),
    bats: found.bats.includes(cave),
    wumpus: found.smell.includes(cave) || (isHere && outcome === 'eaten') || isSpared,
    'dead-wumpus': isHit && !isSpared,
    [thingAt(known.depth)]: cave === known.thingShown,
    player: isHere && isAlive,
    skull: isHere && !isAlive,
    'old-smell': known.faded.includes(cave),
    waterfall: known.waterfalls.includes(cave),
    'thing-heard': known.thingHeardIn.includes(cave),
    safe: holdsNothing && !isHit && !Object.values(found).flat().includes(cave),
  });
}

const JAGS = [0, 9, -7, 5, -11, 3, 10, -5, 7, -9, 2, -4];

function chasm(): Shape[] {
  const bank = (side: number): Point[] =>
    JAGS.map((jag, at) => ({
      x: SCALE * CHASM_X + side * 17 + (side > 0 ? jag : (JAGS.at(-at - 1) ?? 0)),
      y: Math.round((SCALE * MAP_HEIGHT * at) / (JAGS.length - 1)),
    }));
  const path = `${pathThrough([...bank(-1), ...bank(1).reverse()])}z`;
  return [
    { path, colour: 'ledge', stroke: 8 },
    { path, colour: 'night' },
    { path, colour: 'sea', opacity: 0.18 },
  ];
}

function searchOf({ depth, seeking, rescued, hearsThing, outcome }: Known): Search | null {
  if (!seeking && !rescued) return null;
  const thing = thingAt(depth);
  // A player who dies drops it.
  if (rescued && (outcome === null || outcome === 'cleared')) return { thing, status: 'rescued' };
  if (outcome !== null) return { thing, status: 'left' };
  return { thing, status: hearsThing ? 'heard' : 'sought' };
}

function panelOf({ known, phase, scores }: ExpeditionView): ExpeditionPanel {
  const { depth, cave, arrows, torches, gear, hard, outcome } = known;
  const depths = Math.max(LAST_DEPTH, scores.stars.length);
  return {
    game: 'expedition',
    phase,
    depth,
    cave,
    arrows,
    torches,
    gear,
    offer:
      outcome === 'cleared'
        ? gearOnOffer(known).map((taken) => ({ taken, left: displacedBy(known, taken) }))
        : [],
    search: searchOf(known),
    hard,
    isTheEnd: outcome === 'cleared' && depth === LAST_DEPTH,
    riddle: outcome === null ? known.riddle : null,
    isClean: isClean(known),
    stars: starsEarned(known),
    most: { torches: TORCHES, stars: STARS_A_DEPTH },
    bestStars: Array.from({ length: depths }, (_, at) => bestAt(scores, at + 1)),
    deepest: scores.deepest,
    rank: rankOf(totalStars(scores)),
    home: scores.home,
    spoons: scores.spoons,
    here:
      outcome !== null
        ? []
        : [
            ...warningIcons(known.warnings),
            ...iconsWhere({
              waterfall: known.waterfalls.includes(cave),
              'thing-heard': known.hearsThing,
            }),
          ],
    outcome,
  };
}

export function expeditionPicture(view: ExpeditionView, { landmarks }: PictureOptions): Picture {
  const { known, aim } = view;
  const drawn = drawLevel(known, {
    aim,
    isOver: known.outcome !== null,
    marksOf: (cave) => marksOf(known, cave),
  });
  const names = namedCaves(known).flatMap(({ cave, landmark }): Caption[] => {
    const { x, y } = placeIn(known, cave);
    // The number of the player's own cave stands below it already.
    if (!landmarks || cave === known.cave) return [];
    return [{ text: landmarks[landmark], x, y: y + CAVE_RADIUS + 14, size: 19, colour: 'ash' }];
  });
  return {
    ...drawn,
    captions: [...drawn.captions, ...names],
    scenery: planOf(known.depth).chasm ? chasm() : [],
    panel: panelOf(view),
  };
}
