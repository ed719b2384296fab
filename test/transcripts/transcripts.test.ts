import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUTCOMES as LABYRINTH_ENDINGS } from '../../lambda/games/labyrinth/state';
import { OUTCOMES as WUMPUS_ENDINGS } from '../../lambda/games/wumpus/state';
import askDialog from '../fixtures/ask-dialog-replay.json';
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

test('the replay file for ask dialog is understood throughout, whatever the deal', async () => {
  expect(askDialog.userInput.at(-1)).toBe('.quit');
  for (let seed = 0; seed < byTier(5, 30); seed++) {
    const player = createPlayer({ seed, locale: askDialog.locale });
    for (const words of askDialog.userInput.slice(0, -1)) {
      expect(await player.say(words)).not.toMatch(/Sorry|Whenever you're ready/);
      expect(player.open).toBe(words !== 'stop');
    }
  }
});
