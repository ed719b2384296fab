import { drawnMap } from '../../simulator/cli/dungeon-map';
import { drawn } from '../games/labyrinth/fixtures';
import { inDungeon } from '../support/player';

test("the terminal draws the labyrinth's card, and all of it once the replay is declined", async () => {
  const player = await inDungeon(drawn('P-@-o-o-E'));
  expect(drawnMap(player.last)).toBeNull();
  await player.say('map');
  expect(drawnMap(player.last)).toMatch(/^\?----@~\*----\?\n\n@ you, ~ draft/);
  await player.say('west', 'no');
  expect(drawnMap(player.last)).toMatch(/@P.*EM[^]*E way out/);
});
