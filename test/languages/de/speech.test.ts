import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { german } from '../../../lambda/languages/de';
import { cluesIn } from '../../../lambda/languages/de/expedition/words';
import { atLandmark } from '../../../lambda/languages/de/nouns';
import { numberWord } from '../../../lambda/languages/de/number-words';

const NUMBER = Array.from({ length: 20 }, (_, at) => numberWord(at + 1)).join('|');
// Before a noun it is a count, and before "bis" or "von" a range or a share.
const TIME_OF_DAY = new RegExp(
  `\\b([Nn]ach|[Ii]n|[Aa]us|[Vv]on) (${NUMBER})\\b(?! ([A-ZÄÖÜ]|bis|dunklen|möglichen)|:)`,
);

test.each(['wumpus', 'expedition', 'contest'])(
  'no cave in the %s sounds like a time of day',
  (game) => {
    const replies = readFileSync(join(__dirname, `${game}.txt`), 'utf8')
      .split('\n')
      .filter((line) => !line.startsWith('>'));
    expect(replies.filter((reply) => TIME_OF_DAY.test(reply))).toEqual([]);
  },
);

test('several caves are plural', () => {
  const { beenIn } = german.messages.wumpusCoach();
  expect([[3], [3, 5]].flatMap((caves) => beenIn(caves))).toEqual([
    'Du warst schon in Höhle drei.',
    'Du warst schon in den Höhlen drei und fünf.',
  ]);
});

test("the Old Wumpus's numbers are words too", () => {
  const [, { oldOne }] = german.messages
    .expedition()
    .riddleSet({ kind: 'claims', isOdd: true, above: 12 });
  expect(oldOne).toContain('größer als zwölf.');
});

test('a cave borders caves, and not what was sensed in them', () => {
  const note = (cave, warnings, stale = false) => ({ cave, warnings, stale, waterfall: false });
  expect(cluesIn([note(5, ['smell']), note(6, ['smell'])])).toBe('die Höhlen 5 und 6 mit Geruch');
  expect(cluesIn([note(3, [], true), note(6, ['draft'])])).toBe(
    'Höhle 3, wo es vor deinem Treffer ruhig war, und an Höhle 6 mit Luftzug',
  );
});

test.each([
  ['gallery', 'in der Galerie'],
  ['garden', 'im Garten'],
  ['market', 'auf dem Markt'],
  ['mirror', 'vor dem Spiegel'],
])('at the %s, one stands "%s"', (place, words) => expect(atLandmark(place)).toBe(words));
