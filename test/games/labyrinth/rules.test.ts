import { here, placeAt, wayBack } from '../../../lambda/games/labyrinth/chart';
import { step } from '../../../lambda/games/labyrinth/rules';
import { command, drawn, kinds, play, seeds } from './fixtures';

const KILL = ['shoot east 1', 'shoot east 1'];
const shares = (values: unknown[]) => {
  const found: Record<string, number> = {};
  for (const value of values)
    found[String(value)] = (found[String(value)] ?? 0) + 1 / values.length;
  return found;
};
const evenly = (...values: unknown[]) =>
  Object.fromEntries(values.map((value) => [value, expect.closeTo(1 / values.length, 1)]));
/** The same position with each of many lucks. */
const lucks = (picture: string) => {
  const { known, secret } = drawn(picture);
  return seeds(1000).map((luck) => ({ known, secret: { ...secret, luck } }));
};

describe('a refusal', () => {
  it.each([
    ['north', 'no-exit'],
    ['follow west', 'no-exit'],
    ['shoot south 1', 'no-exit'],
    ['shoot east 0', 'bad-distance'],
    ['shoot east 6', 'bad-distance'],
    ['shoot east 1.5', 'bad-distance'],
    ['pick-up everything', 'nothing-here'],
    ['fight', 'not-in-combat'],
    ['flee east', 'not-in-combat'],
  ])('answers "%s" with %s', (words, refusal) => {
    expect(step(drawn('@-o-E'), command(words))).toEqual({ refusal });
  });

  it('answers a shot with no arrows, walking away from combat, and anything after the end', () => {
    expect(step(drawn('@-E', 0, { arrows: 0 }), command('shoot east 1'))).toEqual({
      refusal: 'no-arrows',
    });
    for (const words of ['west', 'follow west', 'shoot west 1', 'pick-up arrows']) {
      expect(step(play(drawn('@-B'), 'east'), command(words))).toEqual({ refusal: 'in-combat' });
    }
    expect(step(play(drawn('@-P'), 'east'), command('west'))).toEqual({ refusal: 'game-over' });
  });
});

describe('moving', () => {
  it('takes a turn, charts the location and remembers the way back', () => {
    const { known, events } = play(drawn('@-o-o'), 'east');
    expect(events).toEqual([{ kind: 'moved', direction: 'east', to: 1 }]);
    expect(known).toMatchObject({ position: 1, previous: 0, turns: 1 });
    expect(here(known)).toMatchObject({ kind: 'tunnel', exits: ['east', 'west'] });
    expect([wayBack(known), placeAt(known, 0)?.kind, placeAt(known, 2)]).toEqual([
      'west',
      'cave',
      null,
    ]);
  });

  it('warns of a pit one move away, and the pit kills', () => {
    expect(drawn('@-o-P').known.warnings).toEqual([]);
    expect(play(drawn('@-o-P'), 'east').known.warnings).toEqual(['draft']);
    const { known } = play(drawn('@-P'), 'east');
    expect([known.outcome, here(known).pit]).toEqual(['fell', true]);
  });

  it('wins at the end, scoring what is carried', () => {
    const treasure = { ruby: 3, sapphire: 2, diamond: 1 };
    const { known, events } = play(drawn('@-E', 0, { treasure }), ...KILL, 'east');
    expect(events.slice(1)).toEqual([{ kind: 'found-carcass' }, { kind: 'won', score: 23 }]);
    expect(known).toMatchObject({ outcome: 'won', end: 1, kills: 1, arrows: 1 });
  });
});

describe('an Otyugh', () => {
  it('always eats the player when healthy', () => {
    expect(shares(lucks('@-E').map((each) => play(each, 'east').known.outcome))).toEqual(
      evenly('eaten'),
    );
  });

  it.each([
    ['@-M', null],
    ['@-E', 'won'],
  ])('is slipped past half the time when injured, in %s', (picture, otherwise) => {
    const outcomes = lucks(picture).map((each) => play(each, 'shoot east 1', 'east').known.outcome);
    expect(shares(outcomes)).toEqual(evenly('eaten', otherwise));
  });

  it('dies of two hits, and then neither smells nor stops an arrow', () => {
    const dead = play(drawn('@-M'), ...KILL);
    expect(dead.known).toMatchObject({ warnings: [], lastShot: { result: 'killed' } });
    expect(play(dead, 'shoot east 1').known.lastShot?.result).toBe('missed');
    expect(here(play(dead, 'east').known).otyugh).toBe('dead');
  });

  it.each([
    ['three away', '@-o-o-M', []],
    ['two away', '@-o-M', ['faint-smell']],
    ['one away', '@-M', ['strong-smell']],
    ['behind a wall', '@ M\n| |\no-o', []],
    ['two away, with another', 'M-o-@-o-M', ['strong-smell']],
    ['two away by two routes', '@-o\n| |\no-M-o', ['faint-smell']],
  ])('smells as it should from %s', (_, picture, warnings) => {
    expect(drawn(picture).known.warnings).toEqual(warnings);
  });
});

describe('an arrow', () => {
  it.each([
    ['round bends, counting no tunnels', '@-o\n  |\n  o-o-M', [1]],
    ['straight across caves', '@-o-o-o-M\n  |   |\n  o   o', [3]],
    ['into the wall of a cave', 'o-o\n  |\n@-o\n  |\n  M', []],
    ['past one Otyugh to another', '@-M-M\n  |\n  o', [1, 2]],
  ])('flies %s, and hits only at the exact distance', (_, picture, hits) => {
    const results = [1, 2, 3, 4, 5].filter(
      (distance) =>
        play(drawn(picture), `shoot east ${distance}`).known.lastShot?.result === 'injured',
    );
    expect(results).toEqual(hits);
  });
});

describe('picking up', () => {
  it.each([
    ['treasure', ['ruby', 'diamond'], 0, { treasure: [], arrows: 1 }],
    ['arrows', [], 1, { treasure: ['ruby', 'diamond'], arrows: 0 }],
    ['everything', ['ruby', 'diamond'], 1, { treasure: [], arrows: 0 }],
  ])('takes %s, once', (what, treasure, arrows, left) => {
    const taken = play(drawn('@-$'), 'east', `pick-up ${what}`);
    expect(taken.events).toEqual([{ kind: 'picked-up', treasure, arrows }]);
    const each = treasure.length / 2;
    expect(taken.known).toMatchObject({
      arrows: 3 + arrows,
      treasure: { ruby: each, diamond: each },
    });
    const back = play(taken, 'west', 'east');
    expect(here(back.known)).toMatchObject(left);
    expect(step(back, command(`pick-up ${what}`))).toEqual({ refusal: 'nothing-here' });
  });
});

describe('a thief', () => {
  it('takes the dearest gem at each meeting', () => {
    let game = play(drawn('@-T', 0, { treasure: { ruby: 1, sapphire: 1, diamond: 2 } }));
    for (const gem of ['diamond', 'diamond', 'sapphire', 'ruby', null]) {
      game = play(game, 'east');
      expect(game.events[1]).toEqual({ kind: 'robbed', gem });
      game = play(game, 'west');
    }
    expect(game.known.treasure).toEqual({ ruby: 0, sapphire: 0, diamond: 0 });
    expect(placeAt(game.known, 1)?.thief).toBe(true);
  });
});

describe('the Beholder', () => {
  it('takes each exit evenly after a move, and is heard from a move away', () => {
    const games = lucks('@-o-o-B-o\n      |\n      o').map((each) => play(each, 'east'));
    const heard = games.map(
      ({ known, secret }) => `${secret.beholders[0]?.position} ${known.warnings}`,
    );
    expect(shares(heard)).toEqual(evenly('2 beholder', '4 ', '15 '));
  });

  it('stays put and unharmed when the player shoots', () => {
    expect(play(drawn('@-B'), 'shoot east 1').secret.beholders).toEqual([
      { lair: 1, position: 1, health: 8 },
    ]);
  });

  it.each(['@-B', '@-o-B'])('cannot be passed in %s', (picture) => {
    const { known, events } = play(drawn(picture), 'east');
    expect(events[1]).toEqual({ kind: 'met-beholder', beholderHealth: 8 });
    expect(known.combat).toEqual({ beholderHealth: 8 });
  });

  it('takes 1 to 4 in a round, and deals 1 to 3', () => {
    const rounds = lucks('@-B').map((each) => play(each, 'east', 'fight').known);
    expect(shares(rounds.map(({ combat }) => combat?.beholderHealth))).toEqual(evenly(4, 5, 6, 7));
    expect(shares(rounds.map(({ health }) => health))).toEqual(evenly(7, 8, 9));
  });

  it('fights until one of them dies, and strikes no blow once dead', () => {
    const endings = lucks('@-B').map((each) => {
      let game = play(each, 'east');
      while (game.known.combat !== null) game = play(game, 'fight');
      return `${kinds(game)} ${game.known.outcome} ${game.known.health > 0}`;
    });
    expect(new Set(endings)).toEqual(
      new Set(['struck,killed-beholder null true', 'struck,wounded,slain slain false']),
    );
  });

  it('deals 1 to 3 to a player who flees, and keeps its wounds', () => {
    const fled = lucks('@-B').map((each) => play(each, 'east', 'flee west'));
    expect(shares(fled.map(({ known }) => known.health))).toEqual(evenly(7, 8, 9));
    expect(fled[0]?.known).toMatchObject({ position: 0, combat: null, warnings: ['beholder'] });
    const hurt = play(drawn('@-B'), 'east', 'fight');
    expect(play(hurt, 'flee west', 'east').known.combat).toEqual(hurt.known.combat);
  });

  it('can kill a player who flees', () => {
    const { known } = play(drawn('@-B', 0, { health: 1 }), 'east', 'flee west');
    expect(known).toMatchObject({ outcome: 'slain', health: 0, position: 1 });
  });

  it('is met after the Otyugh and the thief, and must die before the end is won', () => {
    let game = play(drawn('@-X'), ...KILL, 'east');
    expect(kinds(game)).toEqual(['moved', 'found-carcass', 'robbed', 'met-beholder']);
    while (game.known.combat !== null) game = play(game, 'fight');
    expect(kinds(game)).toEqual(['struck', 'killed-beholder', 'won']);
  });

  it('hands over to a second one in the same place', () => {
    let game = play(drawn('@-B-B'), 'east');
    while (!kinds(game).includes('killed-beholder')) game = play(game, 'fight');
    expect(game.events.at(-1)).toEqual({ kind: 'met-beholder', beholderHealth: 8 });
  });
});

describe('following a tunnel', () => {
  it.each([
    ['the next cave', '@-o\n  |\n  o-o-o', 15, 4],
    ['an item', '@-o-a-o-o', 2, 2],
    ['a smell', '@-o-o-o-M', 2, 2],
    ['a draft', '@-o-o-P-o', 2, 2],
    ['a thief', '@-o-T-o-o', 2, 2],
    ['the sound of the Beholder', '@-o-o-B', 1, 1],
  ])('stops at %s', (_, picture, position, turns) => {
    expect(play(drawn(picture), 'follow east').known).toMatchObject({ position, turns });
  });

  it('ends, as an arrow does, even in a ring with no cave', () => {
    const ring = drawn('@-o\n| |\no-o');
    expect(play(ring, 'follow east', 'shoot east 5').known.lastShot?.result).toBe('missed');
  });
});
