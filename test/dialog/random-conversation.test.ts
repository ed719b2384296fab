import { packOthers, unpackOthers } from '../../lambda/storage/others';
import { lastSaidIn } from '../../lambda/alexa/repeat';
import { createDice } from '../../lambda/games/random';
import { parseSession } from '../../lambda/storage/session';
import { drawn } from '../games/labyrinth/fixtures';
import { chatter } from '../support/chatter';
import { createPlayer, inCave, inDungeon, withLuck } from '../support/player';
import { byTier } from '../support/tier';

/** Says anything at all. Each reply passes the contract on its way. */
async function talkAtRandom(player, seed, turns) {
  const dice = createDice(seed);
  const endings = new Set();
  let turnsTaken = 0;
  for (let turn = 0; turn < turns; turn++) {
    const before = player.attributes.player.turns;
    await player.say(chatter(player, dice));
    if (player.attributes.player.turns > before) turnsTaken++;
    const { talk, link, said, others, ...state } = player.attributes;
    if (others) expect(packOthers(unpackOthers(others))).toBe(others);
    // What one turn writes, the next reads back unchanged.
    expect(parseSession(player.attributes)).toEqual({ state, talk, link });
    expect(lastSaidIn(player.attributes)).toEqual(said);
    if (state[state.playing] && player.known.outcome !== null) {
      endings.add(`${state.playing} ${player.known.outcome}`);
    }
    if (!player.open) {
      await player.launch();
      player.edit(state[state.playing] ? state : {});
    }
  }
  return { endings: [...endings], turnsTaken };
}

describe.each([
  ['a speaker', 1, undefined],
  ['a screen', 2, { aplVersion: '2024.3' }],
])('random talk on %s', (_, seed, screen) => {
  test('stays playable', async () => {
    const player = createPlayer({ seed, screen });
    await player.launch();
    const { turnsTaken } = await talkAtRandom(player, seed, byTier(200, 2500));
    expect(turnsTaken).toBeGreaterThan(byTier(5, 100));
  });

  // Each starts a step from its ending, and tries seeds until one gets there.
  test.each([
    ['wumpus won', (luck) => inCave(1, { wumpus: 2, luck }, { screen })],
    ['wumpus fell', (luck) => inCave(1, { pits: [2, 5], luck }, { screen })],
    ['wumpus eaten', (luck) => inCave(1, { wumpus: 2, luck }, { screen })],
    ['labyrinth eaten', (luck) => inDungeon(drawn('M-@-E', luck), { screen })],
  ])('stays playable through the ending "%s"', async (ending, reach) => {
    const endings = await withLuck(async (luck) => {
      const { endings: met } = await talkAtRandom(await reach(luck), luck, 10);
      return met.includes(ending) && met;
    });
    expect(endings).toContain(ending);
  });
});
