import type { Choice } from '../../dialog/choices';
import type { CommonMessages } from '../../dialog/common-messages';
import type { Tip } from '../../dialog/player';
import type { GameName } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { vary } from '../text';
import { settings } from './settings';
import { count } from './words';

const ONLY_IN: Record<GameName, string> = {
  wumpus: 'That\'s for the hunt. To go there, say "back to the hunt".',
  labyrinth: "That's for the labyrinth. Here, you move or shoot.",
  expedition: 'Gear is for the expedition. To set out, say "expedition".',
  contest: 'That\'s for the contest. To start one, say "play together".',
};

const BANTER: Record<Choice<'BANTER'>, string> = {
  greeting: 'Far off, something large turns over in its sleep. Take that as hello.',
  'magic-word': 'You say it beautifully. The rock is unmoved.',
  mercy: 'That does you credit. He would eat you all the same.',
  song: 'The acoustics are superb. The audience is asleep, and best left so.',
  fear: 'Very sensible. But nothing down here moves until you do.',
  looks: 'Large, shaggy, and mostly mouth. Nobody has stayed for a second look.',
};

const TIPS: Record<Tip, string> = {
  expedition: 'For ten depths where you never have to guess, say "expedition".',
  hint: 'Next time you\'re unsure, say "hint", and I\'ll reason it out with you.',
  notes: 'You don\'t need a pencil, by the way. During a hunt, ask "what do I know".',
  daily: 'For the daily puzzle, say "today\'s cave".',
  labyrinth: 'For a different game, with treasure, say "enter the labyrinth".',
  contest: 'To play against each other, say "play together".',
  record: 'I\'m keeping score, by the way. Ask "what\'s my record".',
  systems: 'These aren\'t the only caves. Ask "what caves are there".',
};

/** A phrase in double quotes is one that the player can say. */
export const common: Catalogue<CommonMessages> = {
  ...settings,

  goodbye: (variety: number): Wording =>
    vary(variety, 'Goodbye, hunter.', 'Until next time.', 'Goodbye. Mind the pits.'),
  goodbyeSaved: (): Wording => 'Your game is saved. Until next time.',
  carryOn: (): Wording => 'Carrying on.',
  notUnderstood: (variety: number): Wording =>
    vary(variety, "Sorry, I didn't catch that.", 'Sorry, I missed that too.'),
  nothingToAnswer: (): Wording => "Whenever you're ready.",
  allRight: (): Wording => 'All right.',
  howToLeave: (): Wording => 'If you\'d like to leave, say "stop".',
  remark: (variety: number): Wording =>
    vary(
      variety,
      'No hurry. Nothing has changed.',
      'The dark can wait.',
      'Nothing moves until you say so.',
    ),
  remarkAtTheEnd: (variety: number): Wording =>
    vary(variety, "That's caves for you.", 'The dark has no comment.'),
  remarkOnCave: (cave: number): Wording =>
    `You stay where you are. To ask about that cave, say "is ${cave} safe".`,
  banter: (banter: Choice<'BANTER'>): Wording => BANTER[banter],
  onlyIn: (game): Wording => ONLY_IN[game],
  noLongerPossible: (): Wording => "That can't be done from here.",
  sayYesOrNo: (): Wording => 'Say "yes" or "no".',
  offerHelp: (): Wording => 'If you\'re stuck, say "help".',
  hearFirst: (): Wording => 'First, get your bearings.',
  gameIsOver: (): Wording => 'That game is over.',
  takeYourTime: (): Wording => 'Take your time.',
  reopenToResume: (): Wording => 'If I go quiet, open the skill again to pick up where you were.',
  // Pauses in a row may count together toward Alexa's limit of ten seconds.
  thinkingTime: (): Wording => [
    { pause: 10 },
    'Still here.',
    { pause: 10 },
    'No hurry.',
    { pause: 10 },
  ],

  askErase: (): Wording =>
    "This can't be taken back. Erase your saved games and your record, for good?",
  nothingErased: (): Wording => 'Nothing is erased.',
  askTryAgain: (): Wording => 'Shall we try again?',
  erased: (): Wording => 'Everything is erased. The caves have forgotten you. Goodbye.',
  welcomeAgain: (): Wording => 'Welcome back.',
  arrowsLeft: (arrows: number): Wording => `You have ${count(arrows, 'arrow')} left.`,

  exampleCount: (): Wording => 'Say a number, like "2", or say "cancel".',
  missedNumber: (): Wording => "Sorry, I didn't catch the number.",
  stillAiming: (): Wording => 'Your bow is raised.',
  sayYesToFire: (): Wording => 'To fire, say "yes".',
  bowLowered: (): Wording => 'You lower the bow.',

  lost: (): Wording => 'Game over.',
  moreOnRequest: (): Wording => 'Say "more" for the rest.',
  recordOutOfReach: (): Wording => "I can't get at your record just now.",
  tip: (tip: Tip): Wording => TIPS[tip],
};
