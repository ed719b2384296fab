import { type AttributeValue, GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { SECOND_ATTEMPT_MS } from '../../lambda/storage/dynamo/retry';
import { createDynamoStore } from '../../lambda/storage/dynamo/store';
import { ConflictError } from '../../lambda/storage/store';
import { type Dynalite, startDynalite } from '../support/dynalite';
import { type DynamoProxy, type Fault, startDynamoProxy } from '../support/dynamo-proxy';
import { type Calls, callsFor, revision } from '../support/revisions';

let dynamo: Dynalite;
let proxy: DynamoProxy;
let store: Calls;
let otherDevice: Calls;
let players = 0;
let id: { S: string };

beforeAll(async () => {
  dynamo = await startDynalite();
});

afterAll(() => dynamo.stop());

beforeEach(async () => {
  proxy = await startDynamoProxy(dynamo.endpoint);
  id = { S: `amzn1.ask.account.${++players}` };
  const env = { ...dynamo.env, AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint };
  store = callsFor(createDynamoStore(dynamo.tableName, env), id.S);
  otherDevice = callsFor(createDynamoStore(dynamo.tableName, dynamo.env), id.S);
});

afterEach(() => {
  jest.useRealTimers();
  return proxy.stop();
});

const putItem = (fields: Record<string, AttributeValue>) =>
  dynamo.client.send(new PutItemCommand({ TableName: dynamo.tableName, Item: { id, ...fields } }));

const getItem = async () =>
  (await dynamo.client.send(new GetItemCommand({ TableName: dynamo.tableName, Key: { id } }))).Item;

const actions = () => proxy.calls.map(({ action }) => action);
const repaired = () => ({
  id,
  hasOtherFields: { BOOL: true },
  attributes: { M: { version: { N: '2' }, revision: { S: 'a' }, replaces: { NULL: true } } },
});

function failFirst(...faults: Fault[]): void {
  proxy.intercept = () => faults.shift();
}

describe('the item', () => {
  it("is laid out as by Amazon's own adapter, and read consistently", async () => {
    await store.write(revision('a', null));
    expect(await getItem()).toEqual({
      id,
      attributes: { M: { version: { N: '2' }, revision: { S: 'a' }, replaces: { NULL: true } } },
    });
    await store.read();
    expect(proxy.calls.at(-1)).toMatchObject({
      action: 'GetItem',
      input: { ConsistentRead: true },
    });
  });

  it('belongs to one user', async () => {
    const other = callsFor(createDynamoStore(dynamo.tableName, dynamo.env), 'x'.repeat(1000));
    await store.write(revision('a', null));
    await other.write(revision('b', null));
    await other.erase();
    expect(await store.read()).toEqual(revision('a', null));
    expect(await other.read()).toEqual({});
  });

  it('is unreadable if another program wrote it, and is set aside field by field', async () => {
    await putItem({ mapAttr: { M: { score: { N: '3' } } }, 'odd.name': { SS: ['a'] } });
    await store.repair(await store.read(), revision('a', null));
    expect(await getItem()).toEqual({
      ...repaired(),
      'damaged-1-mapAttr': { M: { score: { N: '3' } } },
      'damaged-1-odd.name': { SS: ['a'] },
    });
  });

  it('keeps values that JSON cannot hold exactly as they were when set aside', async () => {
    const attributes = {
      M: { big: { N: '1'.repeat(38) }, bytes: { B: Uint8Array.of(0, 255) }, set: { NS: ['1'] } },
    };
    await putItem({ attributes });
    await store.repair(await store.read(), revision('a', null));
    expect(await getItem()).toEqual({ ...repaired(), 'damaged-1-attributes': attributes });
  });

  it('gives up its oldest copies when they leave no room for the record', async () => {
    const big = { S: 'x'.repeat(190_000) };
    await putItem({ 'damaged-1-attributes': big, attributes: big });
    await store.repair(await store.read(), revision('a', null));
    expect(await getItem()).toEqual({ ...repaired(), 'damaged-2-attributes': big });
  });

  it('takes one call to save, and one to read and one to save if it is old or crowded', async () => {
    await store.write(revision('a', null));
    await store.write(revision('b', 'a'));
    await putItem({
      other: { S: '' },
      attributes: { M: { version: { N: '1' }, revision: { S: 'b' } } },
    });
    const { signal } = new AbortController();
    await store.read(signal);
    await store.write(revision('c', 'b'), signal);
    expect(actions()).toEqual(['PutItem', 'PutItem', 'GetItem', 'PutItem']);
    expect(await getItem()).toMatchObject({ other: { S: '' } });
  });

  it('takes one call to upgrade from version 2', async () => {
    await otherDevice.write(revision('a', null));
    await store.write({ ...revision('b', 'a'), version: 3 });
    expect(actions()).toEqual(['PutItem']);
  });

  it('is deleted, and the note of that names nobody', async () => {
    await store.write(revision('a', null));
    await store.noteErasure({ at: 1, disabled: true });
    await store.erase();
    expect(await getItem()).toBeUndefined();
    expect(proxy.calls[1].input.Item).toEqual({
      id: { S: expect.stringMatching(/^erasure-\d{1,5}$/) },
      erasure: { M: { at: { N: '1' }, disabled: { BOOL: true } } },
    });
  });

  it.each<[string, AttributeValue, () => Promise<void>]>([
    [
      'saves over it',
      { M: { version: { N: '1' }, revision: { S: 'a' } } },
      () => otherDevice.write(revision('b', 'a')),
    ],
    [
      'deletes it and saves',
      { S: 'scribble' },
      async () => {
        await otherDevice.erase();
        await otherDevice.write(revision('b', null));
      },
    ],
  ])('stays if another device %s in the middle of setting it aside', async (_, attributes, act) => {
    await putItem({ attributes });
    const damaged = await store.read();
    proxy.intercept = async ({ action }) => void (action === 'PutItem' && (await act()));
    await expect(store.repair(damaged, revision('a', null))).rejects.toThrow(ConflictError);
    expect(await otherDevice.read()).toMatchObject({ revision: 'b' });
  });

  it('is left as it was by a record that is too big', async () => {
    await store.write(revision('a', null));
    const huge = revision('b', 'a', { text: 'x'.repeat(410_000) });
    await expect(store.write(huge)).rejects.toThrow('maximum allowed size');
    expect(await store.read()).toEqual(revision('a', null));
  });
});

describe('when DynamoDB misbehaves', () => {
  it.each<Fault>(['throttle', 'crash', 'reset'])('rides out one %s', async (fault) => {
    failFirst(fault);
    await store.write(revision('a', null));
    expect(await otherDevice.read()).toEqual(revision('a', null));
  });

  it('rides out a first attempt that hangs', async () => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask', 'Date'] });
    proxy.intercept = () => {
      if (proxy.calls.length > 1) return undefined;
      jest.advanceTimersByTime(SECOND_ATTEMPT_MS);
      return 'hang';
    };
    await store.write(revision('a', null));
    expect(await otherDevice.read()).toEqual(revision('a', null));
  });

  it.each<[Fault, number, string]>([
    ['throttle', 3, 'ProvisionedThroughputExceededException'],
    ['crash', 3, 'InternalServerError'],
    ['reset', 3, 'socket hang up'],
    ['deny', 1, 'AccessDeniedException'],
  ])('gives up on a lasting %s after %i, and names it', async (fault, attempts, message) => {
    proxy.intercept = () => fault;
    await expect(store.write(revision('a', null))).rejects.toThrow(message);
    expect(proxy.calls).toHaveLength(attempts);
  });

  it.each<Fault>(['hang', 'stall'])(
    'closes the socket of a %s when told to stop',
    async (fault) => {
      const controller = new AbortController();
      const closed = new Promise((resolve) => {
        proxy.intercept = ({ socket }) => {
          socket.on('close', resolve);
          setImmediate(() => controller.abort());
          return fault;
        };
      });
      await expect(store.read(controller.signal)).rejects.toThrow('did not answer in time');
      await closed;
    },
  );

  it('does not take its own write for a conflict when the reply was lost', async () => {
    failFirst('lose-reply');
    await store.write(revision('a', null));
    expect(actions()).toEqual(['PutItem', 'PutItem', 'GetItem']);
  });

  it('still sees a real conflict after a retry', async () => {
    await otherDevice.write(revision('a', null, { cave: 1 }));
    failFirst('throttle');
    const rival = revision('a', null, { cave: 2 });
    await expect(store.write(rival)).rejects.toThrow(ConflictError);
  });

  it('does not take a missing table for a new player', async () => {
    const lost = callsFor(createDynamoStore('no-such-table', dynamo.env), id.S);
    await expect(lost.read()).rejects.toThrow('not found');
  });
});
