import { INTENT_NAMES, rowOf } from '../../lambda/dialog/intents';
import { createDice, digest } from '../../lambda/games/random';
import { interpret } from '../../lambda/storage/stored';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { anySlots } from '../support/any-intent';
import { PHASES } from '../support/phases';
import { createPlayer } from '../support/player';
import { standingOf } from '../support/standing';
import { byTier } from '../support/tier';
import { unreliable } from '../support/unreliable-store';

const FAILURES = ['down', 'lost', 'late'];
const TROUBLES = ['none', ...FAILURES, 'twice'];
/** Each pair is the trouble with the intent, and then with the take-back. */
const PAIRS = TROUBLES.flatMap((first) => TROUBLES.map((second) => [first, second]));
/** The quick tier tries an eighth of the intents in each phase, and the slow tier each one four times. */
const intentsFor = (dice) =>
  byTier(
    dice.shuffle(INTENT_NAMES).slice(0, INTENT_NAMES.length / 8),
    Array(4).fill(INTENT_NAMES).flat(),
  );

/** A player who stands as `attributes` say, with that saved, behind a line that can fail. */
async function seat(attributes, seed) {
  const real = createMemoryStore();
  const line = unreliable(real);
  const log = ({ event, stack }) => expect([event, stack]).toEqual(['store-fault', undefined]);
  const skill = createPlayer({ seed, store: line.store, log }).handler;
  let trouble = 'none';
  line.mishap = () => (FAILURES.includes(trouble) ? trouble : undefined);
  const handler = async (event) => {
    if (trouble === 'twice') await skill(event);
    return skill(event);
  };
  const player = createPlayer({ handler, userId: 'player' });
  await player.send('AMAZON.FallbackIntent');
  await real.erase('player');
  // Attributes with no link are saved, since the store is empty.
  await player.edit({ ...attributes, link: null }).send('SettingsIntent');
  return {
    player,
    stored: async () => interpret(await real.read('player')).state,
    async send(given, ...said) {
      trouble = given;
      const heard = await player.send(...said);
      trouble = 'none';
      await line.settle();
      return heard;
    },
  };
}

/** A streak of each kind, so that a loss has something to take. */
function withSomethingToLose(attributes) {
  const record = { ...attributes.record, wins: 4, streak: 4, bestStreak: 4, bestHaul: 3 };
  return { ...attributes, record, talk: { ...attributes.talk, undo: null } };
}

/** For each phase, how many of the intents changed something. */
const allChanges = [];
afterAll(() => {
  const mean = allChanges.reduce((a, b) => a + b, 0) / allChanges.length;
  if (allChanges.length > 0) expect(mean).toBeGreaterThan(byTier(1, 40));
});

test.each(Object.entries(PHASES))(
  'any intent and then a take-back leave all as it was: %s',
  async (name, [reach]) => {
    const attributes = withSomethingToLose(structuredClone((await reach()).attributes));
    const expected = standingOf(attributes);
    const dice = createDice(digest(name));
    let changes = 0;
    for (const intent of intentsFor(dice)) {
      const { player, send, stored } = await seat(attributes, dice.below(1000));
      const [slots, [first, second]] = [anySlots(dice, intent, attributes), dice.pick(PAIRS)];
      const story = { intent, slots, first, second };
      await send(first, intent, slots);
      // The two exceptions. An erasure whose answer was lost has happened, and leaves the session open.
      const hasErased = attributes.talk.offer?.kind === 'erase' && intent === 'AMAZON.YesIntent';
      if (hasErased || !player.open) continue;
      changes += Number(JSON.stringify(standingOf(player.attributes)) !== JSON.stringify(expected));
      await send(second, 'UndoIntent');
      expect([story, standingOf(player.attributes)]).toEqual([story, expected]);
      await send('none', 'SettingsIntent');
      expect([story, standingOf(player.attributes)]).toEqual([story, expected]);
      expect([story, standingOf(await stored())]).toEqual([story, expected]);
    }
    allChanges.push(changes);
  },
);

test.each(['lost', 'dead', 'a torch down'])(
  'no free aside uses up the take-back: %s',
  async (name) => {
    const [reach] = PHASES[name];
    const dice = createDice(digest(name));
    const asides = INTENT_NAMES.filter(
      (each) => rowOf(each).keepsQuestion && rowOf(each).cost === 'nothing',
    );
    const player = await reach();
    for (const intent of asides)
      await player.send(intent, anySlots(dice, intent, player.attributes));
    if (player.attributes.talk.offer) await player.send('UndoIntent');
    expect(player.known.outcome).not.toBeNull();
    await player.send('UndoIntent');
    expect(player.known.outcome).toBeNull();
  },
);
