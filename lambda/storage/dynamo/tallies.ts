import type { Json, SharedTexts } from '../store';
import type { Client } from './client';
import type { Item } from './item';

/** Each slot is the item `standings-<slot>`. Nothing is retried, as no turn should wait for it. */
export function talliesIn(client: Client, TableName: string): SharedTexts {
  const keyOf = (slot: number): Item => ({ id: { S: `standings-${slot}` } });
  const call = (action: string, input: Json, signal: AbortSignal): Promise<Json> =>
    client(action, { TableName, ...input }, (abort) =>
      signal.aborted ? abort() : signal.addEventListener('abort', abort),
    );

  return {
    async read(slot, signal): Promise<string | null> {
      const found = await call('GetItem', { Key: keyOf(slot), ConsistentRead: true }, signal);
      return (found.Item as Item | undefined)?.tally?.S ?? null;
    },

    async replace(slot, seen, text, signal): Promise<boolean> {
      const condition =
        seen === null
          ? { ConditionExpression: 'attribute_not_exists(tally)' }
          : {
              ConditionExpression: 'tally = :seen',
              ExpressionAttributeValues: { ':seen': { S: seen } },
            };
      try {
        await call(
          'PutItem',
          { Item: { ...keyOf(slot), tally: { S: text } }, ...condition },
          signal,
        );
        return true;
      } catch (error) {
        if ((error as Error).name === 'ConditionalCheckFailedException') return false;
        throw error;
      }
    },
  };
}
