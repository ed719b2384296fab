import { parse } from 'valibot';
import { blankChart, here } from '../../../lambda/games/labyrinth/chart';
import { DANGERS } from '../../../lambda/games/labyrinth/dungeon';
import { DIRECTIONS, OPPOSITE, bitOf, neighbour } from '../../../lambda/games/labyrinth/grid';
import { packItems } from '../../../lambda/games/labyrinth/items';
import { layerOf } from '../../../lambda/games/labyrinth/layer';
import { step } from '../../../lambda/games/labyrinth/rules';
import { labyrinthSchema } from '../../../lambda/games/labyrinth/schema';
import { completeSettings, settingsProblem } from '../../../lambda/games/labyrinth/settings';
import { start } from '../../../lambda/games/labyrinth/start';
import type {
  Command,
  Known,
  Labyrinth,
  LabyrinthEvent,
  Settings,
} from '../../../lambda/games/labyrinth/state';
import { createDice } from '../../../lambda/games/random';

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);

export function dungeon(given: Partial<Settings>, seed: number): Labyrinth {
  const started = start(completeSettings(given), seed);
  if ('problem' in started) throw new Error(JSON.stringify({ given, ...started }));
  return started.labyrinth;
}

/** Accepted settings of every kind: a third are sparse, a third busy and a third at any extreme. */
export function variedSettings(seed: number, longestSide = 9): Settings {
  const dice = createDice(seed);
  const between = (min: number, max: number) => min + dice.below(max - min + 1);
  const [rows, cols] = [between(4, longestSide), between(4, longestSide)];
  const some = () => between(0, Math.ceil((rows * cols) / [12, 5, 1][seed % 3]!));
  let settings = {
    rows,
    cols,
    wrapping: dice.below(2) === 0,
    interconnectivity: dice.pick([0, some(), some(), 999]),
    otyughs: 1 + some(),
    pits: some(),
    thieves: some(),
    beholders: dice.pick([0, 1, 1, 3]),
    treasure: between(0, 100),
    arrows: between(0, 100),
  };
  for (let problem; (problem = settingsProblem(settings));) {
    settings = { ...settings, [problem.setting]: problem.max };
  }
  return settings;
}

/**
 * A dungeon drawn as text, with a location at every other character and `-` or `|` between.
 * `@` start, `E` end with its Otyugh, `M` Otyugh, `P` pit, `T` thief, `B` Beholder, `a` two arrows,
 * `$` a ruby, a diamond and an arrow, `X` the end with a thief and a Beholder too. What is not drawn
 * is joined up out of reach.
 */
export function drawn(picture: string, luck = 0, edits: Partial<Known> = {}): Labyrinth {
  const text = picture.split('\n').filter((line) => line.trim() !== '');
  const margin = Math.min(...text.map((line) => line.search(/\S/)));
  const at = (row: number, col: number) => text[row]?.slice(margin)[col] ?? ' ';
  const [rows, cols] = [8, 12];
  const marks = seeds(rows * cols).map((index) =>
    at(2 * Math.floor(index / cols), 2 * (index % cols)),
  );
  const where = (wanted: string) =>
    seeds(marks.length).filter((index) => wanted.includes(marks[index]!));
  const exits = marks.map((_, index) => {
    const [row, col] = [2 * Math.floor(index / cols), 2 * (index % cols)];
    const sides = [at(row - 1, col), at(row, col + 1), at(row + 1, col), at(row, col - 1)];
    return DIRECTIONS.reduce(
      (bits, exit, side) => bits | (sides[side] === ' ' ? 0 : bitOf(exit)),
      0,
    );
  });
  for (const index of where(' ')) {
    const exit = marks[index + cols] === ' ' ? 'south' : 'east';
    const other = neighbour({ rows, cols, wrapping: false }, index, exit);
    if (marks[other] !== ' ' || other < index) continue;
    exits[index]! |= bitOf(exit);
    exits[other]! |= bitOf(OPPOSITE[exit]);
  }
  const has = (mark: string, wanted: string, flag: number) => (wanted.includes(mark) ? flag : 0);
  const dangers = marks.map(
    (mark) =>
      has(mark, 'EMX', DANGERS.otyugh) |
      has(mark, 'P', DANGERS.pit) |
      has(mark, 'TX', DANGERS.thief),
  );
  const items = marks.map((mark) =>
    packItems({
      treasure: mark === '$' ? ['ruby', 'diamond'] : [],
      arrows: has(mark, 'a', 2) + has(mark, '$', 1),
    }),
  );
  const otyughs = Math.max(1, where('EMX').length);
  const settings = completeSettings({ rows, cols, otyughs, pits: where('P').length });
  const [position] = where('@');
  const { known } = dungeon({}, 0);
  return parse(labyrinthSchema, {
    known: { ...known, settings, start: position, position, chart: blankChart(settings), ...edits },
    secret: {
      exits: layerOf(exits),
      dangers: layerOf(dangers),
      items: layerOf(items),
      end: where('EX')[0] ?? marks.length - 1,
      beholders: where('BX').map((lair) => ({ lair, position: lair, health: 8 })),
      luck,
    },
  });
}

/** Reads "east", "follow east", "shoot east 2", "flee west", "pick-up arrows" and "fight". */
export function command(words: string): Command {
  const [kind, second, third] = words.split(' ');
  if (kind === 'fight') return { kind };
  if (second === undefined) return { kind: 'move', direction: kind } as Command;
  if (kind === 'pick-up') return { kind, what: second } as Command;
  return { kind, direction: second, ...(third && { distance: Number(third) }) } as Command;
}

/** The state after the commands, with the last one's events. A refusal fails the test. */
export function play(from: Labyrinth, ...commands: (string | Command)[]) {
  let last = { ...from, events: [] as readonly LabyrinthEvent[] };
  for (const each of commands) {
    const result = step(last, typeof each === 'string' ? command(each) : each);
    if ('refusal' in result) throw new Error(`${JSON.stringify(each)}: ${result.refusal}`);
    last = { ...result.labyrinth, events: result.events };
  }
  return last;
}

export const kinds = ({ events }: { events: readonly LabyrinthEvent[] }) =>
  events.map(({ kind }) => kind);

/** As if the player had stood in every location, by way of the schema's fresh sensing. */
export function fullyExplored(from: Labyrinth): Labyrinth {
  return [...seeds(from.secret.exits.length), from.known.position].reduce(
    ({ known, secret }, position) =>
      parse(labyrinthSchema, { known: { ...known, position }, secret }),
    from,
  );
}

/** Each state of a game played at random, with arrows to spare and a shot before most smelly steps. */
export function* wander(from: Labyrinth, seed: number, turns = 60) {
  const dice = createDice(seed);
  let game = play({ ...from, known: { ...from.known, arrows: 99 } });
  for (let turn = 0; turn < turns && game.known.outcome === null; turn++) {
    const { exits, smell, arrows, treasure } = here(game.known);
    const direction = dice.pick(exits);
    const shots = [1, 1, 1, 2, 3].map((distance) => `shoot ${direction} ${distance}`);
    const choices = [
      direction,
      `follow ${direction}`,
      ...(smell === 'none' ? shots.slice(-2) : shots),
    ];
    if (arrows + treasure.length > 0) choices.push('pick-up everything');
    game = play(game, dice.pick(game.known.combat ? ['fight', `flee ${direction}`] : choices));
    yield game;
  }
}
