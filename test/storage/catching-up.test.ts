import { atDepth } from '../support/expedition';
import { finish } from '../support/hunter';
import { describeWithEachStore, fixture, newDevice, onFixture, underWay } from '../support/saving';

/** A device that opens the skill while the store is down. */
async function launchedBlind() {
  fixture.breakDown();
  const player = newDevice();
  await player.launch();
  return player;
}

describeWithEachStore(() => {
  test('three stars earned in an outage reach the record', async () => {
    const player = await atDepth(1, { wumpuses: [2] }, onFixture());
    fixture.breakDown();
    await player.say('shoot two');
    expect(player.known.outcome).toBe('cleared');
    fixture.recover();
    await player.say('stop');
    expect((await fixture.record()).record.expedition.stars).toEqual([3]);
  });

  test('a session that began in an outage adds its settings, and replaces no saved one', async () => {
    await (await underWay()).say('speak slower', 'stop');
    const player = await launchedBlind();
    await player.say('speak faster', 'sounds off');
    expect(player.attributes.player.rate).toBe(115);
    fixture.recover();
    await player.say('stop');
    expect((await fixture.record()).player).toMatchObject({ rate: 85, sounds: false });
  });

  test('a hunt dealt in an outage can be tried again before the saved one is resumed', async () => {
    await underWay();
    const { wumpus } = await fixture.record();
    const player = await launchedBlind();
    fixture.recover();
    const { cave } = player.known;
    expect(await finish(player, 'fell')).toContain('Try the same caves again?');
    expect(await player.say('yes')).not.toContain('Your saved game');
    expect(player.attributes.wumpus).toMatchObject({ scored: false, known: { cave } });
    expect((await fixture.record()).wumpus).toEqual(wumpus);
  });
});
