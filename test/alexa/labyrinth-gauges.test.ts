import { PALETTE } from '../../lambda/screen/artwork';
import { drawn, play } from '../games/labyrinth/fixtures';
import { inDungeon } from '../support/player';

/** How full the bar of that colour is, on the Echo Show that the real handler draws. */
async function shareShown(labyrinth, colour) {
  const player = await inDungeon(labyrinth, { screen: { aplVersion: '2024.3' } });
  const { graphics } = player.last.response.response.directives[0].document;
  const lengthOf = ({ pathData }) => Number(/h(\d+)$/.exec(pathData)[1]);
  const [whole, part] = Object.values(graphics)
    .map(({ items }) => items)
    .find((items) => items.length === 2 && items[1].stroke === PALETTE[colour]);
  return lengthOf(part) / lengthOf(whole);
}

test.each([10, 7, 1])("the player's bar at %i health is so many tenths full", async (health) => {
  expect(await shareShown(drawn('@-o', 0, { health }), 'blood')).toBeCloseTo(health / 10, 2);
});

test.each([8, 3])("the Beholder's at %i is so many eighths", async (health) => {
  const { known, secret } = play(drawn('@-B-o'), 'east');
  const beholders = [{ ...secret.beholders[0], health }];
  const share = await shareShown({ known, secret: { ...secret, beholders } }, 'violet');
  expect(share).toBeCloseTo(health / 8, 2);
});
