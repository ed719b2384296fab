import { revealedIn } from '../../games/levels/hazards';
import type { GameDialog } from '../game-dialog';
import { tell } from '../reply';
import { situation } from './describe';
import { chooseHelp } from './help';
import { enterContest, openContest } from './new-game';
import { contestQuestion, isInCaves, withContest } from './phase';

export const dialog: GameDialog<'contest'> = {
  open: openContest,
  describe: ({ state, game }) => tell(withContest(state, game), ...situation(game.known)),
  question: contestQuestion,
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The dialog can't wait for an import().
  handlers: () => (require('./handlers') as typeof import('./handlers')).handlers,
  entries: { ContestIntent: enterContest },
  view: ({ known, secret }, _, notebook) => ({
    game: 'contest',
    phase: known.asking ?? 'finished',
    known: notebook && !isInCaves(known) ? revealedIn(known, secret) : known,
  }),
  progress: ({ known }) => [
    known.round,
    known.turn,
    known.visited.length,
    known.missed.length,
    Object.values(known.found).flat().length,
    ...known.gems,
  ],
  tellSettings: ({ state }) => tell(state),
  shiftDifficulty(scene, harder) {
    const game = scene.state.contest;
    return game ? chooseHelp({ ...scene, game }, game.known.turn, !harder) : tell(scene.state);
  },
};
