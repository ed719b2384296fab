// The AWS SDK is the oracle. Its requests go to a stub, and ours go to loopback or nowhere.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import {
  DeleteItemCommand,
  DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
} from '@aws-sdk/client-dynamodb';
import * as sdk from '@aws-sdk/client-dynamodb';
import { convertToAttr } from '@aws-sdk/util-dynamodb';
import * as sdkRetry from '@smithy/core/retry';
import fc from 'fast-check';
import { createClient } from '../../lambda/storage/dynamo/client';
import { isRetryable } from '../../lambda/storage/dynamo/errors';
import { endpointIn, signedRequest } from '../../lambda/storage/dynamo/request';
import { marshal, unmarshal } from '../../lambda/storage/dynamo/values';

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const ENV = {
  AWS_REGION: 'us-east-1',
  AWS_ACCESS_KEY_ID: 'dummy',
  AWS_SECRET_ACCESS_KEY: 'dummy/secret+key',
  AWS_ENDPOINT_URL_DYNAMODB: 'http://127.0.0.1:8000',
};
const KEY = { TableName: 'games', Key: { id: { S: 'amzn1.ask.account.ñ' } } };

/** Each setting that the SDK would otherwise look for on this machine is given. */
function sdkClient(env, handle, maxAttempts = 1) {
  return new DynamoDBClient({
    region: env.AWS_REGION,
    endpoint: env.AWS_ENDPOINT_URL_DYNAMODB,
    credentials: {
      accessKeyId: env.AWS_ACCESS_KEY_ID,
      secretAccessKey: env.AWS_SECRET_ACCESS_KEY,
      sessionToken: env.AWS_SESSION_TOKEN,
    },
    defaultsMode: 'standard',
    retryStrategy: new sdkRetry.ConfiguredRetryStrategy(maxAttempts, 0),
    requestHandler: { handle: async (request) => ({ response: await handle(request) }) },
  });
}

/** The SDK doesn't export its lists of errors, so every name in their module is tried. */
const namedInRetryRules = (pattern) =>
  new Set(readFileSync(require.resolve('@smithy/core/retry'), 'utf8').match(pattern));

const replying = (statusCode, body, headers = {}) => ({
  statusCode,
  headers,
  body: Buffer.from(JSON.stringify(body)),
});

async function sentBySdk(env, command) {
  let sent;
  const client = sdkClient(env, (request) => ((sent = request), replying(200, {})));
  // These name the SDK and count its attempts. It signs them, and DynamoDB has no need of them.
  client.middlewareStack.addRelativeTo(
    (next) => (args) => {
      const own = ['amz-sdk-invocation-id', 'amz-sdk-request', 'x-amz-user-agent', 'user-agent'];
      for (const name of own) delete args.request.headers[name];
      return next(args);
    },
    { relation: 'before', toMiddleware: 'httpSigningMiddleware' },
  );
  await client.send(command);
  return sent;
}

describe.each([
  ['GetItem', GetItemCommand, { ...KEY, ConsistentRead: true }],
  ['PutItem', PutItemCommand, { TableName: 'games', Item: KEY.Key, ConditionExpression: 'a = b' }],
  ['DeleteItem', DeleteItemCommand, KEY],
])('%s', (action, Command, input) => {
  it.each([
    {},
    { AWS_SESSION_TOKEN: 'dummy//token==' },
    { AWS_REGION: 'ap-northeast-1', AWS_ENDPOINT_URL_DYNAMODB: 'https://127.0.0.1' },
    { AWS_ENDPOINT_URL_DYNAMODB: 'http://127.0.0.1:4566/some/path' },
    { AWS_ENDPOINT_URL_DYNAMODB: 'http://127.0.0.1:4566/some path/' },
  ])("has the SDK's address, headers and signature with %j", async (changes) => {
    const env = { ...ENV, ...changes };
    const { protocol, hostname, port, path, headers, body } = await sentBySdk(
      env,
      new Command(input),
    );
    const text = new TextDecoder().decode(body);
    expect(JSON.parse(text)).toEqual(input);
    const time = Date.parse(headers['x-amz-date'].replace(/(....)(..)(.....)(..)/, '$1-$2-$3:$4:'));
    const ours = signedRequest(env, action, text, time);
    expect(ours.url.href).toBe(`${protocol}//${hostname}${port ? `:${port}` : ''}${path}`);
    const sent = Object.entries(ours.headers).map(([name, value]) => [
      name.toLowerCase(),
      `${value}`,
    ]);
    expect(Object.fromEntries(sent)).toEqual(headers);
    expect(headers.authorization).toMatch(/Signature=[\da-f]{64}$/);
  });
});

describe('the address', () => {
  it.each([
    ...['us-east-1', 'eu-west-1', 'us-west-2', 'ap-northeast-1', 'us-gov-west-1', 'cn-north-1'],
    'eusc-de-east-1',
    'xx-unheard-9',
  ])("in %s is the one that the SDK's rules give", (Region) => {
    const { url } = sdkClient(ENV, () => {}).config.endpointProvider({ Region });
    expect(endpointIn({ AWS_REGION: Region }).href).toBe(url.href);
  });

  it("and the signature are for DYNAMODB_PERSISTENCE_REGION's region when it is set", () => {
    const env = { ...ENV, DYNAMODB_PERSISTENCE_REGION: 'eu-west-1' };
    expect(endpointIn({ ...env, AWS_ENDPOINT_URL_DYNAMODB: '' }).host).toContain('.eu-west-1.');
    expect(signedRequest(env, 'GetItem', '{}', 0).headers.Authorization).toContain('/eu-west-1/');
  });

  it.each([
    [{ AWS_REGION: '' }, 'Set AWS_REGION'],
    [{ AWS_REGION: 'us east/1' }, 'is not an AWS region'],
    [{ AWS_SECRET_ACCESS_KEY: '' }, 'Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY'],
    [{ AWS_ENDPOINT_URL_DYNAMODB: '127.0.0.1:8000' }, 'is not an http or https address'],
  ])('is refused, with the cause, given %j', (changes, cause) => {
    expect(() => signedRequest({ ...ENV, ...changes }, 'GetItem', '{}', 0)).toThrow(cause);
  });
});

describe('a failed call is tried again exactly when the SDK would', () => {
  let reply;
  let env;
  const server = createServer((request, response) => {
    request.resume();
    response.writeHead(reply.statusCode, reply.headers).end(reply.body);
  });

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    env = { ...ENV, AWS_ENDPOINT_URL_DYNAMODB: `http://127.0.0.1:${server.address().port}` };
  });
  afterAll(() => server.close().closeAllConnections());

  async function sdkRetries(answer) {
    const handle = jest.fn(answer);
    await expect(sdkClient(env, handle, 2).send(new GetItemCommand(KEY))).rejects.toBeDefined();
    return handle.mock.calls.length === 2;
  }

  const OF_OTHER_SERVICES = [
    'BandwidthLimitExceeded',
    'EC2ThrottledException',
    'PriorRequestNotComplete',
    'SlowDown',
  ];
  const names = [
    ...Object.keys(sdk).filter(
      (name) => sdk[name]?.prototype instanceof sdk.DynamoDBServiceException,
    ),
    ...namedInRetryRules(/(?<=")[A-Z]\w*[a-z]\w*(?=")/g),
  ].filter((name) => !OF_OTHER_SERVICES.includes(name));
  const anHourAhead = { date: new Date(Date.now() + 3_600_000).toUTCString() };

  it('for every error that DynamoDB names, and every status', async () => {
    const replies = [
      ...names.map((name) => replying(400, { __type: `com.amazonaws.dynamodb.v20120810#${name}` })),
      ...[301, 403, 404, 408, 413, 429, 500, 501, 502, 503, 504, 505].map((n) => replying(n, {})),
      replying(400, {}, { 'x-amzn-errortype': 'ThrottlingException:detail' }),
      replying(400, { __type: 'InvalidSignatureException', message: 'Signature expired: then' }),
      replying(400, { __type: 'InvalidSignatureException' }, anHourAhead),
    ];
    const [ours, theirs] = [[], []];
    for (reply of replies) {
      const label = `${reply.statusCode} ${reply.body} ${JSON.stringify(reply.headers)}`;
      if (await createClient(env)('GetItem', KEY, () => {}).catch(isRetryable)) ours.push(label);
      if (await sdkRetries(() => reply)) theirs.push(label);
    }
    expect(ours).toEqual(theirs);
    expect(theirs.length).toBeGreaterThan(20);
    expect(theirs.length).toBeLessThan(replies.length - 20);
  });

  it.each([...namedInRetryRules(/(?<=")E[A-Z_]+(?=")/g), 'CERT_HAS_EXPIRED', 'EACCES'])(
    'for %s',
    async (code) => {
      const error = Object.assign(new Error(code), { code });
      expect(isRetryable(error)).toBe(await sdkRetries(() => Promise.reject(error)));
    },
  );
});

it('writes and reads values as the SDK does', () => {
  const leaf = fc.oneof(fc.constant(null), fc.boolean(), fc.integer(), fc.string());
  const value = fc.dictionary(fc.stringMatching(/^[a-z]{1,4}$/), fc.oneof(leaf, fc.array(leaf)));
  fc.assert(
    fc.property(value, (given) => {
      expect(marshal(given)).toEqual(convertToAttr({ ...given }));
      expect(unmarshal(convertToAttr({ ...given }))).toEqual(given);
    }),
    { seed: 1 },
  );
});
