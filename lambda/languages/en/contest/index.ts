import type { ContestMessages } from '../../../dialog/contest/messages';
import type { Hunter } from '../../../dialog/state';
import type { Warning } from '../../../games/caves';
import type { Advice, Alibi } from '../../../games/contest/advice';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import type { Variants } from '../../text';
import { names } from '../names';
import { and, count, or } from '../words';
import { LESSONS, TOPICS } from './rules';

const nameOf = (hunter: Hunter): string => names.hunters[hunter];

const SENSED: Readonly<Record<Warning, string>> = {
  smell: 'a smell',
  draft: 'a draft',
  bats: 'bats',
};
const LACKING: Readonly<Record<Warning, string>> = {
  smell: 'no smell',
  draft: 'no draft',
  bats: 'no sound of bats',
};
const HAZARD_IS: Readonly<Record<Warning, string>> = {
  smell: 'the Wumpus is',
  draft: 'the pit is',
  bats: 'the bats are',
};

const MISHAPS: Readonly<Record<Warning, (name: string) => Variants>> = {
  draft: (name) => [
    `${name} finds the pit, thoroughly. You all haul on the rope.`,
    `${name} measures the pit. It's one ${name} deep, and then a great deal more. Up you come.`,
    `${name} says, it's perfectly safe, look, and becomes an echo. You fish them out.`,
    `That's the pit. ${name} would like it known that this was research.`,
    `${name} leads from the front, and then from some way below. Heave!`,
    `That's the pit. You catch ${name} by the ankle, after a short vote.`,
  ],
  bats: (name) => [
    `Bats! They take ${name} twice round the ceiling, and return the goods.`,
    `Bats! ${name} is hung up with the others, until you all ask nicely.`,
    `Bats! ${name} comes back with a new hairstyle.`,
  ],
  smell: (name) => [
    `The Wumpus! He tastes ${name}, and asks if there's anything else.`,
    `The Wumpus! You get ${name} back, a little damp.`,
    `The Wumpus! ${name} says sorry, wrong room, and is chased out.`,
  ],
};

function alibi(cave: number, { hazard, lackingIn, placedIn }: Alibi): string {
  return lackingIn === null
    ? `${capital(HAZARD_IS[hazard])} surely in ${or(placedIn)}.`
    : `Cave ${lackingIn} borders ${cave}, and had ${LACKING[hazard]}.`;
}

function advice(advised: Advice): Wording {
  switch (advised.kind) {
    case 'shoot':
      return `Only ${advised.cave} fits all the clues, so "shoot ${advised.cave}".`;
    case 'quiet':
      return `A quiet tunnel is always safe, so try ${advised.cave}.`;
    case 'clever':
      return [
        ...advised.alibis.map((each) => alibi(advised.cave, each)),
        `So ${advised.cave} is safe.`,
      ];
    case 'pass':
      return `He could be in ${or(advised.suspects)}, so I'd pass.`;
  }
}

export const contest: Catalogue<ContestMessages> = {
  welcome: (hunters): Wording => [
    `A contest! Choose who's who: ${and(hunters.map(nameOf))}.`,
    { pause: 2.5 },
    'You explore together, and take turns to name a cave. Safe caves earn gems, and so does shooting the Wumpus. Most gems wins.',
  ],
  rematch: (): Wording => 'A rematch. Empty your pockets.',
  backToMatch: (round): Wording => `The contest is in round ${round}.`,
  roundBegins: (round, rounds, leader): Wording =>
    `Round ${round} of ${rounds}${round > 1 ? `, and it's ${nameOf(leader)}'s turn to lead` : ''}.`,
  lesson: (lesson): Wording => LESSONS[lesson],
  peeked: (): Wording => 'You all saw that, so nothing earns more than 1 gem this turn.',

  stepped: (cave, warnings, won, total): Wording => {
    const gems = `${count(won, 'gem')}${total > won ? `, for ${total} in all` : ''}.`;
    const sensed = warnings.map((kind) => (kind === 'bats' ? 'bats nearby' : SENSED[kind]));
    return [
      won > 1 ? `Safe! ${gems}` : gems,
      `Cave ${cave} ${sensed.length > 0 ? `has ${and(sensed)}` : 'is quiet'}.`,
    ];
  },
  mishap: (hunter, cave, hazard, variety): Wording => [
    `Cave ${cave}.`,
    vary(variety, ...MISHAPS[hazard](nameOf(hunter))),
  ],
  missed: (hunter, cave, variety): Wording => [
    `A miss, in ${cave}.`,
    vary(
      variety,
      `${nameOf(hunter)} has wounded a rock.`,
      `${nameOf(hunter)} blames the arrow.`,
      `${nameOf(hunter)} calls it a warning shot.`,
      'Somewhere, somebody large sniggers.',
    ),
  ],
  gemsLost: (lost, total): Wording =>
    lost === 0
      ? 'Luckily, no gems to lose.'
      : `That costs ${count(lost, 'gem')}, leaving ${total === 0 ? 'none' : total}.`,
  hit: (hunter, cave, won, variety): Wording => [
    `${nameOf(hunter)} gets him, in cave ${cave}, for ${count(won, 'gem')}!`,
    vary(
      variety,
      'He says that it was all against one.',
      'He goes off to complain.',
      'He demands a recount.',
      'He limps away, taking the biscuits.',
    ),
  ],
  takesLead: (hunter): Wording => `${nameOf(hunter)} takes the lead.`,
  scores: (scores): Wording =>
    `${scores.map(({ hunter, gems }, at) => `${nameOf(hunter)} ${at === 0 ? `has ${count(gems, 'gem')}` : gems || 'none'}`).join(', ')}.`,
  wins: (hunter, variety): Wording => [
    `${nameOf(hunter)} wins!`,
    vary(
      variety,
      'The rest of you may carry the gems.',
      'Everybody else does the washing-up.',
      'Try not to mention it more than hourly.',
    ),
  ],
  tie: (hunters): Wording =>
    `A tie, between ${and(hunters.map(nameOf))}! The Wumpus is asked to judge. He thinks it over, and eats the trophy.`,
  record: (hunter, wins): Wording => `${nameOf(hunter)} has won ${count(wins, 'contest')}.`,

  quietTunnels: (caves): Wording =>
    `${agree(caves, 'A quiet tunnel', 'Quiet tunnels')} to ${or(caves)}.`,
  clues: (warnings, suspects): Wording =>
    `${capital(and(warnings.map((kind) => SENSED[kind])))} ${suspects.map((caves) => `from ${or(caves)}`).join(', and ')}.`,
  found: (cave, hazard): Wording => `${capital(HAZARD_IS[hazard])} in ${cave}.`,
  notHis: (caves): Wording => `He's not in ${or(caves)}.`,

  askStep: (hunter): Wording => `${nameOf(hunter)}, which cave?`,
  askShot: (hunter): Wording => `${nameOf(hunter)}, shoot or pass?`,
  askTarget: (hunter): Wording => `${nameOf(hunter)}, shoot into which cave?`,
  askMove: (hunter, isShot, cave): Wording =>
    `${nameOf(hunter)}, ${isShot ? 'shoot into' : 'go to'} cave ${cave}?`,
  askNextRound: (round, isLast): Wording =>
    `Ready for ${isLast ? 'the last round' : `round ${round}`}?`,
  askRematch: (): Wording => 'A rematch?',
  askNewMatch: (players): Wording =>
    `That would end the match under way. Start a new one, for ${players}?`,
  exampleStep: (cave): Wording => `Say a cave's number, like "${cave}".`,
  exampleShot: (): Wording => 'Say "pass", or the number of the cave to shoot into.',
  helpPlaying: (): Wording =>
    'On your turn, name a cave to lead everyone there, or say "shoot" and a number. After a step you may get a shot, or you can "pass". You can also say "what\'s the score", "hint", or "the rules".',
  helpBetweenRounds: (): Wording => 'Say "yes" for the next round, or "no" to stop for now.',
  helpFinished: (): Wording => 'Say "yes" for a rematch, "no" to leave, or "back to the hunt".',

  explored: (cave): Wording => `You've all been in ${cave}.`,
  unheardOf: (cave): Wording => `No tunnel that you know leads to ${cave}.`,
  alreadyStepped: (): Wording => 'One step a turn.',
  mustMove: (): Wording => 'You have to pick a cave, or shoot.',
  notPlaying: (hunter): Wording => `${nameOf(hunter)} isn't in this match.`,
  helpChosen: (hunter, isOn): Wording =>
    isOn
      ? `I'll think aloud on ${nameOf(hunter)}'s turns, for this match.`
      : `${nameOf(hunter)} plays with no help.`,
  advice,
  arrowsAplenty: (): Wording => 'The party has all the arrows that it needs.',

  rules: (topic): Wording => TOPICS[topic],
};
