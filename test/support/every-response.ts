// Runs before each test file. Every handler that a test makes, or runs from the bundle, is held to
// the contract. It may not swallow an exception unasked, and the messages that it words are noted.
import { appendFileSync } from 'node:fs';

/** Enough of a message's different wordings to take each of its branches. */
const MOST_KEPT = 40;
const mockReached = new Map();

function mockNote(id, facts, wording) {
  const kept = mockReached.get(id) ?? new Map();
  mockReached.set(id, kept);
  if (kept.size >= MOST_KEPT) return wording;
  const shape = JSON.stringify(wording).replace(/\d\d+|[2-9]/g, '2');
  if (!kept.has(shape)) kept.set(shape, JSON.stringify({ id, facts }));
  return wording;
}

jest.mock('../../lambda/skill', () => {
  const skill = jest.requireActual('../../lambda/skill');
  const { checked } = jest.requireActual('./contract');
  jest.requireActual('./watch-messages').watchMessages(mockNote);
  const log = ({ event, stack }) => {
    if (event === 'exception') throw new Error(`The skill threw: ${stack}`);
  };
  const createHandler = (options) =>
    checked(skill.createHandler({ ...options, log: options.log ?? log }));
  return { ...skill, createHandler };
});

// The real thing, but the worker's one copy of it: see environment.js.
jest.mock('../../simulator/locale-input', () => ({ inputFor: globalThis.sharedInputFor }));

jest.mock('./built-lambda', () => {
  const built = jest.requireActual('./built-lambda');
  const startContainer = (...options) => {
    const container = built.startContainer(...options);
    return { ...container, handler: jest.requireActual('./contract').checked(container.handler) };
  };
  return { ...built, startContainer };
});

afterAll(() => {
  const lines = [...mockReached.values()].flatMap((kept) => [...kept.values()]);
  appendFileSync(process.env.REACHED_MESSAGES, [...lines, ''].join('\n'));
});
