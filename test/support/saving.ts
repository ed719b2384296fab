import { exitsOf } from '../../lambda/games/caves';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { startDynalite } from './dynalite';
import { createPlayer, inCave } from './player';
import { dynamoFixture, fileFixture, memoryFixture } from './store-fixtures';

/** The fixture of the test that is running. */
export let fixture;
let dynalite;

function usingFixture(open) {
  beforeEach(async () => (fixture = await open()));
  afterEach(() => fixture.stop());
}

export function describeWithDynamo(name, defineTests) {
  describe(name, () => {
    beforeAll(async () => (dynalite = await startDynalite()));
    afterAll(() => dynalite.stop());
    usingFixture(() => dynamoFixture(dynalite));
    defineTests();
  });
}

/** For tests in which the kind of store is not the point. */
export const useMemoryStore = () => usingFixture(memoryFixture);

export function describeWithEachStore(defineTests) {
  describe('with the file', () => {
    usingFixture(fileFixture);
    defineTests();
  });
  describeWithDynamo('with DynamoDB', defineTests);
}

export const onFixture = (options) => ({
  store: fixture.newStore(),
  userId: fixture.userId,
  ...options,
});

export const newDevice = (options) => createPlayer(onFixture({ seed: 99, ...options }));

/** A saved hunt, one move in: in cave 2, whose exits are 1, 3 and 10. */
export async function underWay(options) {
  const player = await inCave(1, {}, onFixture(options));
  await player.say('two');
  return player;
}

/** Puts the Wumpus next door and shoots it. Gives what the player hears. */
export function win(player) {
  const { known, secret } = player.attributes.wumpus;
  secret.wumpus = exitsOf(CAVE_TABLES[known.system], known.cave)[0];
  return player.send('ShootIntent', { caveOne: `${secret.wumpus}` });
}
