// Stands in for Amazon's management API, with the real handler and the local recogniser behind it.
// Every request and every reply is checked against ask-smapi-model's specification.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import spec from 'ask-smapi-model/spec.json';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { inputFor } from '../../simulator/locale-input';
import { readable } from '../../simulator/readable';
import { specCheck } from '../skill-package/spec';
import { createPlayer } from '../support/player';

export const SKILL_ID = 'amzn1.ask.skill.wumpus';
const PAGE = 100;

const OPERATIONS = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${path.replace(/{(\w+)}/g, '(?<$1>[^/]+)')}$`),
  })),
);

const checks = new Map();
function faultsIn(schema, value) {
  if (!schema) return value === undefined ? [] : ['has a body'];
  const name = schema.$ref.split('/').at(-1);
  if (!checks.has(name)) checks.set(name, specCheck(name));
  return checks.get(name)(value);
}

function faultsInRequest({ parameters = [] }, query, headers, body) {
  const named = (place) => parameters.filter((each) => each.in === place);
  const isGiven = {
    query: ({ name }) => name in query,
    header: ({ name }) => headers[name.toLowerCase()],
  };
  return [
    ...Object.keys(query).filter((key) => !named('query').some(({ name }) => name === key)),
    ...parameters
      .filter((each) => each.required && isGiven[each.in] && !isGiven[each.in](each))
      .map(({ name }) => name),
    ...faultsIn(named('body')[0]?.schema, body),
  ];
}

function paged(items, { nextToken = 0 }, size = PAGE) {
  const end = Number(nextToken) + size;
  return [items.slice(Number(nextToken), end), end < items.length ? String(end) : undefined];
}

export async function startAmazon({ locales = ['en-US'], ...options } = {}) {
  const owner = createPlayer({
    store: createMemoryStore(),
    timeZone: async () => ({ name: 'Europe/Paris', offset: 60 }),
    ...options,
  });
  const amazon = {
    owner,
    token: 'fresh',
    /** The name of each operation that was called, and each breach of the specification. */
    calls: [],
    breaches: [],
    said: [],
    skills: [
      { skillId: 'amzn1.ask.skill.other', nameByLocale: { 'en-US': 'Trivia' } },
      { skillId: SKILL_ID, nameByLocale: { 'en-US': 'Hunt the Wumpus' } },
    ],
    sets: [{ annotationId: 'owners', name: 'Mine', locale: locales[0] }],
    build: { status: 'SUCCEEDED' },
    validations: [{ title: 'Icons', status: 'SUCCESSFUL', importance: 'REQUIRED' }],
    /** How often a job is asked after before it ends. */
    polls: 1,
    /** Tests replace these: the words that Alexa hears, and an operation's refusal, or another reply. */
    hear: (words) => words,
    intercept: () => undefined,
  };

  const jobs = [];
  const begin = (outcome) => ({ id: String(jobs.push({ left: amazon.polls, outcome }) - 1) });
  const poll = (id) => (jobs[id].left-- > 0 ? { status: 'IN_PROGRESS' } : jobs[id].outcome);
  const recognisers = Object.fromEntries(locales.map((locale) => [locale, inputFor(locale)]));
  const [annotations, updates] = [{}, {}];

  async function simulate({ input, device, session }) {
    amazon.said.push(input.content);
    owner.device.setInput(recognisers[device.locale]);
    const ended =
      session.mode === 'FORCE_NEW_SESSION' && (await owner.device.hangUp('USER_INITIATED'));
    const turn = await owner.device.say(amazon.hear(input.content));
    const invocations = [ended, turn].filter(Boolean).map(({ request, response }) => ({
      invocationRequest: { body: request },
      invocationResponse: { body: response },
    }));
    const content = { caption: readable(turn.response.response.outputSpeech) };
    const alexaExecutionInfo = { alexaResponses: [{ type: 'Speech', content }] };
    return begin({
      status: 'SUCCESSFUL',
      result: { alexaExecutionInfo, skillExecutionInfo: { invocations } },
    });
  }

  function evaluate({ locale, source }) {
    const cases = annotations[source.annotationId].map(({ inputs, expected }) => {
      const { name, slots } = recognisers[locale].recogniser.recognise(
        amazon.hear(inputs.utterance),
      );
      const values = Object.values(slots ?? {}).map(({ name, value }) => [name, { name, value }]);
      return { inputs, expected, actual: { intent: { name, slots: Object.fromEntries(values) } } };
    });
    const job = begin({ status: 'FAILED' });
    jobs[job.id].cases = cases;
    return job;
  }

  const each = (value) => Object.fromEntries(locales.map((locale) => [locale, value]));
  // Any other operation, such as a submission, is a breach.
  const answers = {
    getVendorListV1: () => ({ vendors: [{ id: 'VENDOR', name: 'Cave Games' }] }),
    listSkillsForVendorV1({ query }) {
      const [skills, nextToken] = paged(amazon.skills, query, 1);
      return { skills, nextToken };
    },
    getSkillManifestV1: () => ({
      manifest: { publishingInformation: { locales: each({ name: 'Hunt the Wumpus' }) } },
    }),
    getSkillStatusV1: () => ({ interactionModel: each({ lastUpdateRequest: amazon.build }) }),
    simulateSkillV2: ({ body }) => simulate(body),
    getSkillSimulationV2: ({ simulationId }) => poll(simulationId),
    listNLUAnnotationSetsV1({ query }) {
      const [annotationSets, nextToken] = paged(
        amazon.sets.filter(({ locale }) => locale === query.locale),
        query,
        1,
      );
      return { annotationSets, paginationContext: { nextToken } };
    },
    createNLUAnnotationSetV1({ body }) {
      const id = `set-${amazon.sets.length}`;
      amazon.sets.push({ ...body, annotationId: id });
      return { id };
    },
    updateAnnotationsForNLUAnnotationSetsV1({ annotationId, body }) {
      // The specification gives this body only an example, but has schemas for its parts.
      const check = (name, value) => faultsIn({ $ref: `v1.skill.nlu.evaluations.${name}` }, value);
      for (const { inputs, expected } of body.data) {
        amazon.breaches.push(...check('Inputs', inputs), ...check('Expected', expected[0]));
      }
      updates[annotationId] = body.data;
    },
    // An update is taken up only once it has been asked after.
    getPropertiesForNLUAnnotationSetsV1({ annotationId }) {
      const numberOfEntries = annotations[annotationId]?.length ?? 0;
      annotations[annotationId] = updates[annotationId];
      return { numberOfEntries };
    },
    createNLUEvaluationsV1: ({ body }) => evaluate(body),
    getNLUEvaluationV1: ({ evaluationId }) => poll(evaluationId),
    getResultForNLUEvaluationsV1({ evaluationId, query }) {
      const [testCases, nextToken] = paged(jobs[evaluationId].cases, query);
      return { testCases, paginationContext: { nextToken } };
    },
    submitSkillValidationV1: () =>
      begin({ status: 'SUCCESSFUL', result: { validations: amazon.validations } }),
    getSkillValidationsV1: ({ validationId }) => poll(validationId),
  };

  async function answer(request) {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const operation = OPERATIONS.find(
      ({ method, pattern }) => method === request.method && pattern.test(pathname),
    );
    const name = operation?.['x-operation-name'];
    if (!(name in answers)) throw new Error(`${request.method} ${pathname} was called`);
    amazon.calls.push(name);
    const sent = await text(request);
    const [query, body] = [Object.fromEntries(searchParams), sent ? JSON.parse(sent) : undefined];
    const path = operation.pattern.exec(pathname).groups ?? {};
    const success = Number(Object.keys(operation.responses)[0]);
    const refusal =
      request.headers.authorization !== `Bearer ${amazon.token}`
        ? 401
        : (path.skillId ?? SKILL_ID) !== SKILL_ID
          ? 404
          : amazon.intercept(name);
    const status = typeof refusal === 'number' ? refusal : success;
    const { schema } = operation.responses[status];
    const json = JSON.stringify(
      status === success
        ? (refusal ?? (await answers[name]({ ...path, query, body })))
        : schema && { message: 'Refused.' },
    );
    const faults = [
      ...faultsInRequest(operation, query, request.headers, body),
      ...faultsIn(schema, json && JSON.parse(json)),
    ];
    amazon.breaches.push(...faults.map((fault) => `${name}: ${fault}`));
    return [status, json];
  }

  const server = createServer((request, response) =>
    answer(request).then(
      ([status, json]) => response.writeHead(status).end(json),
      (fault) => (amazon.breaches.push(String(fault)), response.writeHead(400).end()),
    ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(amazon, {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close(),
  });
}
