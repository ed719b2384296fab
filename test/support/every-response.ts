// Runs before each test file. Whichever test makes a handler, its responses meet the contract,
// it may not swallow an exception unasked, and the messages that it words are noted.
import { appendFileSync } from 'node:fs';

const mockReached = new Set();

jest.mock('../../lambda/skill', () => {
  const skill = jest.requireActual('../../lambda/skill');
  const { checkResponse } = jest.requireActual('./contract');
  const { english } = jest.requireActual('../../lambda/speech/en');
  for (const [id, message] of Object.entries(english)) {
    english[id] = (...facts) => (mockReached.add(id), message(...facts));
  }
  const log = ({ event, stack }) => {
    if (event === 'exception') throw new Error(`The skill threw: ${stack}`);
  };
  const createHandler = (options) => {
    const handler = skill.createHandler({ ...options, log: options.log ?? log });
    return async (request) => {
      const response = await handler(request);
      await checkResponse(request, response);
      return response;
    };
  };
  return { ...skill, createHandler };
});

afterAll(() => {
  appendFileSync(process.env.REACHED_MESSAGES, [...mockReached, ''].join('\n'));
});
