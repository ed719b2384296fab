import { INTENTS } from '../../lambda/dialog/intents';
import { PHASES } from '../support/phases';

const LEAVING = ['AMAZON.StopIntent', 'AMAZON.NavigateHomeIntent'];
/** These may spend a turn, an answer or a game. Aiming and the reveal never do by themselves. */
const mayChangeStakes = (intent) =>
  ['turn', 'answer', 'game'].includes(INTENTS[intent].cost) &&
  !['AimIntent', 'RevealIntent'].includes(intent);
/** Each changes or reads only a setting. */
const SETTINGS = [
  ...['settings', 'full descriptions', 'be brief', 'sounds off', 'talk faster'],
  ...['dungeon settings', 'pick things up as I go', 'stop picking things up'],
];
/** Here nothing was asked that could be declined, or declining is leaving. */
const CANCEL_LEAVES = [
  'exploring',
  'beside the stolen thing',
  'finished',
  'playing as another hunter',
  'at a step',
  'between rounds',
  'match finished',
  'in the dungeon',
  'dungeon finished',
  'on the expedition',
  'choosing gear',
  'a torch down',
  'out of torches',
];
const MAY_LEAVE = [...LEAVING, 'AMAZON.CancelIntent', 'AMAZON.YesIntent', 'AMAZON.NoIntent'];

describe.each(Object.entries(PHASES))('%s', (name, [reach, question]) => {
  test('asks its question, and again after silence', async () => {
    const player = await reach();
    expect(player.ssml).toContain(`${question}</speak>`);
    expect(player.reprompt.endsWith(question)).toBe(true);
  });

  test('every intent has an answer, and keeps what its row says that it keeps', async () => {
    const player = await reach();
    const [attributes, stakes] = [structuredClone(player.attributes), player.stakes];
    for (const [intent, { keepsQuestion, cost }] of Object.entries(INTENTS)) {
      if (!player.open) await player.launch();
      await player.edit(attributes).send(intent);
      if (LEAVING.includes(intent)) expect([intent, player.open]).toEqual([intent, false]);
      if (!MAY_LEAVE.includes(intent)) expect([intent, player.open]).toEqual([intent, true]);
      if (!mayChangeStakes(intent)) expect([intent, player.stakes]).toEqual([intent, stakes]);
      if (keepsQuestion && cost !== 'game') {
        expect([intent, player.attributes.talk.offer]).toEqual([intent, attributes.talk.offer]);
      }
    }
  });

  test('a setting leaves the question standing', async () => {
    const player = await reach();
    const { offer } = player.attributes.talk;
    for (const utterance of SETTINGS) {
      await player.say(utterance);
      expect([utterance, player.attributes.talk.offer]).toEqual([utterance, offer]);
    }
    await player.say('full descriptions');
    expect(player.reprompt.slice(-question.length)).toBe(question);
  });

  test('help, repeat, hold on and a mumble leave the question standing', async () => {
    const player = await reach();
    for (const utterance of ['help', 'repeat', 'hold on', 'purple monkey dishwasher']) {
      expect((await player.say(utterance)).slice(-question.length)).toBe(question);
    }
  });

  test('repeat gives the very same words', async () => {
    const player = await reach();
    const { ssml } = player;
    await player.say('repeat', 'hold on', 'wibble', 'say that again');
    expect(player.ssml).toBe(ssml);
  });

  test('cancel declines what was asked at no cost, and leaves only if nothing was', async () => {
    const player = await reach();
    const before = player.stakes;
    await player.say('cancel');
    expect(player.open).toBe(!CANCEL_LEAVES.includes(name));
    expect(player.stakes).toEqual(before);
  });

  test('errors escalate: ask again, give an example, offer help', async () => {
    const player = await reach();
    const replies = [];
    for (let slips = 0; slips < 5; slips++)
      replies.push(await player.send('AMAZON.FallbackIntent'));
    expect(replies[0]).toMatch(/^Sorry, I didn't catch that\./);
    // Straight after a death, words that aren't understood may be a protest.
    expect(replies[0].replace('"undo"', '')).not.toContain('"');
    expect(replies[1]).toMatch(/Say.*"/);
    expect(replies[2]).toContain('say "help"');
    expect(player.open).toBe(true);
  });
});
