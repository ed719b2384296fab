import { join } from 'node:path';
import { createFileStore } from '../../simulator/file-store';
import { createPlayer, scratchFolder } from '../support/player';

test("whoever has only been on the expedition hears of today's cave on coming back", async () => {
  const player = createPlayer({ store: createFileStore(join(scratchFolder(), 'save.json')) });
  await player.say('expedition', 'stop');
  expect(await player.launch()).toContain('For the daily puzzle, say "today\'s cave".');
});
