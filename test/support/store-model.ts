// Three devices play through outages, slow, late and lost replies, duplicates, take-backs and
// erasures, and in every other run they switch hunters too. The model is a list of the endings that
// each hunter has heard since the last erasure.
import { HUNTERS } from '../../lambda/dialog/state';
import { createDice } from '../../lambda/games/random';
import { createHandler } from '../../lambda/skill';
import { readable } from '../../simulator/readable';
import { createEcho, winningShot } from './cheating-player';
import { callsFor } from './revisions';
import { disabling } from './skill-disabled';
import { unreliable } from './unreliable-store';

const STEPS = 130;
const LEGS = ['caveOne', 'caveTwo', 'caveThree', 'caveFour', 'caveFive'];

const speechOf = ({ response }) => readable(response.outputSpeech);
const tally = (outcomes) => ({
  wins: outcomes.filter((outcome) => outcome === 'won').length,
  losses: outcomes.filter((outcome) => outcome !== 'won').length,
});
const scoresIn = (record) => ({
  wins: record ? record.record.wins + record.record.hintedWins : 0,
  losses: Object.values(record?.record.losses ?? {}).reduce((sum, count) => sum + count, 0),
});

/** One hunter's part of a stored record. */
const partOf = (record, hunter = record?.hunter) => (hunter === 'fox' ? record : record?.[hunter]);
const everyonesScores = (record) => HUNTERS.map((hunter) => scoresIn(partOf(record, hunter)));

/** Something to send that soon ends the hunt, one way or the other. */
function nextPlay(dice, { wumpus: hunt, talk }) {
  if (hunt?.known.outcome && talk?.undo && dice.below(3) === 0) return ['UndoIntent'];
  if (hunt?.known.outcome !== null) return ['AMAZON.StartOverIntent'];
  if (hunt.aim || talk?.offer) return ['AMAZON.YesIntent'];
  const path = winningShot(hunt).map(String);
  if (path.length === 0) return ['LookIntent'];
  if (dice.below(3) === 0) return ['MoveIntent', { cave: path[0] }];
  return ['ShootIntent', Object.fromEntries(path.map((cave, n) => [LEGS[n], cave]))];
}

async function run(fixture, seed, seen) {
  const dice = createDice(seed);
  const direct = callsFor(fixture.newStore(), fixture.userId);
  const stored = async () => {
    const record = await direct.read();
    return record.version ? record : null;
  };
  const note = (what) => (seen[what] = (seen[what] ?? 0) + 1);
  const story = [];
  let time = 0;
  /** Each is `sure`, or surely taken back, once its device has had a turn that the store confirmed. */
  let endings = [];
  const confirm = (device) => {
    endings = endings.filter((ending) => !ending.isTakenBack || ending.device !== device);
    for (const ending of endings) ending.sure ||= ending.device === device;
  };
  let recent = [];

  const devices = [0, 1, 2].map((id) => {
    const line = unreliable(fixture.newStore());
    const handler = createHandler({
      store: line.store,
      newSeed: () => dice.below(2 ** 30),
      clock: () => ++time,
      log: ({ event, stack }) => expect([event, stack]).toEqual(['store-fault', undefined]),
    });
    const device = { id, line, handler, downFor: 0, predatesErasure: false, deliver: handler };
    const now = () => new Date('2030-01-01');
    const echo = createEcho({ userId: fixture.userId, now, handler: (e) => device.deliver(e) });
    return Object.assign(device, { echo });
  });

  /** Takes one turn, and holds what is said to what is stored. */
  async function turn(device, send, { isHealthy, isAlone }) {
    const before = device.echo.attributes();
    if (before === null) device.predatesErasure = false;
    const { request, response } = await send();
    const [speech, after] = [speechOf(response), response.sessionAttributes];
    story.push(`${device.id} ${request.request.intent?.name ?? 'launch'}: ${speech}`);
    if (!request.session.new) recent = [...recent.slice(-5), [device, request]];

    if (speech.includes('was erased')) {
      expect(device.predatesErasure).toBe(true);
      device.predatesErasure = false;
      note('told of an erasure');
    }
    const outcome = after.wumpus?.known.outcome ?? null;
    const wasOver = before !== null && before.wumpus?.known.outcome !== null;
    const isNewEnding = outcome !== null && !wasOver && !response.response.shouldEndSession;
    if (isNewEnding && !device.predatesErasure) {
      endings.push({ outcome, device, hunter: after.hunter, sure: false });
      note(isHealthy ? 'ending' : 'ending in trouble');
    }
    if (request.request.intent?.name === 'HunterIntent' && before) {
      const hasSwitched = after.hunter === request.request.intent.slots.hunter.value;
      if (isHealthy) expect(hasSwitched).toBe(true);
      if (after.hunter !== before.hunter) note('switch');
      if (speech.includes("can't change hunters")) note('switch refused');
    }
    if (speech.includes('Taken back') && !device.predatesErasure) {
      const ending = endings.findLast((each) => each.device === device);
      Object.assign(ending, { isTakenBack: true, sure: false });
      note(isHealthy ? 'take-back' : 'take-back in trouble');
    }
    if (isHealthy) {
      expect(device.predatesErasure).toBe(false);
      expect(speech).not.toMatch(/I can't (save|reach|get)/);
      confirm(device);
    }
    if (speech.includes('moved on')) note('behind');
    if (speech.includes('gone back to it')) note('back to the saved game');
    if (!isAlone) return;
    const record = partOf(await stored(), after.hunter);
    if (isHealthy && record) expect(record.wumpus).toEqual(after.wumpus);
    if (speech.includes('game is saved')) {
      expect(record.wumpus).toEqual(after.wumpus);
      note('saved');
    }
    const toldRecord = request.request.intent?.name === 'StatsIntent' && !/can't get/.test(speech);
    if (toldRecord || /in a row|streak|quickest/i.test(speech)) {
      expect(scoresIn(after)).toEqual(scoresIn(record));
      note('record told');
    }
  }

  const sendOn = (device, [intent, slots]) => device.echo.send(intent, slots);

  async function play(device, conditions) {
    const session = device.echo.attributes();
    const roll = dice.below(10);
    const record = session ? null : partOf(await stored());
    const send = () => {
      if (seed % 2 === 1 && roll === 9)
        return sendOn(device, ['HunterIntent', { hunter: dice.pick(HUNTERS) }]);
      if (session) return sendOn(device, roll === 0 ? ['StatsIntent'] : nextPlay(dice, session));
      return record && roll < 5 ? sendOn(device, nextPlay(dice, record)) : device.echo.launch();
    };
    await turn(device, send, conditions);
  }

  async function playInTrouble(device, mishaps) {
    // Nothing can stop a first write that lands after an erasure. docs/saving.md says so.
    device.line.mishap = (_, record) => {
      const mishap = dice.pick(mishaps);
      return mishap === 'late' && record?.replaces === null ? 'down' : mishap;
    };
    await play(device, { isHealthy: false, isAlone: true });
    device.line.mishap = () => undefined;
  }

  async function playSlowly(device) {
    const other = dice.pick(devices.filter((each) => each !== device));
    device.line.meanwhile = async () => {
      device.line.meanwhile = async () => {};
      await play(other, { isHealthy: true, isAlone: false });
    };
    await play(device, { isHealthy: true, isAlone: false });
  }

  async function playTwice(device) {
    device.deliver = async (event) => {
      const first = await device.handler(event);
      const record = await stored();
      const second = await device.handler(event);
      expect(everyonesScores(await stored())).toEqual(everyonesScores(record));
      const isEnding = Boolean(first.sessionAttributes.wumpus?.known.outcome);
      if (isEnding && record?.last) {
        expect(speechOf(second)).toBe(speechOf(first));
        note('same news twice');
      }
      return dice.pick([first, second]);
    };
    await play(device, { isHealthy: true, isAlone: true });
    device.deliver = device.handler;
  }

  async function leave(device) {
    if (device.echo.attributes() === null) return;
    if (dice.below(2) === 0) {
      const stop = () => device.echo.send('AMAZON.StopIntent');
      return turn(device, stop, { isHealthy: true, isAlone: true });
    }
    story.push(`${device.id} hangs up`);
    await device.echo.hangUp('EXCEEDED_MAX_REPROMPTS');
    confirm(device);
  }

  async function erase(device) {
    const asked = async () => {
      await turn(device, () => device.echo.send('EraseIntent'), { isHealthy: true, isAlone: true });
    };
    await asked();
    if (dice.below(3) === 0) {
      device.line.mishap = () => 'down';
      const refused = await device.echo.send('AMAZON.YesIntent');
      expect(speechOf(refused.response)).toContain('may not be erased');
      await expect(device.handler(disabling(refused.request))).rejects.toThrow(
        "couldn't be erased",
      );
      device.line.mishap = () => undefined;
      await asked();
    }
    const { response } = await device.echo.send('AMAZON.YesIntent');
    expect(speechOf(response)).toMatch(/^Everything is erased/);
    expect(await stored()).toBeNull();
    story.push(`${device.id} erases`);
    endings = [];
    for (const each of devices) each.predatesErasure = each.echo.attributes() !== null;
  }

  async function step() {
    const device = dice.pick([devices[0], devices[0], ...devices]);
    const roll = dice.below(100);
    if (device.downFor > 0) {
      device.downFor--;
      return playInTrouble(device, ['down']);
    }
    if (roll < 8) return void (device.downFor = 1 + dice.below(7));
    if (roll < 30) return playInTrouble(device, [undefined, 'down', 'lost', 'lost', 'late']);
    if (roll < 38) return playSlowly(device);
    if (roll < 50) return playTwice(device);
    if (roll < 56) return device.line.settle();
    if (roll < 62 && recent.length > 0) {
      const [sender, request] = dice.pick(recent);
      story.push(`${sender.id} has an old ${request.request.intent?.name} delivered again`);
      return sender.handler(request);
    }
    if (roll < 74) return leave(device);
    if (roll < 77) return erase(device);
    return play(device, { isHealthy: true, isAlone: true });
  }

  const tallyOf = (hunter, some = endings) =>
    tally(some.filter((each) => each.hunter === hunter).map(({ outcome }) => outcome));

  async function check() {
    const record = await stored();
    for (const hunter of HUNTERS) {
      const scores = scoresIn(partOf(record, hunter));
      const least = tallyOf(
        hunter,
        endings.filter(({ sure }) => sure),
      );
      for (const kind of ['wins', 'losses']) {
        expect(scores[kind]).toBeGreaterThanOrEqual(least[kind]);
        expect(scores[kind]).toBeLessThanOrEqual(tallyOf(hunter)[kind]);
      }
    }
  }

  try {
    for (let count = 0; count < STEPS; count++) {
      await step();
      await check();
    }
    for (const device of devices) await leave(device);
    for (const { line } of devices) await line.settle();
    expect(everyonesScores(await stored())).toEqual(HUNTERS.map((hunter) => tallyOf(hunter)));
  } catch (error) {
    throw new Error(`Seed ${seed}:\n${story.slice(-14).join('\n')}\n${error.stack}`, {
      cause: error,
    });
  }
}

/** Plays `runs` seeds from `firstSeed`, and requires that between them everything happened. */
export async function checkModel(openFixture, firstSeed, runs) {
  const seen = {};
  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const fixture = await openFixture();
    await run(fixture, seed, seen).finally(() => fixture.stop());
  }
  expect(Object.keys(seen).sort()).toEqual([
    'back to the saved game',
    'behind',
    'ending',
    'ending in trouble',
    'record told',
    'same news twice',
    'saved',
    'switch',
    'switch refused',
    'take-back',
    'take-back in trouble',
    'told of an erasure',
  ]);
}
