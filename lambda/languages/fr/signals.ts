import type { Warning } from '../../games/caves';

/** The signal words. */
export const SIGNALS: Readonly<Record<Warning, string>> = {
  smell: 'odeur',
  draft: "courant d'air",
  bats: 'chauves-souris',
};

export const A_SIGNAL: Readonly<Record<Warning, string>> = {
  smell: 'une odeur',
  draft: "un courant d'air",
  bats: 'un bruit de chauves-souris',
};
