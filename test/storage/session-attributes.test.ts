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

test('an expedition needs nothing but its position', () => {
  const attributes = { version: FORMAT_VERSION, playing: 'expedition', expedition: position() };
  expect(parseSession(attributes)).toMatchObject({
    state: { expedition: { aim: null, throwing: false, nudged: false } },
  });
});
