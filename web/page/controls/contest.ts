import type { ContestView } from '../../../lambda/dialog/contest/state';
import { HUNTERS } from '../../../lambda/dialog/state';
import type { PageWords } from '../../words';
import { bow } from './common';
import { NO_CONTROLS, refused, sends } from './control';
import type { Control, Controls, Situation } from './control';

const CAVE_BUTTONS = 8;

/** Turns a seat's help on, or off. */
function helpFor({ actions }: PageWords, { known }: ContestView, seat: number): Control {
  const hunter = HUNTERS[seat] ?? 'fox';
  return known.helped.includes(seat)
    ? sends(actions.helpOff(hunter), 'HelpOffIntent', { hunter })
    : sends(actions.helpOn(hunter), 'HelpOnIntent', { hunter });
}

/** Once a match is over, the next may have other players. */
const newMatch = ({ actions }: PageWords, { phase }: ContestView): Control =>
  sends(actions.newMatch, phase === 'finished' ? 'ContestIntent' : 'AMAZON.StartOverIntent');

export const contestMenu = (words: PageWords, view: ContestView): Control[] => [
  newMatch(words, view),
  ...view.known.gems.map((_, seat) => helpFor(words, view, seat)),
];

export function contestControls(situation: Situation, view: ContestView): Controls {
  const { snapshot, picture, words } = situation;
  const { actions, short, prompts, refusals } = words;
  const { known, phase } = view;
  if (phase === 'next-round' || phase === 'finished') {
    const reveal = sends(actions.reveal, 'RevealIntent');
    return { ...NO_CONTROLS, tools: [reveal, phase === 'finished' ? newMatch(words, view) : null] };
  }
  const isAiming = snapshot.offer?.kind === 'contest-target';
  const isShot = isAiming || phase === 'shot';
  const choose = (cave: number): Control =>
    isShot
      ? sends(actions.shootInto(cave), 'ShootIntent', { caveOne: cave })
      : sends(actions.moveTo(cave), 'MoveIntent', { cave });
  const open = picture.cells.filter(({ press }) => press !== null);
  const ruledOut = [...known.found.draft, ...known.found.bats, ...(isShot ? known.missed : [])];
  const buttons = open
    .filter(({ id }) => !ruledOut.includes(id))
    .map(({ id }): Control => ({
      ...choose(id),
      label: String(id),
      look: isShot ? 'danger' : 'primary',
    }));
  const raise: Control = { ...sends(actions.aim, 'AimIntent'), key: 'S', isFree: true };
  const pass: Control = { ...sends(actions.pass, 'DeclineIntent'), key: 'P' };
  // While a question stands, the same intent would only turn that down.
  const whyNot = snapshot.offer ? refusals.answerFirst : phase === 'step' && refusals.stepFirst;
  return {
    ...NO_CONTROLS,
    moves: Array.from({ length: CAVE_BUTTONS }, (_, at) => buttons[at] ?? null),
    tools: [
      bow(words, isAiming, raise),
      whyNot ? refused(pass, whyNot) : pass,
      { ...helpFor(words, view, known.turn), label: short.helped, key: 'H' },
      { ...sends(actions.notes, 'NotesIntent'), key: 'K', isFree: true },
    ],
    targets: open.map(({ id, x, y }) => ({ ...choose(id), x, y })),
    numbers: { digits: 2, prompt: prompts.typedCave, take: choose },
  };
}
