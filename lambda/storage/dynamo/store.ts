import type { RequestEnvelope } from 'ask-sdk-model';
import { digest } from '../../games/random';
import { isSameJson } from '../json';
import { ConflictError, follows } from '../store';
import type { Json, Revisioned, Store } from '../store';
import { createClient } from './client';
import { recordIn, repairing, savingOver, savingUnread } from './item';
import type { Item, Put } from './item';
import type { Environment } from './request';
import { startOperation } from './retry';
import type { Operation } from './retry';
import { marshal, unmarshal } from './values';

/** Erasures are noted under a number that many users share, so that a note names nobody. */
const ERASURE_NOTES = 65_536;

function userOf(envelope: RequestEnvelope): string {
  const userId = envelope.context?.System?.user?.userId;
  if (!userId) throw new Error('The request has no user id to keep a game under.');
  return userId;
}

const noteFor = (envelope: RequestEnvelope): string =>
  `erasure-${digest(userOf(envelope)) % ERASURE_NOTES}`;

/** A condition that always holds, for a role that may make only conditional writes. */
const WHATEVER_IS_THERE = {
  ConditionExpression: 'attribute_exists(id) OR attribute_not_exists(id)',
};

/** One item for each user, in a table whose partition key is the string `id`. */
export function createDynamoStore(TableName: string, env: Environment): Store {
  const client = createClient(env);
  /** The item as each request last read it, which saves reading it again in order to write. */
  const lastRead = new WeakMap<RequestEnvelope, Item>();

  const call = (operation: Operation, action: string, input: Json): Promise<Json> =>
    operation.call((onAbort) => client(action, { TableName, ...input }, onAbort));

  async function get(operation: Operation, id: string): Promise<Item> {
    const input = { Key: { id: { S: id } }, ConsistentRead: true };
    return ((await call(operation, 'GetItem', input)).Item ?? {}) as Item;
  }

  /** False if its condition didn't hold. */
  async function tryPut(operation: Operation, id: string, put: Put): Promise<boolean> {
    try {
      await call(operation, 'PutItem', { ...put, Item: { ...put.Item, id: { S: id } } });
      return true;
    } catch (error) {
      if ((error as Error).name === 'ConditionalCheckFailedException') return false;
      throw error;
    }
  }

  /** What the request has read serves once, since a write may follow. */
  function takeLastRead(envelope: RequestEnvelope): Item | undefined {
    const item = lastRead.get(envelope);
    lastRead.delete(envelope);
    return item;
  }

  return {
    async getAttributes(envelope): Promise<Json> {
      const item = await get(startOperation(), userOf(envelope));
      lastRead.set(envelope, item);
      return recordIn(item);
    },

    async saveAttributes(envelope: RequestEnvelope, record: Revisioned): Promise<void> {
      const [operation, id] = [startOperation(), userOf(envelope)];
      const known = takeLastRead(envelope);
      const isKnown = known !== undefined && follows(record, recordIn(known));
      if (await tryPut(operation, id, isKnown ? savingOver(known, record) : savingUnread(record))) {
        return;
      }
      // The item may only be crowded or old, or hold this very write if its answer was lost.
      let item = await get(operation, id);
      if (follows(record, recordIn(item))) {
        if (await tryPut(operation, id, savingOver(item, record))) return;
        if (operation.hasRetried) item = await get(operation, id);
      }
      if (operation.hasRetried && isSameJson(recordIn(item), record)) return;
      throw new ConflictError('The saved game has changed since it was read.');
    },

    async deleteAttributes(envelope): Promise<void> {
      const [operation, id] = [startOperation(), userOf(envelope)];
      lastRead.delete(envelope);
      try {
        await call(operation, 'DeleteItem', { Key: { id: { S: id } } });
      } catch (error) {
        if ((error as Error).name !== 'AccessDeniedException') throw error;
        await tryPut(operation, id, { Item: {}, ...WHATEVER_IS_THERE });
      }
    },

    async repair(envelope, damaged, record): Promise<string> {
      const [operation, id] = [startOperation(), userOf(envelope)];
      const item = takeLastRead(envelope) ?? (await get(operation, id));
      const isThere = Object.keys(damaged).length > 0 && isSameJson(recordIn(item), damaged);
      const { put, copy } = repairing(item, record);
      if (!isThere || !(await tryPut(operation, id, put))) {
        throw new ConflictError('The damaged record is no longer the one stored.');
      }
      return copy ? `the item, as ${copy}` : 'no place, as the item has no room for one';
    },

    async noteErasure(envelope, erasure): Promise<void> {
      const put = { Item: { erasure: marshal(erasure) }, ...WHATEVER_IS_THERE };
      await tryPut(startOperation(), noteFor(envelope), put);
    },

    async lastErasure(envelope): Promise<unknown> {
      const { erasure } = await get(startOperation(), noteFor(envelope));
      return erasure ? unmarshal(erasure) : null;
    },
  };
}
