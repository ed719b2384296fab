import { advise } from '../../lambda/games/expedition/coach/advice';
import { quietRoute } from '../../lambda/games/expedition/coach/recall';
import { LAST_DEPTH, namedCaves } from '../../lambda/games/expedition/depths';
import { gearOnOffer } from '../../lambda/games/expedition/gear';
import type { Expedition, Known } from '../../lambda/games/expedition/state';
import { createHandler } from '../../lambda/skill';
import { createDevice } from '../../simulator/device';
import { seedsFrom } from '../../simulator/local-skill';
import { inputFor } from '../../simulator/locale-input';
import { readable } from '../../simulator/readable';

export interface Exchange {
  readonly words: string;
  readonly reply: string;
  /** As the reply left it. */
  readonly known: Known;
}

export type Speaker = (last: Exchange) => string;

const LONGEST_DESCENT = 1_000;

/** A new player's descent through the real handler and samples, up to the ending or a death. */
export async function spokenDescent(
  seed: number,
  speak: Speaker,
  hard = false,
): Promise<Exchange[]> {
  const handler = createHandler({ newSeed: seedsFrom(seed) });
  const device = createDevice({ handler, ...inputFor('en-US') });
  const say = async (words: string): Promise<Exchange> => {
    const reply = readable((await device.say(words)).response.response.outputSpeech);
    return { words, reply, known: (device.attributes()?.expedition as Expedition).known };
  };
  let last = await say('expedition');
  if (hard) for (const words of ['make it harder', 'new game', 'yes']) last = await say(words);
  const exchanges = [last];
  const goesOn = ({ outcome, depth }: Known): boolean =>
    outcome === null || (outcome === 'cleared' && depth < LAST_DEPTH);
  while (goesOn(last.known) && exchanges.length < LONGEST_DESCENT) {
    last = await say(speak(last));
    exchanges.push(last);
  }
  return exchanges;
}

/** Answers the questions between moves, and leaves the moves to `move`. */
const moving =
  (move: Speaker): Speaker =>
  (last) => {
    if (last.known.outcome !== null) return `the ${gearOnOffer(last.known)[0]}`;
    return last.reply.endsWith('Where to?') ? move(last) : 'yes';
  };

/** Goes straight for the Wumpus. Before it reasons its way into a cave, it has the clues laid out. */
export const explorer: Speaker = moving(({ known, reply }) => {
  const { purpose, cave, route } = advise({ ...known, seeking: false, thingHeardIn: [] });
  if (purpose === 'shoot') return `shoot ${known.exits.includes(cave) ? route.join(', ') : cave}`;
  const isLaidOut = quietRoute(known) === null && reply.includes('No quiet tunnel');
  return purpose === 'take-aim' || isLaidOut ? `go to ${route.at(-1)}` : 'explore';
});

/** Does as the hints would, a tunnel a turn. */
export const walker: Speaker = moving(({ known }) => {
  const { purpose, route } = advise(known);
  return purpose === 'shoot' ? `shoot ${route.join(', ')}` : `move to ${route[0]}`;
});

/** Leaving out the first depth's lessons, and the colour: a named cave, a rescue or a heckle. */
export function ordinaryMoves(exchanges: readonly Exchange[]): Exchange[] {
  return exchanges.filter(({ words, known, reply }, at) => {
    const before = exchanges[at - 1]?.known ?? known;
    const isNamed = namedCaves(known).length > namedCaves(before).length;
    const isStory = known.rescued !== before.rescued || reply.includes('Old Wumpus');
    return words.startsWith('move') && known.depth > 1 && !isNamed && !isStory;
  });
}
