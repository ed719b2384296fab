import type { Intent } from 'ask-sdk-model';
import { isFree } from '../interaction-models/roles';
import type { IntentName } from '../lambda/dialog/intents';
import { questionOf } from '../lambda/dialog/active-game';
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
  /** A whole line, or its first word. Alone, a direction comes first where there is a compass. */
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
  contest: 'caves',
};

/** The intent that tells about a cave at no cost. In the expedition, being told costs a star. */
const CAVE_QUESTIONS: Readonly<Record<GameName, IntentName>> = {
  wumpus: 'CaveIntent',
  labyrinth: 'CaveIntent',
  expedition: 'RecallIntent',
  contest: 'RecallIntent',
};

const QUESTION_MARK = /[?¿]/;

function situationOf(attributes: unknown): { game: GameName; isYesOrNo: boolean } {
  const session = parseSession(attributes);
  if (typeof session === 'string') return { game: 'wumpus', isYesOrNo: false };
  const { state, talk } = session;
  return { game: state.playing, isYesOrNo: questionOf(state, talk.offer).isYesOrNo === true };
}

function lookUp(commands: Commands, word = ''): string | undefined {
  return Object.hasOwn(commands, word) ? commands[word] : undefined;
}

function spellOut(words: TypingWords, line: string, attributes: unknown): string {
  const typed = fold(line).trim();
  const { game, isYesOrNo } = situationOf(attributes);
  const hasCompass = GROUNDS[game] === 'compass';
  const whole = [
    ...(isYesOrNo ? [words.answers] : []),
    ...(hasCompass ? [words.directions, words.verbs] : [words.verbs, words.directions]),
    words.commands,
    words.answers,
  ].flatMap((commands) => lookUp(commands, typed) ?? []);
  if (whole[0] !== undefined) return whole[0];

  const [first = '', ...rest] = typed.match(/\p{L}[\p{L}'’-]*|[^\s,\p{L}]+/gu) ?? [];
  const isDirection = (word: string): boolean => lookUp(words.directions, word) !== undefined;
  // "S e" may be a shot or a walk. It is taken as the shot, which asks its distance first.
  const isRoute = hasCompass && rest.length > 1 && [first, ...rest].every(isDirection);
  const verb = isRoute ? undefined : lookUp(words.verbs, first);
  if (verb === undefined && !(hasCompass && [first, ...rest].some(isDirection))) return line;
  const spelled = (word: string): string => lookUp(words.directions, word) ?? word;
  return [verb ?? spelled(first), ...rest.map(spelled)].join(' ');
}

/** A question about what would cost something: it is answered, and nothing is done. */
function asQuestion(heard: Intent, game: GameName, recogniser: Recogniser): Intent {
  // "Where was everything?" is a question itself, and is refused until the game is over.
  if (heard.name === 'RevealIntent') return heard;
  if (heard.name === 'HintIntent') return recogniser.intent('RulesIntent', { topic: 'notebook' });
  if (heard.name === 'UndoIntent') return recogniser.intent('RulesIntent', { topic: 'take-back' });
  const cave = heard.slots?.cave?.value ?? heard.slots?.caveOne?.value;
  return cave === undefined
    ? recogniser.intent('QuestionIntent', {})
    : recogniser.intent(CAVE_QUESTIONS[game], { cave });
}

export function createTyping(words: TypingWords, recogniser: Recogniser): Typing {
  return {
    spellOut: (line, attributes) => spellOut(words, line, attributes),
    settle(line, heard, attributes) {
      if (isFree(heard.name) || !QUESTION_MARK.test(fold(line))) return heard;
      return asQuestion(heard, situationOf(attributes).game, recogniser);
    },
    complete(start, attributes) {
      const { anywhere, [GROUNDS[situationOf(attributes).game]]: here } = words.completions;
      return [...here, ...anywhere].filter((command) => fold(command).startsWith(fold(start)));
    },
  };
}
