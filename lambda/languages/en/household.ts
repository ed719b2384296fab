import type { HouseholdMessages } from '../../dialog/household-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { names } from './names';
import { and, count } from './words';

const { hunters } = names;

export const household: Catalogue<HouseholdMessages> = {
  playingAs: (hunter): Wording => `You're playing as ${hunters[hunter]}.`,
  hunterChosen: (hunter, isNew): Wording =>
    isNew
      ? `Welcome, ${hunters[hunter]}. You have games and a record of your own.`
      : `Hello, ${hunters[hunter]}.`,
  aboutHunters: (): Wording =>
    'Four hunters can each keep their own games here, and the first is Fox. To play against each other, say "play together".',
  noNames: (): Wording =>
    "I don't keep names. Pick a hunter instead, and your games will be your own.",
  askWho: (): Wording => 'Are you Fox, Owl, Badger, or Hare?',
  exampleHunter: (): Wording => 'Say, for example, "I\'m Owl".',
  cannotSwitch: (): Wording =>
    "I can't put these games away safely just now, so I can't change hunters.",

  standings: (rows): Wording =>
    rows.length === 0
      ? 'Nobody has a star or a contest to their name yet.'
      : rows.map(({ hunter, stars, contests }) => {
          const held = [
            ...(stars > 0 ? [count(stars, 'star')] : []),
            ...(contests > 0 ? [count(contests, 'contest win')] : []),
          ];
          return `${hunters[hunter]} has ${and(held)}.`;
        }),

  erasesEveryHunter: (): Wording =>
    'That means every hunter. For yourself alone, say "start me afresh".',
  askAfresh: (hunter): Wording =>
    `Clear ${hunters[hunter]}'s games, record and settings, and nobody else's?`,
  onlyYourOwn: (named): Wording =>
    `Only ${hunters[named]} can ask for that. First say "I'm ${hunters[named]}".`,
  startedAfresh: (hunter): Wording => `${hunters[hunter]} starts afresh.`,

  askHowMany: (): Wording => 'How many are playing: two, three, or four?',
  examplePlayers: (): Wording => 'Say a number, like "3", or say "cancel".',
  twoToFour: (): Wording =>
    'A contest seats two to four. A crowd can play in teams, and one alone can say "back to the hunt".',
};
