import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GetItemCommand, UpdateItemCommand } from '@aws-sdk/client-dynamodb';
import { convertToAttr, unmarshall } from '@aws-sdk/util-dynamodb';
import { createDynamoStore } from '../../lambda/storage/dynamo/store';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { createFileStore } from '../../simulator/file-store';
import { BUILT_LAMBDA } from '../support/built-lambda';
import { type Dynalite, startDynalite } from '../support/dynalite';
import { type DynamoProxy, startDynamoProxy } from '../support/dynamo-proxy';
import { scratchFolder } from '../support/player';
import { describeStoreContract, type Place } from '../support/store-contract';

let dynamo: Dynalite;
/** It allows what an Alexa-hosted skill's role is sure to. */
let strict: DynamoProxy;

beforeAll(async () => {
  dynamo = await startDynalite();
  strict = await startDynamoProxy(dynamo.endpoint);
  strict.intercept = ({ action, input }) =>
    action === 'GetItem' || (action === 'PutItem' && input.ConditionExpression)
      ? undefined
      : 'deny';
});

afterAll(() => Promise.all([strict.stop(), dynamo.stop()]));

function inDynamo(id: string, create = createDynamoStore, endpoint = dynamo.endpoint): Place {
  const address = { TableName: dynamo.tableName, Key: { id: { S: id } } };
  return {
    open: () => create(dynamo.tableName, { ...dynamo.env, AWS_ENDPOINT_URL_DYNAMODB: endpoint }),
    async plant(value) {
      const AttributeUpdates = { attributes: { Value: convertToAttr(value) } };
      await dynamo.client.send(new UpdateItemCommand({ ...address, AttributeUpdates }));
    },
    async contents() {
      const { Item = {} } = await dynamo.client.send(new GetItemCommand(address));
      const fields = unmarshall(Item);
      const names = Object.keys(fields).filter((name) => !['id', 'hasOtherFields'].includes(name));
      return names.sort().map((name) => fields[name]);
    },
  };
}

function inFile(): Place {
  const folder = scratchFolder();
  const path = join(folder, 'save.json');
  return {
    open: () => createFileStore(path),
    plant: async (value) => writeFileSync(path, JSON.stringify(value)),
    contents: async () =>
      readdirSync(folder)
        .filter((name) => name !== 'save.json.erased')
        .sort()
        .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8'))),
  };
}

function inMemory(id: string): Place {
  const texts = new Map();
  const store = createMemoryStore(texts);
  return {
    open: () => store,
    plant: async (value) => void texts.set(id, [JSON.stringify(value)]),
    contents: async () => (texts.get(id) ?? []).map((text) => JSON.parse(text)),
  };
}

describeStoreContract('the store in memory', inMemory);
describeStoreContract('the file store', inFile);
describeStoreContract('the DynamoDB store', inDynamo);
describeStoreContract('the DynamoDB store, with only GetItem and conditional PutItem', (id) =>
  inDynamo(id, createDynamoStore, strict.endpoint),
);
describeStoreContract('the DynamoDB store as built', (id) =>
  inDynamo(id, jest.requireActual(join(BUILT_LAMBDA, 'storage-dynamo-store.js')).createDynamoStore),
);
