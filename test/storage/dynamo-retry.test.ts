import { type Send, startOperation } from '../../lambda/storage/dynamo-retry';

/** A call that answers or fails after a while, unless it is aborted first. */
function taking(milliseconds: number, outcome: 'answers' | 'fails'): Send<void> {
  return ({ abortSignal }) =>
    new Promise((resolve, reject) => {
      const fail = () => reject(new Error('No answer'));
      const timer = setTimeout(outcome === 'answers' ? resolve : fail, milliseconds);
      abortSignal.addEventListener('abort', () => {
        clearTimeout(timer);
        fail();
      });
    });
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe.each([0, 690])('after a first call of %i ms', (first) => {
  it.each([0, 300, 450, 690, 60_000])(
    'an operation whose calls fail after %i ms is over within 1.5 s, with nothing left running',
    async (milliseconds) => {
      const operation = startOperation();
      const failure = jest.fn();
      void operation
        .call(taking(first, 'answers'))
        .then(() => operation.call(taking(milliseconds, 'fails')))
        .catch(failure);
      await jest.advanceTimersByTimeAsync(1499);
      expect(failure).toHaveBeenCalledTimes(1);
      expect(jest.getTimerCount()).toBe(0);
    },
  );
});
