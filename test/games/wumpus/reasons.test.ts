import { whyCertain, whyExplore } from '../../../lambda/games/wumpus/coach/reasons';
import { after, move, position, shoot } from './fixtures';

const walked = (placed: Parameters<typeof position>[0], ...caves: number[]) =>
  after(position(placed), ...caves.map(move));

it('cites the present cave before one visited earlier', () => {
  const { known } = walked({}, 5, 4, 3);
  expect(whyExplore(known, 2)).toEqual({ kind: 'no-warnings', cave: 2, witness: 3 });
});

it('doesn’t cite a lack of smell from before the Wumpus was startled', () => {
  const hunt = walked({}, 2);
  expect(whyExplore(hunt.known, 5)).toEqual({ kind: 'no-warnings', cave: 5, witness: 1 });
  expect(whyExplore(after(hunt, shoot(3)).known, 5)).toEqual({ kind: 'ruled-out', cave: 5 });
});

it('clears a cave of one warning by a neighbour that lacks it', () => {
  // In the Möbius strip, 1 and 4 both lead to 2. Cave 1 has a draft and cave 4 has a smell.
  const { known } = walked({ system: 'mobius', pits: [20, 13], wumpus: 6 }, 3, 4);
  expect(whyExplore(known, 2)).toEqual({
    kind: 'warning-absent',
    cave: 2,
    witness: 1,
    warning: 'smell',
  });
});

it('doesn’t say that two smells meet in one cave when they share two', () => {
  const { known } = walked({ system: 'mobius', wumpus: 2 }, 3, 4);
  expect(whyCertain(known, [2])).toEqual({ kind: 'only-place', cave: 2 });
});
