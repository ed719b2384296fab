import { type Send, startOperation } from '../../lambda/storage/dynamo/retry';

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

it.each([0, 300, 690, 1300, 60_000])(
  'a call that fails after %i ms is over once aborted, with nothing left running',
  async (milliseconds) => {
    const controller = new AbortController();
    const failure = jest.fn();
    startOperation(controller.signal).call(taking(milliseconds, 'fails')).catch(failure);
    await jest.advanceTimersByTimeAsync(1500);
    controller.abort();
    await jest.advanceTimersByTimeAsync(0);
    expect(failure).toHaveBeenCalledTimes(1);
    expect(jest.getTimerCount()).toBe(0);
  },
);

it('nothing is sent once the signal is aborted', async () => {
  const send = jest.fn();
  await expect(startOperation(AbortSignal.abort()).call(send)).rejects.toThrow('in time');
  expect(send).not.toHaveBeenCalled();
});

it.each([
  [1000, 1],
  [1600, 2],
])('an answer that takes %i ms counts, after %i attempts', async (milliseconds, attempts) => {
  const send = jest.fn(taking(milliseconds, 'answers'));
  const answer = startOperation(new AbortController().signal).call(send);
  await jest.advanceTimersByTimeAsync(milliseconds);
  expect(await answer).toBe('yes');
  expect(send).toHaveBeenCalledTimes(attempts);
  expect(jest.getTimerCount()).toBe(0);
});
