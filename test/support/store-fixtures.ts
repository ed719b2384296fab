import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GetItemCommand, PutItemCommand, UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { createDynamoStore } from '../../lambda/storage/dynamo/store';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { createFileStore } from '../../simulator/file-store';
import { startDynamoProxy } from './dynamo-proxy';
import { scratchFolder } from './player';
import { unreliable } from './unreliable-store';

// A fixture is one player's place in a store, with ways to see and change what it holds, and to break it.

export function memoryFixture() {
  const texts = new Map();
  const line = unreliable(createMemoryStore(texts));
  const all = () => texts.get('local') ?? [];
  return {
    userId: 'local',
    line,
    newStore: () => ({ ...line.store }),
    record: async () => JSON.parse(all()[0]),
    everything: async () => all().join(''),
    put: async (record) => void texts.set('local', [JSON.stringify(record), ...all().slice(1)]),
    breakDown: () => (line.mishap = () => 'down'),
    recover: () => (line.mishap = () => undefined),
    stop: async () => {},
  };
}

export function fileFixture() {
  const folder = scratchFolder();
  const path = join(folder, 'save.json');
  let hidden;
  return {
    userId: 'local',
    newStore: () => createFileStore(path),
    record: async () => JSON.parse(readFileSync(path, 'utf8')),
    everything: async () =>
      readdirSync(folder)
        .filter((name) => name !== 'save.json.erased')
        .map((name) => readFileSync(join(folder, name), 'utf8'))
        .join(''),
    put: async (record) => writeFileSync(path, JSON.stringify(record)),
    /** A folder where the file should be stops even root from reading and writing it. */
    breakDown() {
      hidden = readdirSync(folder).includes('save.json') ? readFileSync(path) : null;
      rmSync(path, { force: true });
      mkdirSync(path);
    },
    recover() {
      rmSync(path, { recursive: true });
      if (hidden) writeFileSync(path, hidden);
    },
    stop: async () => {},
  };
}

let users = 0;

export async function dynamoFixture({ client, tableName: TableName, endpoint, env }) {
  const id = `amzn1.ask.account.${++users}`;
  const proxy = await startDynamoProxy(endpoint);
  const Key = marshall({ id });
  const item = async () => (await client.send(new GetItemCommand({ TableName, Key }))).Item;
  const putItem = (Item) =>
    client.send(new PutItemCommand({ TableName, Item: { ...Item, ...Key } }));
  return {
    userId: id,
    proxy,
    newStore: () =>
      createDynamoStore(TableName, { ...env, AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint }),
    record: async () => unmarshall(await item()).attributes,
    everything: async () =>
      JSON.stringify(await item().then((Item) => Item && unmarshall(Item))) ?? '',
    put: (attributes) => putItem(marshall({ attributes })),
    item,
    putItem,
    update: (input) => client.send(new UpdateItemCommand({ ...input, TableName, Key })),
    breakDown: (fault = 'reset') => (proxy.intercept = () => fault),
    recover: () => (proxy.intercept = () => undefined),
    stop: () => proxy.stop(),
  };
}
