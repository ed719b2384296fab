import { expand } from '../../interaction-models/expand';

describe('expand', () => {
  it.each([
    ['look', ['look']],
    ['(go|move) to {cave}', ['go to {cave}', 'move to {cave}']],
    [
      'go [to [cave|room]] {cave}',
      ['go {cave}', 'go to {cave}', 'go to cave {cave}', 'go to room {cave}'],
    ],
    ['(a (b|c)|d) e', ['a b e', 'a c e', 'd e']],
    ['arrow[s]', ['arrow', 'arrows']],
    ['[go] [go] on', ['on', 'go on', 'go go on']],
  ])('expands "%s"', (pattern, sentences) => {
    expect(expand(pattern).sort()).toEqual(sentences.sort());
  });

  it.each(['(go|move', 'go]', 'go|move', '(go]'])('refuses "%s", quoting it', (pattern) => {
    expect(() => expand(pattern)).toThrow(`The pattern "${pattern}" has an unmatched bracket`);
  });

  it('refuses a pattern that can be empty', () => {
    expect(() => expand('[go] [on]')).toThrow('can expand to nothing');
  });
});
