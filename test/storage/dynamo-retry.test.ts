import { type Send, startOperation } from '../../lambda/storage/dynamo/retry';
import { PATIENCE_MS } from '../../lambda/storage/timed-store';

/** A call that answers or fails after a while, unless it is aborted first. */
function taking(milliseconds: number, outcome: 'answers' | 'fails'): Send<string> {
  return (onAbort) =>
    new Promise((resolve, reject) => {
      const fail = () => reject(Object.assign(new Error('No answer'), { code: 'ECONNRESET' }));
      const timer = setTimeout(outcome === 'answers' ? () => resolve('yes') : fail, milliseconds);
      onAbort(() => {
        clearTimeout(timer);
        fail();
      });
    });
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe.each([0, 690])('after a first call of %i ms', (first) => {
  it.each([0, 300, 450, 690, 60_000])(
    'an operation whose calls fail after %i ms is over in time, with nothing left running',
    async (milliseconds) => {
      const operation = startOperation();
      const failure = jest.fn();
      void operation
        .call(taking(first, 'answers'))
        .then(() => operation.call(taking(milliseconds, 'fails')))
        .catch(failure);
      await jest.advanceTimersByTimeAsync(PATIENCE_MS - 1);
      expect(failure).toHaveBeenCalledTimes(1);
      expect(jest.getTimerCount()).toBe(0);
    },
  );
});

it.each([750, 1000, 1600])('an answer that takes %i ms counts', async (milliseconds) => {
  const answer = startOperation().call(taking(milliseconds, 'answers'));
  await jest.advanceTimersByTimeAsync(milliseconds);
  expect(await answer).toBe('yes');
  expect(jest.getTimerCount()).toBe(0);
});
