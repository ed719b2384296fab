import { once } from 'node:events';
import { type AttributeValue, GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import type { RequestEnvelope } from 'ask-sdk-model';
import { createDynamoStore } from '../../lambda/storage/dynamo/store';
import { ConflictError, type Store } from '../../lambda/storage/store';
import { type Dynalite, startDynalite } from '../support/dynalite';
import { type DynamoProxy, type Fault, startDynamoProxy } from '../support/dynamo-proxy';
import { envelopeFor, revision } from '../support/revisions';

let dynamo: Dynalite;
let proxy: DynamoProxy;
let store: Store;
let otherDevice: Store;
let players = 0;
let id: { S: string };
let user: RequestEnvelope;

beforeAll(async () => {
  dynamo = await startDynalite();
  otherDevice = createDynamoStore(dynamo.tableName, dynamo.env);
});

afterAll(() => dynamo.stop());

beforeEach(async () => {
  proxy = await startDynamoProxy(dynamo.endpoint);
  store = createDynamoStore(dynamo.tableName, {
    ...dynamo.env,
    AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint,
  });
  id = { S: `amzn1.ask.account.${++players}` };
  user = envelopeFor(id.S);
});

afterEach(() => proxy.stop());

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
    await store.saveAttributes(user, revision('a', null));
    expect(await getItem()).toEqual({
      id,
      attributes: { M: { version: { N: '2' }, revision: { S: 'a' }, replaces: { NULL: true } } },
    });
    await store.getAttributes(user);
    expect(proxy.calls.at(-1)).toMatchObject({
      action: 'GetItem',
      input: { ConsistentRead: true },
    });
  });

  it('belongs to one user', async () => {
    const other = envelopeFor('x'.repeat(1000));
    await store.saveAttributes(user, revision('a', null));
    await store.saveAttributes(other, revision('b', null));
    await store.deleteAttributes(other);
    expect(await store.getAttributes(user)).toEqual(revision('a', null));
    expect(await store.getAttributes(other)).toEqual({});
  });

  it('is not looked for when the request names no user', async () => {
    await expect(store.getAttributes({} as RequestEnvelope)).rejects.toThrow('no user id');
    expect(proxy.calls).toEqual([]);
  });

  it('is unreadable if another program wrote it, and is set aside field by field', async () => {
    await putItem({ mapAttr: { M: { score: { N: '3' } } }, 'odd.name': { SS: ['a'] } });
    await store.repair(user, await store.getAttributes(user), revision('a', null));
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
    await store.repair(user, await store.getAttributes(user), revision('a', null));
    expect(await getItem()).toEqual({ ...repaired(), 'damaged-1-attributes': attributes });
  });

  it('gives up its oldest copies when they leave no room for the record', async () => {
    const big = { S: 'x'.repeat(190_000) };
    await putItem({ 'damaged-1-attributes': big, attributes: big });
    await store.repair(user, await store.getAttributes(user), revision('a', null));
    expect(await getItem()).toEqual({ ...repaired(), 'damaged-2-attributes': big });
  });

  it('takes one call to save, and one to read and one to save if it is old or crowded', async () => {
    await store.saveAttributes(user, revision('a', null));
    await store.saveAttributes(user, revision('b', 'a'));
    await putItem({
      other: { S: '' },
      attributes: { M: { version: { N: '1' }, revision: { S: 'b' } } },
    });
    await store.getAttributes(user);
    await store.saveAttributes(user, revision('c', 'b'));
    expect(actions()).toEqual(['PutItem', 'PutItem', 'GetItem', 'PutItem']);
    expect(await getItem()).toMatchObject({ other: { S: '' } });
  });

  it('is deleted, and the note of that names nobody', async () => {
    await store.saveAttributes(user, revision('a', null));
    await store.noteErasure(user, { at: 1, disabled: true });
    await store.deleteAttributes(user);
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
      () => otherDevice.saveAttributes(user, revision('b', 'a')),
    ],
    [
      'deletes it and saves',
      { S: 'scribble' },
      async () => {
        await otherDevice.deleteAttributes(user);
        await otherDevice.saveAttributes(user, revision('b', null));
      },
    ],
  ])('stays if another device %s in the middle of setting it aside', async (_, attributes, act) => {
    await putItem({ attributes });
    const damaged = await store.getAttributes(user);
    proxy.intercept = async ({ action }) => void (action === 'PutItem' && (await act()));
    await expect(store.repair(user, damaged, revision('a', null))).rejects.toThrow(ConflictError);
    expect(await otherDevice.getAttributes(user)).toMatchObject({ revision: 'b' });
  });

  it('is left as it was by a record that is too big', async () => {
    await store.saveAttributes(user, revision('a', null));
    const huge = revision('b', 'a', { text: 'x'.repeat(410_000) });
    await expect(store.saveAttributes(user, huge)).rejects.toThrow('maximum allowed size');
    expect(await store.getAttributes(user)).toEqual(revision('a', null));
  });
});

describe('when DynamoDB misbehaves', () => {
  it.each<Fault>(['throttle', 'crash', 'reset', 'hang'])('rides out one %s', async (fault) => {
    failFirst(fault);
    await store.saveAttributes(user, revision('a', null));
    expect(await otherDevice.getAttributes(user)).toEqual(revision('a', null));
  });

  it.each<[Fault, number, string]>([
    ['throttle', 3, 'ProvisionedThroughputExceededException'],
    ['crash', 3, 'InternalServerError'],
    ['reset', 3, 'socket hang up'],
    ['deny', 1, 'AccessDeniedException'],
  ])('gives up on a lasting %s after %i, and names it', async (fault, attempts, message) => {
    proxy.intercept = () => fault;
    await expect(store.saveAttributes(user, revision('a', null))).rejects.toThrow(message);
    expect(proxy.calls).toHaveLength(attempts);
  });

  it.each<Fault>(['hang', 'stall'])('gives up on a %s, and closes its sockets', async (fault) => {
    const closings: Promise<unknown>[] = [];
    proxy.intercept = ({ socket }) => {
      closings.push(once(socket, 'close'));
      return fault;
    };
    await expect(store.getAttributes(user)).rejects.toThrow('did not answer in time');
    await Promise.all(closings);
    expect([1, 2]).toContain(closings.length);
  });

  it('does not take its own write for a conflict when the reply was lost', async () => {
    failFirst('lose-reply');
    await store.saveAttributes(user, revision('a', null));
    expect(actions()).toEqual(['PutItem', 'PutItem', 'GetItem']);
  });

  it('still sees a real conflict after a retry', async () => {
    await otherDevice.saveAttributes(user, revision('a', null, { cave: 1 }));
    failFirst('throttle');
    const rival = revision('a', null, { cave: 2 });
    await expect(store.saveAttributes(user, rival)).rejects.toThrow(ConflictError);
  });

  it('does not take a missing table for a new player', async () => {
    const lost = createDynamoStore('no-such-table', dynamo.env);
    await expect(lost.getAttributes(user)).rejects.toThrow('not found');
  });
});
