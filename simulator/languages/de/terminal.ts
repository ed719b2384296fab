import type { TerminalWords } from '../terminal-words';

const percentage = (what: string): TerminalWords['percentages']['treasure'] => ({
  ask: `Prozent der Höhlen mit ${what}`,
  outOfRange: `Der Anteil der Höhlen mit ${what} muss eine ganze Zahl von 0 bis 100 sein.`,
});

export const TERMINAL: TerminalWords = {
  shapeYourDungeon: 'Bau dir dein Verlies. Enter übernimmt den Wert in Klammern.',
  rows: 'Reihen',
  columns: 'Spalten',
  interconnectivity: 'Abkürzungen',
  wrapping: 'Offene Ränder, J oder N [N]',
  yes: ['j', 'ja'],
  percentages: {
    treasure: percentage('Schätzen'),
    monsters: percentage('Monstern'),
    weapons: percentage('Waffen'),
  },
  playAt: (address) => `Spiel unter ${address} (Strg+C beendet den Server)`,
  legend: {
    player: 'du',
    pit: 'Grube',
    otyugh: 'Otyugh',
    beholder: 'Betrachter',
    thief: 'Dieb',
    treasure: 'Schätze',
    arrows: 'Pfeile',
    deadOtyugh: 'toter Otyugh',
    draft: 'Luftzug',
    strongSmell: 'starker Geruch',
    faintSmell: 'schwacher Geruch',
    start: 'Start',
    wayOut: 'Ausgang',
    landmark: 'besonderer Ort',
    cave: 'Höhle',
    tunnel: 'Gang',
    unexplored: 'unerforscht',
  },
  wrapsRound: 'führt über den Rand',
};
