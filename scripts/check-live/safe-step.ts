import { viewOf } from '../../lambda/dialog/view';
import type { State } from '../../lambda/dialog/state';
import { exitsOf } from '../../lambda/games/caves';
import { heardOf } from '../../lambda/games/contest/clues';
import { isGuess } from '../../lambda/games/expedition/coach/guessing';
import { here } from '../../lambda/games/labyrinth/chart';
import { cellAt } from '../../lambda/games/labyrinth/dungeon';
import { neighbour } from '../../lambda/games/labyrinth/grid';
import type { Direction } from '../../lambda/games/labyrinth/grid';
import type { Labyrinth } from '../../lambda/games/labyrinth/state';
import { tableOf } from '../../lambda/games/wumpus/systems';

/** What to say, and the cave or the labyrinth's location that it leads to. */
export interface Step {
  readonly way: number | Direction;
  readonly to: number;
}

export function placeIn(state: State): number | undefined {
  const known = state[state.playing]?.known;
  return known && ('position' in known ? known.position : known.cave);
}

function inDungeon({ known, secret }: Labyrinth): Step | undefined {
  return here(known)
    .exits.map((way) => ({ way, to: neighbour(known.settings, known.position, way) }))
    .find(({ to }) => {
      const { otyugh, pit, thief } = cellAt(secret, to);
      // A Beholder moves when the player does.
      return !otyugh && !pit && !thief && to !== secret.end && secret.beholders.length === 0;
    });
}

/** A step that the secrets show to be harmless. There is none that would spend a scored try. */
export function safeStep(state: State): Step | undefined {
  const { playing, wumpus, expedition, labyrinth, contest } = state;
  if (!['exploring', 'step'].includes(viewOf(state)?.phase ?? '')) return undefined;
  const among = (exits: readonly number[], ...dangers: unknown[]): Step | undefined =>
    exits
      .map((to) => ({ way: to, to }))
      .find(({ to }) => to !== placeIn(state) && !dangers.flat().includes(to));
  if (playing === 'labyrinth') return labyrinth ? inDungeon(labyrinth) : undefined;
  if (playing === 'wumpus' && wumpus?.daily === null) {
    const { known, secret } = wumpus;
    return among(exitsOf(tableOf(known), known.cave), secret.wumpus, secret.pits, secret.bats);
  }
  if (playing === 'expedition' && expedition) {
    const { wumpuses, pits, bats, thing } = expedition.secret;
    const { known } = expedition;
    // A guess would cost a star, even once it was taken back.
    const sure = known.exits.filter((to) => !isGuess(known, { kind: 'walk', route: [to] }));
    return among(sure, wumpuses, pits, bats, thing);
  }
  if (playing !== 'contest' || !contest) return undefined;
  const { wumpuses, pits, bats } = contest.secret;
  return among(heardOf(contest.known), wumpuses, pits, bats);
}
