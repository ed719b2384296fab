import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GetItemCommand, UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { convertToAttr, unmarshall } from '@aws-sdk/util-dynamodb';
import fc from 'fast-check';
import { createDynamoStore } from '../../lambda/storage/dynamo-store';
import { ConflictError, type Store } from '../../lambda/storage/store';
import { createFileStore } from '../../simulator/file-store';
import { type Dynalite, startDynalite } from '../support/dynalite';
import { envelopeFor, revision } from '../support/revisions';

/** One player's place in a store, with a way round the store to what it holds. */
interface Place {
  open(): Store;
  plant(value: unknown): Promise<void>;
  /** The record, if any, and all that was set aside, oldest first. */
  contents(): Promise<unknown[]>;
}

let dynamo: Dynalite;
let scratch: string;
let players = 0;
let user = envelopeFor('');

beforeAll(async () => {
  dynamo = await startDynalite();
  scratch = mkdtempSync(join(tmpdir(), 'wumpus-stores-'));
});

afterAll(async () => {
  await dynamo.stop();
  rmSync(scratch, { recursive: true });
});

function inDynamo(id: string): Place {
  const address = { TableName: dynamo.tableName, Key: { id: { S: id } } };
  return {
    open: () => createDynamoStore(dynamo.tableName, dynamo.clientConfig),
    async plant(value) {
      await dynamo.client.send(
        new UpdateItemCommand({
          ...address,
          AttributeUpdates: { attributes: { Value: convertToAttr(value) } },
        }),
      );
    },
    async contents() {
      const { Item = {} } = await dynamo.client.send(new GetItemCommand(address));
      const fields = unmarshall(Item);
      const names = Object.keys(fields).filter((name) => name !== 'id');
      return names.sort().map((name) => fields[name]);
    },
  };
}

function inFile(id: string): Place {
  const folder = mkdtempSync(join(scratch, id));
  const path = join(folder, 'save.json');
  return {
    open: () => createFileStore(path),
    plant: async (value) => writeFileSync(path, JSON.stringify(value)),
    contents: async () =>
      readdirSync(folder)
        .sort()
        .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))),
  };
}

describe.each([
  ['the DynamoDB store', inDynamo],
  ['the file store', inFile],
])('%s', (_name, placeFor) => {
  let place: Place;
  let store: Store;

  beforeEach(() => {
    const id = `player-${++players}`;
    user = envelopeFor(id);
    place = placeFor(id);
    store = place.open();
  });

  const setAsideWhatIsThere = async () => store.setAside(user, await store.getAttributes(user));

  it('has no record of a new player, and reading makes none', async () => {
    expect(await store.getAttributes(user)).toEqual({});
    expect(await place.contents()).toEqual([]);
  });

  it('keeps nulls, empty values and any text as they are', async () => {
    const record = revision('a', null, {
      game: { outcome: null, said: '', path: [], notes: {}, grid: [[], [null, '', 0, false]] },
      luck: 0xffff_ffff,
      share: -0.125,
      text: '"\\ \n <&> ñ 🦇 #record :record',
    });
    await store.saveAttributes(user, record);
    expect(await place.open().getAttributes(user)).toStrictEqual(record);
  });

  it('gives back whatever JSON it was given', async () => {
    const { json } = fc.letrec((tie) => ({
      json: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(fc.constant(null), fc.boolean(), fc.integer(), fc.string({ unit: 'grapheme' })),
        fc.array(tie('json'), { maxLength: 4 }),
        fc.dictionary(fc.stringMatching(/^[a-z]{1,6}$/), tie('json'), { maxKeys: 4 }),
      ),
    }));
    let last: string | null = null;
    for (const [index, game] of fc.sample(json, { seed: 1, numRuns: 40 }).entries()) {
      const record = revision(`r${index}`, last, { game });
      await store.saveAttributes(user, record);
      expect(await store.getAttributes(user)).toEqual(record);
      last = record.revision;
    }
  });

  it('drops undefined as JSON does, and keeps nothing of the record replaced', async () => {
    await store.saveAttributes(user, revision('a', null, { old: 1 }));
    await store.saveAttributes(user, revision('b', 'a', { game: { aim: undefined } }));
    expect(await store.getAttributes(user)).toStrictEqual(revision('b', 'a', { game: {} }));
  });

  it.each([
    ['a first save over a record', revision('b', 'a'), revision('c', null)],
    ['a save from a device that is behind', revision('b', 'a'), revision('c', 'a')],
    ['the same save again', revision('b', 'a'), revision('b', 'a')],
    ['a save over a newer format', { ...revision('b', 'a'), version: 2 }, revision('c', 'b')],
    ['a first save over damage', 'scribble', revision('a', null)],
    ['a later save over damage', [1], revision('b', 'a')],
  ])('refuses %s', async (_case, stored, record) => {
    await place.plant(stored);
    await expect(store.saveAttributes(user, record)).rejects.toThrow(ConflictError);
    expect(await place.contents()).toEqual([stored]);
  });

  it('refuses to bring back a record that was deleted', async () => {
    await expect(store.saveAttributes(user, revision('b', 'a'))).rejects.toThrow(ConflictError);
    expect(await place.contents()).toEqual([]);
  });

  it.each([null, 'a'])('lets one of many racing saves replace %p', async (replaces) => {
    if (replaces) await store.saveAttributes(user, revision(replaces, null));
    const records = Array.from({ length: 12 }, (_, n) => revision(`racer-${n}`, replaces));
    const results = await Promise.allSettled(
      records.map((record) => place.open().saveAttributes(user, record)),
    );
    const losses = results.flatMap((result) => (result.status === 'rejected' ? result.reason : []));
    expect(losses).toEqual(Array(11).fill(expect.any(ConflictError)));
    expect(await place.contents()).toEqual(
      records.filter((_, n) => results[n]?.status === 'fulfilled'),
    );
  });

  it.each([['scribble'], [''], [7], [null], [false], [[]], [[{ version: 1 }]], [{}]])(
    'reads %j as unreadable, and sets it aside whole',
    async (damage) => {
      await place.plant(damage);
      expect(await store.getAttributes(user)).toEqual({ unreadable: true });
      await store.setAside(user, { unreadable: true });
      expect(await store.getAttributes(user)).toEqual({});
      expect(await place.contents()).toEqual([damage]);
    },
  );

  it('keeps every damaged record through later saves, until all is deleted', async () => {
    const damaged = [revision('a', null, { game: 'torn' }), { revision: 7 }, 'scribble'];
    for (const damage of damaged) {
      await place.plant(damage);
      await setAsideWhatIsThere();
    }
    await store.saveAttributes(user, revision('b', null));
    await store.saveAttributes(user, revision('c', 'b'));
    expect(await place.contents()).toEqual([revision('c', 'b'), ...damaged]);

    await store.deleteAttributes(user);
    expect(await place.contents()).toEqual([]);
    expect(await store.getAttributes(user)).toEqual({});
  });

  it('does not set aside a game that another device has saved since', async () => {
    await place.plant('scribble');
    const seen = await store.getAttributes(user);
    await setAsideWhatIsThere();
    await expect(store.setAside(user, seen)).rejects.toThrow(ConflictError);
    await store.saveAttributes(user, revision('a', null));
    await expect(store.setAside(user, seen)).rejects.toThrow(ConflictError);
    expect(await place.contents()).toEqual([revision('a', null), 'scribble']);
  });

  it('sets a record aside once when devices race to', async () => {
    await place.plant('scribble');
    const results = await Promise.allSettled(
      [1, 2, 3, 4].map(() => store.setAside(user, { unreadable: true })),
    );
    const losses = results.flatMap((result) => (result.status === 'rejected' ? result.reason : []));
    expect(losses).toEqual(Array(3).fill(expect.any(ConflictError)));
    expect(await place.contents()).toEqual(['scribble']);
  });

  it('has nothing to set aside or to delete for a new player', async () => {
    await expect(store.setAside(user, {})).rejects.toThrow(ConflictError);
    await store.deleteAttributes(user);
    expect(await place.contents()).toEqual([]);
  });
});
