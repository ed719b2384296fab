import type { TerminalWords } from '../terminal-words';

const percentage = (what: string): TerminalWords['percentages']['treasure'] => ({
  ask: `Percentage of caves with ${what}`,
  outOfRange: `The ${what} percentage must be a whole number from 0 to 100.`,
});

export const TERMINAL: TerminalWords = {
  shapeYourDungeon: 'Shape your dungeon. Enter takes the value in brackets.',
  rows: 'Rows',
  columns: 'Columns',
  interconnectivity: 'Interconnectivity',
  wrapping: 'Wrapping, Y or N [N]',
  yes: ['y', 'yes'],
  percentages: {
    treasure: percentage('treasure'),
    monsters: percentage('monsters'),
    weapons: percentage('weapons'),
  },
  playAt: (address) => `Play at ${address} (Ctrl-C stops the server)`,
  legend: {
    player: 'you',
    pit: 'pit',
    otyugh: 'Otyugh',
    beholder: 'Beholder',
    thief: 'thief',
    treasure: 'treasure',
    arrows: 'arrows',
    deadOtyugh: 'dead Otyugh',
    draft: 'draft',
    strongSmell: 'strong smell',
    faintSmell: 'faint smell',
    start: 'start',
    wayOut: 'way out',
    landmark: 'landmark',
    cave: 'cave',
    tunnel: 'tunnel',
    unexplored: 'unexplored',
  },
  wrapsRound: 'wraps round',
};
