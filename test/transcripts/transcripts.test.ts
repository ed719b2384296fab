import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLAYABLE } from '../../lambda/dialog/state';
import { OUTCOMES as LABYRINTH_ENDINGS } from '../../lambda/games/labyrinth/state';
import { OUTCOMES as WUMPUS_ENDINGS } from '../../lambda/games/wumpus/state';
import { LANGUAGE_OF, ONE_LOCALE_EACH } from '../../lambda/languages/locales';
import { createPlayer } from '../support/player';
import { expectAsRecorded, replay } from '../support/transcripts';
import { byTier } from '../support/tier';

const ENDINGS = [
  ...WUMPUS_ENDINGS.map((ending) => ['wumpus', ending]),
  ...LABYRINTH_ENDINGS.map((ending) => ['labyrinth', ending]),
];

// prettier-ignore
const DEPTHS = [
  'first-depth', 'pit', 'bats', 'counting', 'waterfalls', 'doorway', 'twins', 'chasm',
  'two-of-everything', 'rescue', 'left-behind', 'ending-nothing-home', 'ending-some-home',
  'ending-all-home', 'spoon',
];

/** A game, its transcript's name, and how that ends. */
const TRANSCRIPTS = [
  ...ENDINGS.map(([game, ending]) => [game, ending, ending]),
  ...DEPTHS.map((name) => ['expedition', name, 'cleared']),
  ['expedition', 'death', 'fell'],
  ['contest', 'three-hunters', 'won'],
];

test('there is a transcript for each ending, and none that is never played', () => {
  const files = readdirSync(__dirname).filter((name) => name.endsWith('.txt'));
  expect(files.sort()).toEqual(TRANSCRIPTS.map(([game, name]) => `${game}-${name}.txt`).sort());
});

test.each(TRANSCRIPTS)('%s: %s', async (game, name, ending) => {
  const player = await expectAsRecorded(join(__dirname, `${game}-${name}.txt`));
  expect(player.attributes[game].known.outcome).toBe(ending);
});

test("the README's exchange is a real one", async () => {
  const readme = readFileSync(join(__dirname, '../../README.md'), 'utf8');
  const [, shown] = /```text\n([^`]+)```/.exec(readme);
  const [, seed] = /--seed (\d+)/.exec(readme);
  const { played } = await replay(`# seed ${seed}\n${shown}`);
  const flat = (text) => text.replace(/^#.*/, '').replace(/\s+/g, ' ').trim();
  expect(flat(shown)).toBe(flat(played));
});

test.each(ONE_LOCALE_EACH)(
  'the replay file for ask dialog tours every game in %s, whatever the deal',
  async (locale) => {
    const name = `ask-dialog-replay${locale === 'en-US' ? '' : `-${LANGUAGE_OF[locale]}`}.json`;
    const file = JSON.parse(readFileSync(join(__dirname, '../fixtures', name), 'utf8'));
    expect([file.locale, file.userInput.pop()]).toEqual([locale, '.quit']);
    for (let seed = 0; seed < byTier(3, 30); seed++) {
      const player = createPlayer({ seed, locale });
      const toured = new Set();
      for (const [at, words] of file.userInput.entries()) {
        await player.say(words);
        const { playing, wumpus, talk } = player.attributes;
        const heard = player.last.request.request.intent?.name ?? 'a launch';
        expect([words, heard, talk.slips]).toEqual([
          words,
          expect.not.stringMatching(/Fallback|Remark|Question/),
          0,
        ]);
        expect(player.open).toBe(at < file.userInput.length - 1);
        toured.add(playing === 'wumpus' ? (wumpus.daily ? 'daily' : 'hunt') : playing);
      }
      expect(toured).toEqual(new Set(PLAYABLE));
      expect(player.attributes.record.dailyBegun).toBeNull();
    }
  },
);
