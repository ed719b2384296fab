import { isSameJson } from '../../dialog/json';
import { digest } from '../../games/random';
import { ConflictError, follows } from '../store';
import type { Json, Store } from '../store';
import { createClient } from './client';
import { recordIn, repairing, savingOver, savingUnread } from './item';
import type { Item, Put } from './item';
import type { Environment } from './request';
import { startOperation } from './retry';
import type { Operation } from './retry';
import { talliesIn } from './tallies';
import { marshal, unmarshal } from './values';

/** Erasures are noted under a number that many users share, so that a note names nobody. */
const ERASURE_NOTES = 65_536;

const noteFor = (id: string): string => `erasure-${digest(id) % ERASURE_NOTES}`;

/** A condition that always holds, for a role that may make only conditional writes. */
const WHATEVER_IS_THERE = {
  ConditionExpression: 'attribute_exists(id) OR attribute_not_exists(id)',
};

/** One item for each user, in a table whose partition key is the string `id`. */
export function createDynamoStore(TableName: string, env: Environment): Store {
  const client = createClient(env);
  /** The item that each request last read, by its signal, so that a write needn't read it again. */
  const lastRead = new WeakMap<AbortSignal, Item>();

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

  /** An item that was read serves for one write, after which it is out of date. */
  function takeLastRead(id: string, signal: AbortSignal): Item | undefined {
    const item = lastRead.get(signal);
    lastRead.delete(signal);
    return item?.id?.S === id ? item : undefined;
  }

  return {
    tallies: talliesIn(client, TableName),

    async read(id, signal): Promise<Json> {
      const item = await get(startOperation(signal), id);
      lastRead.set(signal, { ...item, id: { S: id } });
      return recordIn(item);
    },

    async write(id, record, signal): Promise<void> {
      const operation = startOperation(signal);
      const known = takeLastRead(id, signal);
      const isKnown = known !== undefined && follows(record, recordIn(known));
      const put = isKnown ? savingOver(known, record) : savingUnread(record);
      if (await tryPut(operation, id, put)) return;
      if (isKnown && !operation.hasRetried) throw new ConflictError();
      // The item may only be crowded or old, or hold this very write if its answer was lost.
      let item = await get(operation, id);
      if (follows(record, recordIn(item))) {
        if (await tryPut(operation, id, savingOver(item, record))) return;
        if (operation.hasRetried) item = await get(operation, id);
      }
      if (!operation.hasRetried || !isSameJson(recordIn(item), record)) throw new ConflictError();
    },

    async repair(id, damaged, record, signal): Promise<string> {
      const operation = startOperation(signal);
      const item = takeLastRead(id, signal) ?? (await get(operation, id));
      const isThere = Object.keys(damaged).length > 0 && isSameJson(recordIn(item), damaged);
      const { put, copy } = repairing(item, record);
      if (!isThere || !(await tryPut(operation, id, put))) throw new ConflictError();
      // The write that follows a repair then takes one call, and not three.
      lastRead.set(signal, { ...put.Item, id: { S: id } });
      return copy ? `the item, as ${copy}` : 'no place, as the item has no room for one';
    },

    async erase(id, signal): Promise<void> {
      const operation = startOperation(signal);
      lastRead.delete(signal);
      try {
        await call(operation, 'DeleteItem', { Key: { id: { S: id } } });
      } catch (error) {
        if ((error as Error).name !== 'AccessDeniedException') throw error;
        await tryPut(operation, id, { Item: {}, ...WHATEVER_IS_THERE });
      }
    },

    async noteErasure(id, erasure, signal): Promise<void> {
      const put = { Item: { erasure: marshal(erasure) }, ...WHATEVER_IS_THERE };
      await tryPut(startOperation(signal), noteFor(id), put);
    },

    async lastErasure(id, signal): Promise<unknown> {
      const { erasure } = await get(startOperation(signal), noteFor(id));
      return erasure ? unmarshal(erasure) : null;
    },
  };
}
