import { LAST_DEPTH, namedCaves } from '../../lambda/games/expedition/depths';
import { gearOnOffer } from '../../lambda/games/expedition/gear';
import type { Expedition, Known } from '../../lambda/games/expedition/state';
import { createDice } from '../../lambda/games/random';
import { createHandler } from '../../lambda/skill';
import { createDevice } from '../../simulator/device';
import type { Device } from '../../simulator/device';
import { seedsFrom } from '../../simulator/local-skill';
import { inputFor } from '../../simulator/locale-input';
import { readable } from '../../simulator/readable';
import { carefulBot } from './careful';
import type { Bot } from './careful';

interface Words {
  /** Leaving out the first depth's lessons, and the first visit to a named cave. */
  readonly ordinary: number[];
  readonly all: number[];
}

const knownOn = (device: Device): Known => (device.attributes()?.expedition as Expedition).known;

async function playDepth(device: Device, bot: Bot, words: Words): Promise<void> {
  for (let before = knownOn(device); before.outcome === null; before = knownOn(device)) {
    const command = bot(before);
    if (command.kind === 'shoot') {
      await device.say(`shoot ${command.path.join(', ')}`);
      if (command.path.length > 1) await device.say('yes');
    } else if (command.kind === 'walk') {
      const { response } = await device.say(`move to ${command.route.join()}`);
      const length = readable(response.response.outputSpeech).split(' ').length;
      const isNamed = namedCaves(knownOn(device)).length > namedCaves(before).length;
      words.all.push(length);
      if (before.depth > 1 && !isNamed) words.ordinary.push(length);
    }
  }
}

/** The words in the reply to each move of a new, careful player, who walks a tunnel a turn. */
export async function wordsInMoves(firstSeed: number, expeditions: number): Promise<Words> {
  const words: Words = { ordinary: [], all: [] };
  const dice = createDice(firstSeed);
  for (let seed = firstSeed; seed < firstSeed + expeditions; seed++) {
    const handler = createHandler({ newSeed: seedsFrom(seed) });
    const device = createDevice({ handler, ...inputFor('en-US') });
    await device.say('expedition');
    for (let depth = 1; depth <= LAST_DEPTH; depth++) {
      await playDepth(device, carefulBot(dice, { nearest: true, hasty: false }), words);
      await device.send('GearIntent', { gear: gearOnOffer(knownOn(device))[0] });
    }
  }
  return words;
}
