import type { Pronunciations } from '../speech';

/** WUM-pus with a German w, and OH-tjuk. */
export const pronunciations: Pronunciations = {
  Wumpus: 'ˈvʊmpʊs',
  Wumpusse: 'ˈvʊmpʊsə',
  Otyugh: 'ˈoːtjʊk',
  Otyughs: 'ˈoːtjʊks',
};
