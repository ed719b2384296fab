import type { TerminalWords } from '../terminal-words';

const percentage = (what: string): TerminalWords['percentages']['treasure'] => ({
  ask: `Pourcentage de grottes avec des ${what}`,
  outOfRange: `Le pourcentage de ${what} doit être un entier de 0 à 100.`,
});

export const TERMINAL: TerminalWords = {
  shapeYourDungeon: 'Façonnez votre donjon. Entrée garde la valeur entre crochets.',
  rows: 'Lignes',
  columns: 'Colonnes',
  interconnectivity: 'Raccourcis',
  wrapping: 'Bords reliés, O ou N [N]',
  yes: ['o', 'oui'],
  percentages: {
    treasure: percentage('trésors'),
    monsters: percentage('monstres'),
    weapons: percentage('flèches'),
  },
  playAt: (address) => `Jouez sur ${address} (Ctrl-C arrête le serveur)`,
  legend: {
    player: 'vous',
    pit: 'gouffre',
    otyugh: 'Otyugh',
    beholder: 'Tyrannœil',
    thief: 'voleur',
    treasure: 'trésor',
    arrows: 'flèches',
    deadOtyugh: 'Otyugh mort',
    draft: "courant d'air",
    strongSmell: 'odeur forte',
    faintSmell: 'odeur légère',
    start: 'départ',
    wayOut: 'sortie',
    landmark: 'lieu-dit',
    cave: 'grotte',
    tunnel: 'tunnel',
    unexplored: 'inexploré',
  },
  wrapsRound: "vers l'autre bord",
};
