import { createDice } from '../random';
import type { Dice } from '../random';
import { blankChart } from './chart';
import { DANGERS, withOtyughsHealed } from './dungeon';
import { packItems } from './items';
import { layerOf } from './layer';
import { cavesOf, isCave } from './maze';
import { sense } from './senses';
import { checkSettings } from './settings';
import type { SettingsProblem } from './settings';
import { blockersOn, chooseLayout, routeOf } from './layout';
import type { Layout } from './layout';
import { BEHOLDER_HEALTH, PLAYER_HEALTH, STARTING_ARROWS } from './state';
import type { Beholder, Gem, Labyrinth, Secret, Settings } from './state';

/** Equally likely, so that the dearer gems are the rarer. */
const HOARDS: readonly (readonly Gem[])[] = [
  ['ruby'],
  ['ruby'],
  ['ruby'],
  ['sapphire'],
  ['sapphire'],
  ['ruby', 'sapphire'],
  ['diamond'],
  ['ruby', 'diamond'],
];
const HITS_TO_KILL = 2;

const shareOf = (whole: number, percent: number): number => Math.ceil((whole * percent) / 100);

/** So many of the locations at random, running into each later list only when it must. */
function draw(dice: Dice, count: number, ...lists: (readonly number[])[]): Set<number> {
  const drawn = new Set<number>();
  for (const list of lists) {
    if (drawn.size === count) break;
    for (const index of dice.shuffle(list)) if (drawn.size < count) drawn.add(index);
  }
  return drawn;
}

const beholderIn = (lair: number): Beholder => ({ lair, position: lair, health: BEHOLDER_HEALTH });

function populate(layout: Layout, settings: Settings, dice: Dice): Secret {
  const { maze, start, fromEnd } = layout;
  const route = routeOf(layout);
  const end = route.at(-1) ?? start;
  const onRoute = new Set(route);
  const everywhere = maze.map((_, index) => index);
  const offRoute = everywhere.filter((index) => !onRoute.has(index));
  const inCaves = (list: number[]): number[] => list.filter((index) => isCave(maze, index));

  const blockers = [...draw(dice, blockersOn(layout, settings), inCaves(route.slice(1, -1)))];
  const otyughs = draw(dice, settings.otyughs, [end], blockers, inCaves(offRoute));
  const pits = draw(
    dice,
    settings.pits,
    offRoute.filter((index) => !otyughs.has(index)),
  );
  const floors = everywhere.filter((index) => !pits.has(index));
  const awayFromStart = floors.filter((index) => index !== start);
  const thieves = draw(dice, settings.thieves, awayFromStart);
  const lairs = draw(
    dice,
    settings.beholders,
    fromEnd.reached.slice(maze.length - layout.beyond),
    everywhere.filter((index) => index !== start),
  );

  // Nothing can be picked up in a pit or after winning, so those locations are stocked last.
  const inReach = floors.filter((index) => index !== end);
  const hoardCount = shareOf(layout.caves, settings.treasure);
  const withTreasure = draw(dice, hoardCount, inCaves(inReach), cavesOf(maze));
  // An Otyugh that bars the route guards the arrows that it costs.
  const withArrows = draw(
    dice,
    shareOf(maze.length, settings.arrows),
    blockers,
    inReach,
    everywhere,
  );
  const arrowsAt = (index: number): number =>
    blockers.includes(index) ? HITS_TO_KILL : 1 + dice.below(2);

  const dangers = everywhere.map(
    (index) =>
      (otyughs.has(index) ? DANGERS.otyugh : 0) |
      (pits.has(index) ? DANGERS.pit : 0) |
      (thieves.has(index) ? DANGERS.thief : 0),
  );
  const items = everywhere.map((index) =>
    packItems({
      treasure: withTreasure.has(index) ? dice.pick(HOARDS) : [],
      arrows: withArrows.has(index) ? arrowsAt(index) : 0,
    }),
  );
  return {
    exits: layerOf(maze),
    dangers: layerOf(dangers),
    items: layerOf(items),
    end,
    beholders: [...lairs].map(beholderIn),
    luck: dice.luck(),
  };
}

const enter = (settings: Settings, start: number, secret: Secret): Labyrinth =>
  sense({
    known: {
      settings,
      start,
      end: null,
      position: start,
      previous: null,
      health: PLAYER_HEALTH,
      arrows: STARTING_ARROWS,
      treasure: { ruby: 0, sapphire: 0, diamond: 0 },
      kills: 0,
      turns: 0,
      outcome: null,
      combat: null,
      warnings: [],
      landmarks: {},
      lastShot: null,
      glimpsed: { pit: [], otyugh: [] },
      chart: blankChart(settings),
    },
    secret,
  });

export type Started = { readonly labyrinth: Labyrinth } | { readonly problem: SettingsProblem };

export function start(settings: Settings, seed: number): Started {
  const checked = checkSettings(settings);
  if ('problem' in checked) return checked;
  const dice = createDice(seed);
  const layout = chooseLayout(settings, checked.fallback, dice);
  return { labyrinth: enter(settings, layout.start, populate(layout, settings, dice)) };
}

/** The same dungeon from the start, with a blank chart. The luck runs on. */
export function restart({ known, secret }: Labyrinth): Labyrinth {
  const beholders = secret.beholders.map(({ lair }) => beholderIn(lair));
  return enter(known.settings, known.start, { ...withOtyughsHealed(secret), beholders });
}
