import { lastSaidIn } from '../../lambda/alexa/repeat';
import { createDice } from '../../lambda/games/random';
import { parseSession } from '../../lambda/storage/session';
import { chatter } from '../support/chatter';
import { createPlayer } from '../support/player';

// Each reply passes the shared contract on its way here.
test.each([
  ['a speaker', 1, undefined],
  ['a screen', 2, { aplVersion: '2024.3' }],
])('2,500 random turns on %s stay playable', async (_, seed, screen) => {
  const [player, dice] = [createPlayer({ seed, screen }), createDice(seed)];
  const endings = new Set();
  await player.launch();
  for (let turn = 0; turn < 2500; turn++) {
    await player.say(chatter(player, dice));
    const { talk, link, said, ...state } = player.attributes;
    // What one turn writes, the next reads back unchanged.
    expect(parseSession(player.attributes)).toEqual({ state, talk, link });
    expect(lastSaidIn(player.attributes)).toEqual(said);
    if (state[state.playing]) endings.add(`${state.playing} ${player.known.outcome}`);
    if (!player.open) {
      await player.launch();
      player.edit(state[state.playing] ? state : {});
    }
  }
  expect([...endings]).toEqual(
    expect.arrayContaining(['wumpus won', 'wumpus fell', 'wumpus eaten', 'labyrinth eaten']),
  );
});
