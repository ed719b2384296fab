import { reveal } from '../../lambda/games/labyrinth/reveal';
import { MAP_SYMBOLS, WRAP_SYMBOLS, textMap } from '../../lambda/screen/text-map';
import { drawn, dungeon, fullyExplored, play } from '../games/labyrinth/fixtures';

const linesOf = (...args: Parameters<typeof textMap>) => textMap(...args).split('\n');

describe('the text map', () => {
  it('begins with only the player and the exits', () => {
    expect(linesOf(drawn('o-o-o\n    |\nT-$-@-a').known)).toEqual([
      '      ?',
      '      |',
      '?---(@* )---?',
    ]);
  });

  it('shows what was found in each cave and tunnel', () => {
    const picture = '@-o-T-o-M\n  |\nP-$';
    const { known } = play(drawn(picture), 'east', 'south', 'north', 'east', 'east');
    expect(linesOf(known)).toEqual(['(*# )-(   )--Ts----@S-----?', '        |', '  ?----$a~']);
  });

  it('drops the smells noted before a kill, and marks the carcass', () => {
    const { known } = play(drawn('@-o-M'), 'east', 'shoot east 1', 'shoot east 1', 'east');
    expect(textMap(known)).toBe('( * )---+---(@x )');
  });

  it('draws no smell that a kill has made stale, strong or faint', () => {
    const walked = play(drawn('@-o-o-M'), 'east', 'east');
    expect(textMap(walked.known)).toMatch(/s.*@S/);
    const { known } = play(walked, 'west', 'west', 'shoot east 1', 'shoot east 1');
    expect(textMap(known)).not.toMatch(/s/i);
  });

  it('marks a landmark, and shows everything once it is revealed', () => {
    const game = dungeon({}, 3);
    const map = textMap(game.known, reveal(game));
    expect(['E', 'M', 'P', 'T', '?'].map((mark) => map.split(mark).length - 1)).toEqual([
      1, 2, 1, 1, 0,
    ]);
    expect(map).toContain(MAP_SYMBOLS.landmark);
  });

  it('marks both ends of a passage that wraps', () => {
    const open = dungeon({ rows: 6, wrapping: true, interconnectivity: 37 }, 1);
    const lines = linesOf(fullyExplored(open).known);
    expect(lines[0]).toMatch(/^( +\^){6}$/);
    expect(lines[1]).toMatch(/^<.*>$/);
    expect(lines.at(-1)).toMatch(/^( +v){6}$/);
  });

  it.each([12, 13, 30])('fits a terminal and uses only its own symbols at %i square', (rows) => {
    const map = textMap(fullyExplored(dungeon({ rows, wrapping: true }, 1)).known);
    const symbols = [...Object.values(MAP_SYMBOLS), ...Object.values(WRAP_SYMBOLS), ...'()-| \n'];
    expect([...map].filter((character) => !symbols.includes(character))).toEqual([]);
    expect(map.length).toBeLessThan(4000);
    expect(Math.max(...map.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(73);
    expect(map.includes('(')).toBe(rows === 12);
  });
});
