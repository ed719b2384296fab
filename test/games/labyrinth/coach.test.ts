import { here, visitedPlaces } from '../../../lambda/games/labyrinth/chart';
import { cellAt, exportDungeon, isAlive } from '../../../lambda/games/labyrinth/dungeon';
import { advise } from '../../../lambda/games/labyrinth/coach/coach';
import { summarise, unexploredExits } from '../../../lambda/games/labyrinth/coach/notebook';
import { PRESETS, PRESET_NAMES } from '../../../lambda/games/labyrinth/settings';
import type { Labyrinth } from '../../../lambda/games/labyrinth/state';
import { CERTAIN, SAFE, risksOf } from '../../../lambda/games/labyrinth/coach/risks';
import { byTier } from '../../support/tier';
import { drawn, dungeon, play, seeds, variedSettings, wander } from './fixtures';
import { initial, next } from './oracle';

const nearestUnexplored = (known) => summarise(known).unexplored;
const smellSources = (known) => summarise(known).smell;
const draftSources = (known) => summarise(known).draft;

function* takeEveryHint(from: Labyrinth) {
  let game = play(from);
  for (let advice; (advice = advise(game.known));) {
    game = play(game, advice.command);
    if (game.known.turns > 5000) throw new Error('The hints go round in circles');
    yield { ...game, reason: advice.reason };
  }
}

const FORK = 'o-@-o-M\n  |\n  o';

describe('the notebook', () => {
  it('names the unexplored exits, and the way to the nearest', () => {
    const { known } = play(drawn('o-@-o'), 'east', 'west');
    expect(unexploredExits(known)).toEqual(['west']);
    const deadEnd = play(drawn('o-@-o'), 'east').known;
    expect(nearestUnexplored(deadEnd)).toMatchObject({ route: ['west', 'west'], suspected: null });
  });

  it('prefers a safe exit further off, warns of a risky one, and never offers a proven pit', () => {
    const picture = 'o-@-o-P\n    |\n    o';
    expect(nearestUnexplored(play(drawn(picture), 'east').known)?.route).toEqual(['west', 'west']);
    expect(nearestUnexplored(play(drawn(picture), 'west', 'east', 'east').known)).toMatchObject({
      route: ['east'],
      suspected: 'pit',
    });
    expect(nearestUnexplored(drawn('@-P').known)).toBeNull();
  });

  it('narrows down a smell as the player explores', () => {
    expect(smellSources(drawn(FORK).known).map(({ direction }) => direction)).toEqual([
      'east',
      'south',
      'west',
    ]);
    expect(smellSources(play(drawn(FORK), 'west', 'east', 'south', 'north').known)).toEqual([
      { direction: 'east', distance: 2, certain: true },
    ]);
    expect(smellSources(play(drawn(FORK), 'east').known)).toEqual([
      { direction: 'east', distance: 1, certain: true },
    ]);
  });

  it('allows that a strong smell may be of two Otyughs further off', () => {
    expect(smellSources(drawn('@-o-M\n  |\n  M').known)).toEqual([
      { direction: 'east', distance: 1, certain: false },
      { direction: 'east', distance: 2, certain: false },
    ]);
  });

  it('narrows down a draft', () => {
    expect(draftSources(drawn('o-@-P').known).map(({ certain }) => certain)).toEqual([
      false,
      false,
    ]);
    expect(draftSources(play(drawn('@-o-P'), 'east').known)).toEqual([
      { direction: 'east', distance: 1, certain: true },
    ]);
  });

  it('sums up what is known', () => {
    const { known } = play(drawn('P-@-$-T-a-M'), 'east', 'east', 'east');
    expect(summarise(known)).toMatchObject({
      visited: 4,
      locations: 96,
      otyughsKilled: 0,
      smell: [{ direction: 'east', distance: 1, certain: true }],
      draft: [],
      unexplored: { route: ['east'], suspected: 'otyugh' },
      treasure: { route: ['west', 'west'], treasure: ['ruby', 'diamond'], arrows: 1 },
      arrows: { route: [], treasure: [], arrows: 2 },
      otyugh: { route: ['east'], certain: true },
      pit: { route: ['west', 'west', 'west', 'west'], certain: true },
      smellElsewhere: null,
      wayOut: null,
    });
  });

  it('is never wrong when sure, and never leaves out the true source', () => {
    const wrong: string[] = [];
    let proofs = 0;
    for (const seed of seeds(byTier(30, 150))) {
      const first = dungeon(variedSettings(seed, 7), seed);
      const map = exportDungeon(first);
      const around = (at: number) => [...map.cells[at]!.exits].map((exit) => next(map, at, exit));
      for (const { known, secret } of [...wander(first, seed), ...takeEveryHint(first)]) {
        if (known.outcome !== null) continue;
        const expectThat = (holds: boolean, what: string) =>
          holds || wrong.push(`${what}: ${seed}, ${known.turns}`);
        const truth = {
          otyugh: (at: number) => isAlive(cellAt(secret, at).otyugh),
          pit: (at: number) => map.cells[at]!.pit,
        };
        const risks = risksOf(known);
        for (const at of new Set(visitedPlaces(known).flatMap(({ index }) => around(index)))) {
          for (const danger of ['otyugh', 'pit'] as const) {
            expectThat(risks[danger](at) !== (truth[danger](at) ? SAFE : CERTAIN), danger);
            proofs += Number(risks[danger](at) === CERTAIN);
          }
        }
        const clues = [
          [smellSources(known), truth.otyugh, here(known).smell !== 'none'],
          [draftSources(known), truth.pit, here(known).draft],
        ] as const;
        for (const [sources, isThere, isFelt] of clues) {
          const real = sources.filter(({ direction, distance }) => {
            const at = next(map, known.position, initial(direction));
            return distance === 1 ? isThere(at) : around(at).some(isThere);
          });
          expectThat(
            sources.every((source) => !source.certain || real.includes(source)),
            'certain',
          );
          expectThat(real.length > 0 === isFelt || isThere(known.position), 'source');
        }
      }
    }
    expect(wrong).toEqual([]);
    expect(proofs).toBeGreaterThan(byTier(200, 1000));
  });
});

describe('a hint', () => {
  it.each([
    ['pick-up', '@-$', ['east'], {}, { kind: 'pick-up', what: 'everything' }],
    ['explore', '@-o-o', [], {}, { kind: 'move', direction: 'east' }],
    ['certain-otyugh', '@-o-E', ['east'], {}, { kind: 'shoot', direction: 'east', distance: 1 }],
    ['likely-otyugh', '@-M-E', [], {}, { kind: 'shoot', direction: 'east', distance: 1 }],
    ['possible-otyugh', 'E-@-o', [], {}, { kind: 'shoot', direction: 'east', distance: 1 }],
    ['finish-off', '@-o-o-E\n  |\n  o', ['shoot east 2'], {}, { kind: 'shoot', distance: 2 }],
    ['approach', '@-o-E', ['east', 'west'], {}, { kind: 'move', direction: 'east' }],
    [
      'fetch-arrows',
      '@-a-o-E',
      ['east', 'east'],
      { arrows: 0 },
      { kind: 'move', direction: 'west' },
    ],
    ['risk-pit', 'o-@-P', [], {}, { kind: 'move' }],
    ['risk-otyugh', '@-E', ['shoot east 1'], { arrows: 1 }, { kind: 'move', direction: 'east' }],
    ['doomed', '@-E', [], { arrows: 0 }, { kind: 'move', direction: 'east' }],
    ['fight', '@-B', ['east'], {}, { kind: 'fight' }],
    ['flee', '@-B-o', ['east'], { health: 3 }, { kind: 'flee', direction: 'west' }],
    [
      'reach-end',
      'o-@-X',
      ['shoot east 1', 'shoot east 1', 'east', 'flee west'],
      {},
      { direction: 'east' },
    ],
  ])('says %s', (reason, picture, commands, edits, command) => {
    expect(advise(play(drawn(picture, 0, edits), ...commands).known)).toMatchObject({
      reason,
      command,
    });
  });

  it.each(PRESET_NAMES)('wins most %s dungeons, if always taken', (name) => {
    const outcomes = seeds(60).map(
      (seed) => [...takeEveryHint(dungeon(PRESETS[name], seed))].at(-1)?.known.outcome,
    );
    expect(outcomes.filter((outcome) => outcome === 'won').length).toBeGreaterThan(48);
  });

  it('ends any game from any position, and walks into no danger unannounced', () => {
    const reasonsBeforeDeath = [];
    for (const seed of seeds(byTier(30, 120))) {
      const first = dungeon(variedSettings(seed, 7), seed);
      const { known, secret } =
        [...wander(first, seed, seed % 20)].findLast((game) => !game.known.outcome) ?? first;
      const last = [...takeEveryHint({ known: { ...known, arrows: seed % 4 }, secret })].at(-1)!;
      expect(last.known.outcome).not.toBeNull();
      if (last.known.outcome === 'fell' || last.known.outcome === 'eaten') {
        reasonsBeforeDeath.push(last.reason);
      }
    }
    expect(reasonsBeforeDeath).not.toEqual([]);
    expect(['risk-pit', 'risk-otyugh', 'doomed']).toEqual(
      expect.arrayContaining(reasonsBeforeDeath),
    );
  });
});
