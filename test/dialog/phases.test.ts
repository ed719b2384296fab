import { INTENTS } from '../../lambda/dialog/intents';
import { PHASES } from '../support/phases';

const LEAVING = ['AMAZON.StopIntent', 'AMAZON.NavigateHomeIntent'];
const ASKING = [
  ...['Look', 'Arrows', 'Rules', 'Wait', 'Hint', 'Notes', 'Cave', 'Stats', 'Reveal', 'Player'],
  ...['CaveSystems', 'Settings', 'SoundsOn', 'SoundsOff', 'Erase'],
  ...['Aim', 'Done', 'Decline', 'Remark', 'Banter', 'Tunnels', 'Recall', 'MoreNotes'],
  ...['Brief', 'Detail', 'Faster', 'Slower', 'NormalSpeed', 'AMAZON.Pause', 'AMAZON.Resume'],
  ...['AMAZON.Help', 'AMAZON.Repeat', 'AMAZON.More', 'AMAZON.Fallback'],
].map((name) => `${name}Intent`);
/** Here nothing was asked that could be declined, or declining is leaving. */
const CANCEL_LEAVES = [
  'exploring',
  'finished',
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

  test('every intent has an answer, and asking costs nothing', async () => {
    for (const intent of Object.keys(INTENTS)) {
      const player = await reach();
      const before = player.stakes;
      await player.send(intent);
      if (LEAVING.includes(intent)) expect([intent, player.open]).toEqual([intent, false]);
      if (!MAY_LEAVE.includes(intent)) expect([intent, player.open]).toEqual([intent, true]);
      if ([...ASKING, ...LEAVING].includes(intent)) {
        expect([intent, player.stakes]).toEqual([intent, before]);
      }
    }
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
    expect(replies[0]).not.toContain('"');
    expect(replies[1]).toMatch(/Say.*"/);
    expect(replies[2]).toContain('say "help"');
    expect(player.open).toBe(true);
  });
});
