import type { ExpeditionGame } from '../../lambda/dialog/expedition/state';
import { advise } from '../../lambda/games/expedition/coach/advice';
import { LAST_DEPTH } from '../../lambda/games/expedition/depths';
import { gearOnOffer } from '../../lambda/games/expedition/gear';
import type { Labyrinth } from '../../lambda/games/labyrinth/state';
import type { Device } from '../../simulator/device';
import { huntOn, safeExits, winningShot } from '../../test/support/cheating-player';
import { nextCommand, routeTo } from '../../test/support/labyrinth-solver';

export interface Step {
  readonly intent: string;
  readonly slots: Record<string, string>;
}

/** A position worth keeping a sample of. */
export interface Scenario {
  /** Plays to one turn short of it, and gives that turn's words. Null if the deal doesn't suit. */
  approach(echo: Device): Promise<string | null>;
  /** The nth turn of playing on from it. */
  next(echo: Device, n: number): Step;
  /** What the store holds beforehand. */
  readonly damaged?: object;
}

const LEGS = ['caveOne', 'caveTwo', 'caveThree', 'caveFour', 'caveFive'];
const LONGEST_CHASE = 30;
const YES: Step = { intent: 'AMAZON.YesIntent', slots: {} };

const shotAlong = (path: readonly number[]): Step => ({
  intent: 'ShootIntent',
  slots: Object.fromEntries(path.map((cave, n) => [LEGS[n]!, `${cave}`])),
});

const dungeonOn = (echo: Device): Labyrinth => echo.attributes()?.labyrinth as Labyrinth;
const take = (echo: Device, { intent, slots }: Step): Promise<unknown> => echo.send(intent, slots);

async function winHunt(echo: Device): Promise<void> {
  await take(echo, shotAlong(winningShot(huntOn(echo))));
  if (huntOn(echo).known.outcome === null) await take(echo, YES);
}

function safeMove(echo: Device): string | null {
  const [cave] = safeExits(huntOn(echo));
  return cave === undefined ? null : `move to ${cave}`;
}

/** Misses wake the Wumpus, so they draw on the game's luck. */
function missOrMove(echo: Device, n: number): Step {
  const cave = `${safeExits(huntOn(echo)).at(-1) ?? huntOn(echo).secret.wumpus}`;
  return n % 2 === 0
    ? { intent: 'ShootIntent', slots: { caveOne: cave } }
    : { intent: 'MoveIntent', slots: { cave } };
}

function towardsTheEnd(echo: Device): Step {
  const command = nextCommand(dungeonOn(echo));
  switch (command.kind) {
    case 'move':
      return { intent: 'DirectionIntent', slots: { direction: command.direction } };
    case 'shoot':
      return {
        intent: 'ShootDirectionIntent',
        slots: { direction: command.direction, distance: `${command.distance}` },
      };
    case 'fight':
      return { intent: 'FightIntent', slots: {} };
    default:
      return { intent: 'PickUpIntent', slots: {} };
  }
}

async function explore(echo: Device, until: (game: Labyrinth) => boolean): Promise<boolean> {
  while (dungeonOn(echo).known.outcome === null) {
    if (until(dungeonOn(echo))) return true;
    await take(echo, towardsTheEnd(echo));
  }
  return false;
}

const descentOn = (echo: Device): ExpeditionGame['known'] =>
  (echo.attributes()?.expedition as ExpeditionGame).known;

function downwards(echo: Device): Step {
  const { known, aim } = echo.attributes()?.expedition as ExpeditionGame;
  if (known.outcome !== null)
    return { intent: 'GearIntent', slots: { gear: gearOnOffer(known)[0] } };
  if (aim) return YES;
  const { purpose, route } = advise(known);
  if (purpose === 'shoot') return shotAlong(route);
  return { intent: 'MoveIntent', slots: { cave: `${route[0]}` } };
}

export const SCENARIOS: Record<string, Scenario> = {
  'mid-aim': {
    async approach(echo) {
      await winHunt(echo);
      await echo.send('AMAZON.StartOverIntent');
      const [cave] = safeExits(huntOn(echo));
      if (cave === undefined) return null;
      await echo.send('ShootIntent');
      await echo.send('NumberIntent', { caveOne: '2' });
      return `${cave}`;
    },
    next(echo, n) {
      if (n > 1) return missOrMove(echo, n);
      const hunt = huntOn(echo);
      const [aimed = 0] = safeExits(hunt);
      const beyond = safeExits({ ...hunt, known: { ...hunt.known, cave: aimed } });
      const caveOne = `${beyond.find((cave) => cave !== hunt.known.cave)}`;
      return n === 0 ? { intent: 'NumberIntent', slots: { caveOne } } : YES;
    },
  },
  'mid-fight': {
    async approach(echo) {
      await echo.send('LabyrinthIntent', { size: 'medium', beholders: '3' });
      for (let turn = 0; turn < LONGEST_CHASE; turn++) {
        const game = dungeonOn(echo);
        if (game.known.combat !== null) return 'fight';
        const direction = routeTo(game, game.secret.beholders[0]!.position)?.[0];
        if (game.known.outcome !== null || direction === undefined) break;
        await echo.send('DirectionIntent', { direction });
      }
      return null;
    },
    next: towardsTheEnd,
  },
  'daily-under-way': {
    async approach(echo) {
      await winHunt(echo);
      await echo.send('DailyIntent');
      // The terminal goes by the real clock, and would drop another day's cave that was untouched.
      await take(echo, missOrMove(echo, 1));
      return safeMove(echo);
    },
    next: missOrMove,
  },
  'daily-finished': {
    async approach(echo) {
      await echo.send('DailyIntent');
      await winHunt(echo);
      await echo.send('AMAZON.StartOverIntent');
      await take(echo, missOrMove(echo, 0));
      return huntOn(echo).secret.haunts && !huntOn(echo).known.outcome ? safeMove(echo) : null;
    },
    next: missOrMove,
  },
  'largest-dungeon': {
    async approach(echo) {
      await echo.send('LabyrinthIntent', { rows: '30', cols: '30', beholders: '3' });
      const isWellIn = ({ known }: Labyrinth): boolean => known.turns > 20 && known.combat === null;
      if (!(await explore(echo, isWellIn))) return null;
      return `go ${towardsTheEnd(echo).slots.direction ?? 'north'}`;
    },
    next: towardsTheEnd,
  },
  'taken-back': {
    async approach(echo) {
      await winHunt(echo);
      await echo.send('UndoIntent');
      await echo.send('DeclineIntent');
      return safeMove(echo);
    },
    next: missOrMove,
  },
  'hard-bedroom': {
    async approach(echo) {
      await echo.send('ExpeditionIntent');
      await echo.send('HarderIntent');
      const isNearlyThere = ({ depth, rescued }: ExpeditionGame['known']): boolean =>
        depth === LAST_DEPTH && rescued;
      while (!isNearlyThere(descentOn(echo))) await take(echo, downwards(echo));
      return 'read-backs off';
    },
    next: downwards,
  },
  household: {
    async approach(echo) {
      await winHunt(echo);
      await echo.send('ContestIntent', { players: '3' });
      await echo.send('HuntIntent');
      await echo.send('HunterIntent', { hunter: 'owl' });
      await echo.send('ExpeditionIntent');
      await echo.send('HunterIntent', { hunter: 'fox' });
      return safeMove(echo);
    },
    next: missOrMove,
  },
  'set-aside': {
    damaged: { keepsake: 'marmalade' },
    approach: (echo) => Promise.resolve(safeMove(echo)),
    next: missOrMove,
  },
};
