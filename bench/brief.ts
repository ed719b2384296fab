import type { GameName } from '../lambda/dialog/state';
import { LAST_DEPTH } from '../lambda/games/expedition/depths';
import { ONE_LOCALE_EACH } from '../lambda/languages/locales';
import type { Locale } from '../lambda/languages/locales';
import { createHandler } from '../lambda/skill';
import { createDevice } from '../simulator/device';
import { seedsFrom } from '../simulator/local-skill';
import { inputFor } from '../simulator/locale-input';
import { readable } from '../simulator/readable';
import type { Figure } from './figure';

const MOVES = 500;
const MOST_WORDS = 8;
const MOST_GROWTH = 1.25;

/** A contest's turn is always told in full. */
type SoloGame = Exclude<GameName, 'contest'>;

const OPENERS: Record<SoloGame, string> = {
  wumpus: 'HuntIntent',
  labyrinth: 'LabyrinthIntent',
  expedition: 'ExpeditionIntent',
};

/** The parts of any game's `known` that tell a move from another turn. */
interface Whereabouts {
  readonly cave?: number;
  readonly position?: number;
  readonly previous: number | null;
  readonly depth?: number;
  readonly outcome: string | null;
}

/** One step that the player survives. A longer walk is several moves in one reply. */
function isMove(from: Whereabouts, to: Whereabouts): boolean {
  const staysInPlay = from.outcome === null && to.outcome === null && from.depth === to.depth;
  return staysInPlay && to.previous === (from.cave ?? from.position);
}

/** The mean words in the reply to a move, question included, for new players who take every hint. */
async function wordsPerMove(
  game: SoloGame,
  brief: boolean,
  locale: Locale = 'en-US',
): Promise<number> {
  const lengths: number[] = [];
  for (let seed = 0; lengths.length < MOVES; seed++) {
    const handler = createHandler({ newSeed: seedsFrom(seed) });
    const device = createDevice({ handler, ...inputFor(locale) });
    const where = (): Whereabouts => (device.attributes()?.[game] as { known: Whereabouts }).known;
    await device.send(OPENERS[game]);
    if (brief) await device.send('BriefIntent');
    // The expedition's first depth is a lesson, so it is played on through the later ones.
    while (where().outcome === null || (where().depth ?? LAST_DEPTH) < LAST_DEPTH) {
      const from = where();
      await device.send('HintIntent');
      const { response } = await device.send('AMAZON.YesIntent');
      const heard = readable(response.response.outputSpeech);
      if (isMove(from, where()))
        lengths.push(heard.split(' ').filter((word) => /[\p{L}\d]/u.test(word)).length);
    }
  }
  return lengths.reduce((sum, words) => sum + words) / lengths.length;
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const game of Object.keys(OPENERS) as SoloGame[]) {
    const [brief, full] = [await wordsPerMove(game, true), await wordsPerMove(game, false)];
    figures.push({
      name: `Words in a move, ${game}, over ${MOVES} moves or more`,
      value: `${brief.toFixed(1)} brief, ${full.toFixed(1)} in full`,
      target: { text: `${MOST_WORDS} or fewer when brief`, met: brief <= MOST_WORDS },
    });
    for (const locale of ONE_LOCALE_EACH.filter((each) => !each.startsWith('en-'))) {
      const words = await wordsPerMove(game, false, locale);
      figures.push({
        name: `  in ${locale}`,
        value: `${words.toFixed(1)} in full, ${(words / full).toFixed(2)} × English`,
        target: { text: `${MOST_GROWTH} × or less`, met: words <= MOST_GROWTH * full },
      });
    }
  }
  return figures;
}
