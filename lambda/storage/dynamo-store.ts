import { isDeepStrictEqual } from 'node:util';
import {
  DeleteItemCommand,
  DynamoDBClient,
  type DynamoDBClientConfig,
  GetItemCommand,
  UpdateItemCommand,
} from '@aws-sdk/client-dynamodb';
import type { RequestEnvelope } from 'ask-sdk-model';
import { type Item, recordIn, saving, settingAside, type Update } from './dynamo-item';
import { type Operation, startOperation } from './dynamo-retry';
import { ConflictError, type Revisioned, type Store } from './store';

interface Address {
  readonly TableName: string;
  readonly Key: Item;
}

/** One item for each user, in a table whose partition key is the string `id`. */
export function createDynamoStore(tableName: string, clientConfig?: DynamoDBClientConfig): Store {
  const client = new DynamoDBClient({ ...clientConfig, maxAttempts: 1 });

  function addressOf(envelope: RequestEnvelope): Address {
    const userId = envelope.context?.System?.user?.userId;
    if (!userId) throw new Error('The request has no user id to keep a game under.');
    return { TableName: tableName, Key: { id: { S: userId } } };
  }

  async function read(operation: Operation, address: Address): Promise<Item> {
    const { Item } = await operation.call((options) =>
      client.send(new GetItemCommand({ ...address, ConsistentRead: true }), options),
    );
    return Item ?? {};
  }

  /** False if the update's condition didn't hold. */
  async function tryUpdate(
    operation: Operation,
    address: Address,
    update: Update,
  ): Promise<boolean> {
    try {
      await operation.call((options) =>
        client.send(new UpdateItemCommand({ ...address, ...update }), options),
      );
      return true;
    } catch (error) {
      if ((error as Error).name === 'ConditionalCheckFailedException') return false;
      throw error;
    }
  }

  return {
    async getAttributes(envelope): Promise<Record<string, unknown>> {
      return recordIn(await read(startOperation(), addressOf(envelope)));
    },

    async saveAttributes(envelope: RequestEnvelope, record: Revisioned): Promise<void> {
      const operation = startOperation();
      const address = addressOf(envelope);
      const json = JSON.parse(JSON.stringify(record)) as Revisioned;
      if (await tryUpdate(operation, address, saving(json))) return;
      const metItsOwnWrite =
        operation.hasRetried && isDeepStrictEqual(recordIn(await read(operation, address)), json);
      if (!metItsOwnWrite) throw new ConflictError('The saved game has changed since it was read.');
    },

    async deleteAttributes(envelope): Promise<void> {
      const address = addressOf(envelope);
      await startOperation().call((options) =>
        client.send(new DeleteItemCommand(address), options),
      );
    },

    async setAside(envelope, damaged): Promise<void> {
      const operation = startOperation();
      const address = addressOf(envelope);
      const item = await read(operation, address);
      const moved =
        Object.keys(damaged).length > 0 &&
        isDeepStrictEqual(recordIn(item), damaged) &&
        (await tryUpdate(operation, address, settingAside(item)));
      if (!moved) throw new ConflictError('The damaged record is no longer the one stored.');
    },
  };
}
