import type { Warning } from '../../../lambda/games/caves';
import type { Advice, WalkReason } from '../../../lambda/games/wumpus/coach/coach';
import type { Hunt } from '../../../lambda/games/wumpus/state';
import { after, exits, hasHazard, move, shoot } from './fixtures';

export function follow(hunt: Hunt, advice: Advice): Hunt {
  if (advice.kind === 'shoot') return after(hunt, shoot(...advice.path));
  return after(hunt, ...advice.route.map(move));
}

/** Whether the secret gives this warning in this cave now. */
function warns({ known, secret }: Hunt, cave: number, warning: Warning) {
  const causes = { smell: [secret.wumpus], draft: secret.pits, bats: secret.bats }[warning];
  return exits(known, cave).some((exit) => causes.includes(exit));
}

function expectTrueWalk(hunt: Hunt, reason: WalkReason) {
  const { known, secret } = hunt;
  const leadingThere = known.visited.filter((from) => exits(known, from).includes(reason.cave));
  expect(reason.kind !== 'least-risk' && hasHazard(secret, reason.cave)).toBe(false);
  if ('witness' in reason) expect(leadingThere).toContain(reason.witness);
  switch (reason.kind) {
    case 'no-warnings':
      expect(exits(known, reason.witness).filter((cave) => hasHazard(secret, cave))).toEqual([]);
      break;
    case 'warning-absent':
      expect(warns(hunt, reason.witness, reason.warning)).toBe(false);
      expect(leadingThere.some((from) => warns(hunt, from, reason.warning))).toBe(true);
      break;
    case 'ruled-out':
      expect(known.visited).not.toContain(reason.cave);
      break;
    case 'sniff-again':
      expect(known.visited).toContain(reason.cave);
      expect(known.naps.length).toBeGreaterThan(1);
      break;
    case 'get-in-range':
      expect(reason.targets).toContain(secret.wumpus);
      break;
    case 'better-shot':
      expect(reason.hit).toBeGreaterThan(0);
      break;
    case 'least-risk':
      expect(reason.death).toBeGreaterThan(0);
  }
}

/** Passes if the advice is legal and its reason is true of the secret. */
export function expectSound(hunt: Hunt, advice: Advice) {
  const { known, secret } = hunt;
  const caves = advice.kind === 'walk' ? advice.route : advice.path;
  expect(caves.length).toBeGreaterThan(0);
  expect(new Set([known.cave, ...caves]).size).toBe(caves.length + 1);
  caves.forEach((cave, at) => expect(exits(known, caves[at - 1] ?? known.cave)).toContain(cave));
  if (advice.kind === 'walk') {
    const unsafe = (cave: number) => !known.visited.includes(cave) || hasHazard(secret, cave);
    expect(caves.slice(0, -1).filter(unsafe)).toEqual([]);
    expect(advice.reason.cave).toBe(caves.at(-1));
    return expectTrueWalk(hunt, advice.reason);
  }
  const { reason } = advice;
  expect(caves.length).toBeLessThanOrEqual(5);
  if (reason.kind === 'best-chance') return expect(reason.hit).toBeLessThan(1);
  const targets = reason.kind === 'covers-all' ? reason.targets : [reason.cave];
  expect(targets).toContain(secret.wumpus);
  expect(caves).toEqual(expect.arrayContaining([...targets]));
  if (reason.kind === 'smells-meet') {
    const [first, second] = reason.witnesses;
    expect(known.visited).toEqual(expect.arrayContaining([first, second]));
    const shared = exits(known, first).filter((cave) => exits(known, second).includes(cave));
    expect(shared).toEqual([secret.wumpus]);
  }
}
