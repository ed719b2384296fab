import type { TerminalWords } from '../terminal-words';

const percentage = (what: string): TerminalWords['percentages']['treasure'] => ({
  ask: `Porcentaje de cuevas con ${what}`,
  outOfRange: `El porcentaje de ${what} tiene que ser un número entero de 0 a 100.`,
});

export const TERMINAL: TerminalWords = {
  shapeYourDungeon: 'Diseña tu mazmorra. Con Intro aceptas el valor entre corchetes.',
  rows: 'Filas',
  columns: 'Columnas',
  interconnectivity: 'Atajos',
  wrapping: 'Bordes conectados, S o N [N]',
  yes: ['s', 'si', 'sí'],
  percentages: {
    treasure: percentage('tesoro'),
    monsters: percentage('monstruos'),
    weapons: percentage('flechas'),
  },
  playAt: (address) => `Juega en ${address} (Ctrl-C detiene el servidor)`,
  legend: {
    player: 'tú',
    pit: 'pozo',
    otyugh: 'Otyugh',
    beholder: 'Contemplador',
    thief: 'ladrón',
    treasure: 'tesoro',
    arrows: 'flechas',
    deadOtyugh: 'Otyugh muerto',
    draft: 'corriente',
    strongSmell: 'olor fuerte',
    faintSmell: 'olor leve',
    start: 'inicio',
    wayOut: 'salida',
    landmark: 'lugar con nombre',
    cave: 'cueva',
    tunnel: 'túnel',
    unexplored: 'sin explorar',
  },
  wrapsRound: 'sigue por el borde opuesto',
};
