import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { dealDaily, weekdayOf } from '../lambda/games/wumpus/daily';
import { start } from '../lambda/games/wumpus/deal';
import type { Hunt } from '../lambda/games/wumpus/state';
import { needsNoGuess, ORDERS } from '../test/games/wumpus/fairness';
import { percentile } from './figure';
import type { Figure } from './figure';

const TEN_YEARS = 3_653;
const DEALS = 20_000;
const COLD_DAYS = 56;

const isFair = (hunt: Hunt): boolean => ORDERS.every((order) => needsNoGuess(hunt, order));

function fairShare(quiet: boolean): string {
  const deals = Array.from({ length: DEALS }, (_, seed) => start('dodecahedron', seed, quiet));
  return `${((100 * deals.filter(isFair).length) / DEALS).toFixed(1)}%`;
}

/** Milliseconds to deal each day's cave in a new process, where nothing has been compiled yet. */
function coldTimes(days: readonly number[]): number[] {
  const contents = `import { dealDaily } from './daily';
    const began = performance.now();
    dealDaily(Number(process.env.DAY));
    console.log(performance.now() - began);`;
  const resolveDir = join(__dirname, '..', 'lambda', 'games', 'wumpus');
  const built = buildSync({ stdin: { contents, resolveDir }, bundle: true, write: false });
  const input = built.outputFiles[0]?.text;
  return days.map((day) =>
    Number(execFileSync(process.execPath, { input, env: { DAY: `${day}` }, encoding: 'utf8' })),
  );
}

/** Deals the next ten years of dailies, and has a check that the dealer doesn't use judge them. */
export function measure(): Promise<Figure[]> {
  const today = Math.floor(Date.now() / 86_400_000);
  const days = Array.from({ length: TEN_YEARS }, (_, later) => today + later);
  const dailies = days.map((day) => ({ weekday: weekdayOf(day), ...dealDaily(day) }));
  const fair = dailies.filter(isFair).length;
  const pars = Array.from({ length: 7 }, (_, at) => {
    const those = dailies.filter(({ weekday }) => weekday === at);
    return those.reduce((sum, { par }) => sum + par, 0) / those.length;
  });
  const cold = coldTimes(days.slice(0, COLD_DAYS));
  return Promise.resolve([
    {
      name: `Fair deals, of ${DEALS}`,
      value: `${fairShare(false)} under the classic rules, ${fairShare(true)} with quiet starts`,
    },
    {
      name: 'Fair dailies in the next ten years',
      value: `${fair} of ${TEN_YEARS}`,
      target: { text: 'all', met: fair === TEN_YEARS },
    },
    {
      name: 'Mean par, Monday to Sunday',
      value: pars.map((par) => par.toFixed(1)).join(', '),
      target: { text: 'rising', met: pars.every((par, at) => par > (pars[at - 1] ?? 0)) },
    },
    {
      name: `Dealing a daily in a new process, ${COLD_DAYS} days`,
      value: `median ${percentile(cold, 0.5).toFixed(0)} ms, most ${percentile(cold, 1).toFixed(0)} ms`,
    },
  ]);
}
