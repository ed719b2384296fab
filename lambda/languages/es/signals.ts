import type { Warning } from '../../games/caves';

/** The signal words. Said alone, "corriente" is "vulgar" in Mexico. */
export const SIGNALS: Readonly<Record<Warning, string>> = {
  smell: 'olor',
  draft: 'aire',
  bats: 'murciélagos',
};

/** "Con murciélagos" would say that they roost there. */
export const SENSED_AS: Readonly<Record<Warning, string>> = {
  ...SIGNALS,
  draft: 'corriente',
  bats: 'ruido de murciélagos',
};
