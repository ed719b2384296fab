import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge, parsePhrases } from '../../bench/phrases/score';
import { buildModel } from '../../interaction-models/model';
import { GAME_NAMES } from '../../lambda/dialog/state';
import { createDice } from '../../lambda/games/random';
import { createFileStore } from '../../simulator/file-store';
import { inputFor } from '../../simulator/locale-input';
import { chatter } from '../support/chatter';
import { createPlayer, scratchFolder } from '../support/player';
import { expectAsRecorded } from '../support/transcripts';
import { byTier } from '../support/tier';
import { LANGUAGES, packOf } from './profiles';
import { heardAs } from './wording';

const TURNS = byTier(20, 120);

/** Gives a function that says in a locale, by one of its samples, what some English words mean. */
function translator(locale, dice) {
  const { intents, types } = buildModel(locale).interactionModel.languageModel;
  const slotsOf = (sample) =>
    [...sample.matchAll(/{(\w+)}/g)]
      .map(([, name]) => name)
      .sort()
      .join();
  const samplesFor = new Map();
  for (const { name, samples } of intents) {
    for (const sample of [...samples, ...(packOf(locale).builtIns[name] ?? [])]) {
      const key = `${name} ${slotsOf(sample)}`;
      samplesFor.set(key, samplesFor.get(key) ?? []);
      samplesFor.get(key).push(sample);
    }
  }
  return (english) => {
    const { name, slots } = heardAs(english, 'en-US');
    const samples = samplesFor.get(`${name} ${Object.keys(slots).sort().join()}`) ?? ['wibble'];
    return dice.pick(samples).replace(/{(\w+)}/g, (_, slot) => {
      const { type } = intents
        .find((each) => each.name === name)
        .slots.find((each) => each.name === slot);
      const values = types.find((each) => each.name === type)?.values;
      return values?.find(({ id }) => id === slots[slot]).name.value ?? slots[slot];
    });
  };
}

describe.each(LANGUAGES)('%s', (code, locale) => {
  // Each reply passes the shared contract, in its own language, on its way here.
  test.each([
    ['a speaker', 3, undefined],
    ['a screen', 4, { aplVersion: '2024.3' }],
  ])('random talk on %s stays playable, and reaches every game', async (_, seed, screen) => {
    const [player, dice] = [createPlayer({ seed, screen, locale }), createDice(seed)];
    const translate = translator(locale, dice);
    const played = new Set();
    const turnsTaken = ({ player: own, contest } = player.attributes) =>
      own.turns + (contest?.known.visited.length ?? 0);
    for (const opening of ['HuntIntent', 'LabyrinthIntent', 'ExpeditionIntent', 'ContestIntent']) {
      const open = () => player.send(opening, opening === 'ContestIntent' ? { players: '2' } : {});
      await open();
      const game = player.attributes.playing;
      // Talk may stray into another game, so it is led back until this one has had a turn.
      for (let turn = 0; turn < (played.has(game) ? TURNS : 1000); turn++) {
        if (!player.open || turn >= TURNS) await open();
        const before = turnsTaken();
        await player.say(translate(chatter(player, dice)));
        if (turnsTaken() > before) played.add(player.attributes.playing);
      }
    }
    expect([...played].sort()).toEqual([...GAME_NAMES].sort());
  });

  test("a player who changes their Echo's language keeps their game and record", async () => {
    const store = createFileStore(join(scratchFolder(), 'save.json'));
    const before = createPlayer({ seed: 3, store, locale: 'en-GB' });
    await before.launch();
    await before.say('four', 'shoot fourteen', 'yes', 'stop');
    const after = createPlayer({ store, locale });
    await after.launch();
    expect(after.stakes).toEqual(before.stakes);
    expect(after.attributes.record.wins).toBe(1);
  });

  if (code === 'en') return;
  const folder = join(__dirname, code);

  test.each(GAME_NAMES)('the transcript of %s is a real one', async (game) => {
    const player = await expectAsRecorded(join(folder, `${game}.txt`), { locale });
    expect(player.attributes.playing).toBe(game);
  });

  test('the tuning table is understood, with and without its accents', () => {
    expect(readdirSync(folder)).toContain('tuning.tsv');
    const { recogniser } = inputFor(locale);
    const bare = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');
    const missed = parsePhrases(readFileSync(join(folder, 'tuning.tsv'), 'utf8')).filter((phrase) =>
      [phrase.utterance, bare(phrase.utterance)].some(
        (words) => judge(phrase, recogniser.recognise(words)) !== 'understood',
      ),
    );
    expect(missed).toEqual([]);
  });
});
