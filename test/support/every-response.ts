// Runs before each test file. Every handler that a test makes, or runs from the bundle, is held to
// the contract. It may not swallow an exception unasked, and the messages that it words are noted.
import { appendFileSync } from 'node:fs';

const mockReached = new Set();

jest.mock('../../lambda/skill', () => {
  const skill = jest.requireActual('../../lambda/skill');
  const { checked } = jest.requireActual('./contract');
  const { messages } = jest.requireActual('../../lambda/languages/en').english;
  for (const [id, message] of Object.entries(messages)) {
    messages[id] = (...facts) => (mockReached.add(id), message(...facts));
  }
  const log = ({ event, stack }) => {
    if (event === 'exception') throw new Error(`The skill threw: ${stack}`);
  };
  const createHandler = (options) =>
    checked(skill.createHandler({ ...options, log: options.log ?? log }));
  return { ...skill, createHandler };
});

jest.mock('./built-lambda', () => {
  const built = jest.requireActual('./built-lambda');
  const startContainer = (...options) => {
    const container = built.startContainer(...options);
    return { ...container, handler: jest.requireActual('./contract').checked(container.handler) };
  };
  return { ...built, startContainer };
});

afterAll(() => {
  appendFileSync(process.env.REACHED_MESSAGES, [...mockReached, ''].join('\n'));
});
