import type { Intent } from 'ask-sdk-model';
import { COSTS, isFree } from '../interaction-models/costs';
import { questionOf } from '../lambda/dialog/offers';
import type { GameName } from '../lambda/dialog/state';
import { parseSession } from '../lambda/storage/session';
import type { Typing } from './device';
import type { Recogniser } from './recogniser';
import { fold } from './recogniser/words';

type Commands = Readonly<Record<string, string>>;

/** A language's short commands, each with the words that it stands for. */
export interface TypingWords {
  /** A whole line, while a yes or no question stands. These come first. */
  readonly answers: Commands;
  /** A whole line. They are also spelled out after a verb, or in a row: "s n 2", "n n e". */
  readonly directions: Commands;
  /** A whole line. */
  readonly commands: Commands;
  /** The first word of a line that goes on. */
  readonly verbs: Commands;
  /** What Tab offers anywhere, and in each kind of game. */
  readonly completions: Readonly<Record<'anywhere' | Ground, readonly string[]>>;
}

/** Whether a game is played by cave numbers or by compass directions. */
type Ground = 'caves' | 'compass';

const GROUNDS: Readonly<Record<GameName, Ground>> = {
  wumpus: 'caves',
  labyrinth: 'compass',
  expedition: 'caves',
};
const QUESTION_MARK = /[?¿]/;

function situationOf(attributes: unknown): { ground: Ground; isYesOrNo: boolean } {
  const session = parseSession(attributes);
  if (typeof session === 'string') return { ground: 'caves', isYesOrNo: false };
  const { state, talk } = session;
  return { ground: GROUNDS[state.playing], isYesOrNo: !!questionOf(state, talk.offer).isYesOrNo };
}

function lookUp(commands: Commands, word = ''): string | undefined {
  return Object.hasOwn(commands, word) ? commands[word] : undefined;
}

/** A question about what would cost something: it is answered, and nothing is done. */
function asQuestion(heard: Intent, recogniser: Recogniser): Intent {
  const valueOf = (slot: string): string | undefined => heard.slots?.[slot]?.value;
  if (COSTS[heard.name as keyof typeof COSTS] === 'hint') {
    return recogniser.intent('RulesIntent', { topic: 'notebook' });
  }
  const cave = valueOf('cave') ?? valueOf('caveOne');
  return recogniser.intent('RemarkIntent', cave === undefined ? {} : { cave });
}

export function createTyping(words: TypingWords, recogniser: Recogniser): Typing {
  return {
    spellOut(line, attributes) {
      const typed = fold(line).trim();
      const { ground, isYesOrNo } = situationOf(attributes);
      const whole =
        (isYesOrNo ? lookUp(words.answers, typed) : undefined) ??
        lookUp(words.directions, typed) ??
        lookUp(words.commands, typed) ??
        lookUp(words.answers, typed);
      if (whole !== undefined) return whole;

      const [first = '', ...rest] = typed.match(/\p{L}[\p{L}'’]*|[^\s,\p{L}]+/gu) ?? [];
      const isDirection = (word: string): boolean => lookUp(words.directions, word) !== undefined;
      // Where there is a compass, "s e" is south and then east. A shot has its distance: "s e 2".
      const isRoute = ground === 'compass' && [first, ...rest].every(isDirection);
      const verb = rest.length > 0 && !isRoute ? lookUp(words.verbs, first) : undefined;
      if (verb === undefined && !rest.concat(first).some(isDirection)) return line;
      const spelled = (word: string): string => lookUp(words.directions, word) ?? word;
      return [verb ?? spelled(first), ...rest.map(spelled)].join(' ');
    },
    settle: (line, heard) =>
      QUESTION_MARK.test(fold(line)) && !isFree(heard.name) ? asQuestion(heard, recogniser) : heard,
    complete(start, attributes) {
      const { anywhere, [situationOf(attributes).ground]: here } = words.completions;
      return [...here, ...anywhere].filter((command) => fold(command).startsWith(fold(start)));
    },
  };
}
