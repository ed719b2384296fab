import { parse } from 'valibot';
import { here, visitedPlaces } from '../../../lambda/games/labyrinth/chart';
import { DANGERS, exportDungeon } from '../../../lambda/games/labyrinth/dungeon';
import { mapLayer } from '../../../lambda/games/labyrinth/layer';
import { labyrinthSchema } from '../../../lambda/games/labyrinth/schema';
import { solve } from '../../support/labyrinth-solver';
import { byTier } from '../../support/tier';
import { drawn, dungeon, play, seeds, variedSettings, wander } from './fixtures';
import { cavesInLine, distances, initial, next, smellAt } from './oracle';

describe('random play, checked against the export', () => {
  it('smells, shoots, falls and is robbed by the rules, and survives saving', () => {
    const unseen = new Set(['fell', 'eaten', 'robbed', 'fled', 'slain', 'slipped-past']);
    // It plays on until it has seen each of those.
    for (let seed = 0; seed < (unseen.size > 0 ? 2000 : byTier(30, 120)); seed++) {
      const first = dungeon(variedSettings(seed), seed);
      const map = exportDungeon(first);
      const lives = new Map(map.cells.flatMap(({ otyugh }, at) => (otyugh ? [[at, 2]] : [])));
      for (const { known, secret, events } of wander(first, seed)) {
        for (const event of events) {
          unseen.delete(event.kind);
          if (event.kind !== 'shot') continue;
          const cave =
            cavesInLine(map, event.from, initial(event.direction))[event.distance - 1] ?? -1;
          const left = lives.get(cave) ?? 0;
          expect(event.result).toBe(['missed', 'killed', 'injured'][left]);
          if (left > 0) lives.set(cave, left - 1);
        }
        const cell = map.cells[known.position]!;
        expect(known.outcome === 'fell').toBe(cell.pit);
        const living = [...lives].flatMap(([at, left]) => (left > 0 ? [at] : []));
        expect(here(known)).toMatchObject({
          smell: smellAt(map, known.position, living),
          draft: [...cell.exits].some((exit) => map.cells[next(map, known.position, exit)]!.pit),
          thief: cell.thief,
        });
        const saved = JSON.stringify({ known, secret });
        expect(parse(labyrinthSchema, JSON.parse(saved))).toEqual({ known, secret });
      }
    }
    expect([...unseen]).toEqual([]);
  });

  it('lands every possible shot where the rules say', () => {
    let hits = 0;
    for (const seed of seeds(12)) {
      const { known, secret } = dungeon(
        { rows: 6, otyughs: 12, beholders: 0, wrapping: seed % 2 === 0 },
        seed,
      );
      const map = exportDungeon({ known, secret });
      for (const position of seeds(36)) {
        const placed = parse(labyrinthSchema, { known: { ...known, position }, secret });
        for (const direction of here(placed.known).exits) {
          const line = cavesInLine(map, position, initial(direction));
          for (const distance of [1, 2, 3, 4, 5]) {
            const isHit = map.cells[line[distance - 1] ?? -1]?.otyugh ?? false;
            const { lastShot } = play(placed, { kind: 'shoot', direction, distance }).known;
            expect(lastShot?.result).toBe(isHit ? 'injured' : 'missed');
            hits += Number(isHit);
          }
        }
      }
    }
    expect(hits).toBeGreaterThan(300);
  });
});

describe('what the player knows', () => {
  it('is the same however the dungeon differs beyond the reach of the senses', () => {
    for (const seed of seeds(40)) {
      const { known, secret } = dungeon({ rows: 10, beholders: 0 }, seed);
      const map = exportDungeon({ known, secret });
      const commands = solve({ known, secret }).commands.slice(0, 4);
      const played = play({ known, secret }, ...commands);
      const fromVisited = visitedPlaces(played.known).map(({ index }) => distances(map, index));
      const isPast = (moves: number, at: number) =>
        fromVisited.every((from) => from.get(at)! > moves);
      const other = {
        ...secret,
        end: seeds(100).findLast((at) => isPast(0, at))!,
        luck: seed,
        items: mapLayer(secret.items, (items, at) => (isPast(0, at) ? 31 - items : items)),
        dangers: mapLayer(
          secret.dangers,
          (dangers, at) =>
            dangers ^
            (isPast(0, at) ? DANGERS.thief : 0) ^
            (isPast(1, at) ? DANGERS.pit : 0) ^
            (isPast(2, at) ? DANGERS.otyugh : 0),
        ),
      };
      expect(play({ known, secret: other }, ...commands).known).toEqual(played.known);
    }
  });

  it('does not tell where an unseen arrow landed', () => {
    const chartAfter = (picture: string) =>
      play(drawn(picture), 'shoot east 1', 'shoot east 1').known.chart;
    expect(chartAfter('@-o-o-M')).toEqual(chartAfter('@-o\n  |\n  o-o-M'));
  });
});
