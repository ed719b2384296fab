import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createHandler } from '../../lambda/skill';
import { createDevice } from '../../simulator/device';
import { seedsFrom } from '../../simulator/local-skill';
import { inputFor } from '../../simulator/locale-input';
import { readable } from '../../simulator/readable';

export const scratchFolder = () => mkdtempSync(join(process.env.TEST_SCRATCH, 'test-'));

/** Someone talking to the real handler through the real samples. Each call gives what they hear. */
export function createPlayer(options = {}) {
  const {
    seed = 1,
    seeded = true,
    store,
    log,
    logTurn,
    newSeed,
    timeZone,
    clock,
    ...deviceOptions
  } = options;
  const seeds = { newSeed: newSeed ?? seedsFrom(seed), seeded };
  const handler = createHandler({ store, log, logTurn, timeZone, clock, ...seeds });
  const input = inputFor(deviceOptions.locale ?? 'en-US');
  // Today's cave follows the date, and a seeded conversation must not.
  const now = () => new Date('2030-01-01');
  const device = createDevice({ handler, ...input, now, ...deviceOptions });
  const hear = async (exchange) => {
    player.last = await exchange;
    return readable(player.last.response.response.outputSpeech);
  };
  const player = {
    device,
    handler,
    last: null,
    launch: () => hear(device.launch()),
    /** Says each utterance in turn, and gives the last reply. */
    async say(...utterances) {
      let heard;
      for (const utterance of utterances) heard = await hear(device.say(utterance));
      return heard;
    },
    type: (line) => hear(device.type(line)),
    /** Delivers slot values exactly as given, as Alexa might after mishearing. */
    send: (intent, slots) => hear(device.send(intent, slots)),
    touch: (token, args) => hear(device.touch(token, args)),
    fallSilent: () => device.hangUp('EXCEEDED_MAX_REPROMPTS'),
    /** Edits the open session's attributes, as a developer does in the simulator. */
    edit(changes) {
      Object.assign(device.attributes(), structuredClone(changes));
      return player;
    },
    get attributes() {
      return device.attributes() ?? player.last.response.sessionAttributes;
    },
    get known() {
      return player.attributes[player.attributes.playing].known;
    },
    /** The games and the record: what must not change when something costs nothing. */
    get stakes() {
      const { wumpus, labyrinth, expedition, contest, record } = player.attributes;
      const games = [wumpus, labyrinth].map((game) => game && [game.known, game.secret]);
      // A hint's star is the price of asking, so it isn't counted here.
      const descent = expedition && [{ ...expedition.known, aided: null }, expedition.secret];
      // To pass is to decline a shot, so whose turn it is isn't counted either.
      const match = contest && [contest.known.gems, contest.known.visited, contest.secret];
      return structuredClone({ games: [...games, descent, match], record });
    },
    get ssml() {
      return player.last.response.response.outputSpeech.ssml;
    },
    get reprompt() {
      return readable(player.last.response.response.reprompt?.outputSpeech);
    },
    get open() {
      return player.last.response.response.shouldEndSession === false;
    },
  };
  return player;
}

/** A player in a set position. Unless it says otherwise, every danger is far from cave 1. */
export async function inCave(cave, position = {}, options = {}) {
  const { wumpus = 20, pits = [16, 19], bats = [17, 18], luck = 0, ...known } = position;
  const player = createPlayer(options);
  await player.launch();
  player.edit({
    wumpus: { known: { cave, arrows: 5, ...known }, secret: { wumpus, pits, bats, luck } },
  });
  await player.say('where am I');
  return player;
}

export async function inDungeon(labyrinth, options = {}) {
  const player = createPlayer(options);
  await player.say('enter the labyrinth');
  await player.edit({ labyrinth }).say('look');
  return player;
}

/** The first luck with which `attempt` gives something, and what it gave. */
export async function withLuck(attempt) {
  for (let luck = 0; luck < 500; luck++) {
    const found = await attempt(luck);
    if (found) return found;
  }
  throw new Error('No luck gave the wanted result');
}

export const wordsIn = (text) => text.split(/\s+/).length;
