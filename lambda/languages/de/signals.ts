import type { Warning } from '../../games/caves';

/** The signal words. */
export const SIGNALS: Readonly<Record<Warning, string>> = {
  smell: 'Geruch',
  draft: 'Luftzug',
  bats: 'Fledermäuse',
};
