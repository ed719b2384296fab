import { FORMAT_VERSION } from '../../lambda/dialog/state';
import { parseSession } from '../../lambda/storage/session';
import sessionV1 from '../fixtures/session-v1.json';
import { position } from '../games/expedition/fixtures';

test.each([
  [{ kind: 'deal-dungeon', deal: 'new' }, 'labyrinth'],
  [{ kind: 'dungeon-hint' }, 'labyrinth'],
  [{ kind: 'walk', route: [2, 3] }, 'wumpus'],
])('the version 1 offer %j still stands, in the game %s', (offer, game) => {
  const { talk } = parseSession({ ...sessionV1, talk: { ...sessionV1.talk, offer } });
  expect(talk.offer).toEqual({ ...offer, game });
});

test.each([1, 2, 3])('a position written by hand as version %i is honoured', (version) => {
  const secret = { wumpus: 3, pits: [5, 19], bats: [17, 18] };
  const wumpus = { known: { cave: 1, arrows: 5 }, secret };
  expect(parseSession({ version, wumpus })).toMatchObject({ state: { wumpus } });
});

test('an expedition needs nothing but its position', () => {
  const attributes = { version: FORMAT_VERSION, playing: 'expedition', expedition: position() };
  expect(parseSession(attributes)).toMatchObject({
    state: { expedition: { aim: null, throwing: false, nudged: false } },
  });
});
