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
};
