import type { AttributeValue, UpdateItemCommandInput } from '@aws-sdk/client-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import type { Revisioned } from './store';

/** `id` is the user, `attributes` the record, and `damaged-<n>-<field>` what was set aside. */
export type Item = Record<string, AttributeValue>;

export type Update = Omit<UpdateItemCommandInput, 'TableName' | 'Key'>;

const SET_ASIDE = /^damaged-(\d+)-/;

export function recordIn(item: Item): Record<string, unknown> {
  if (recordFields(item).length === 0) return {};
  const record = unmarshall(item.attributes?.M ?? {}, { wrapNumbers: Number });
  return Object.keys(record).length > 0 ? record : { unreadable: true };
}

/** Replaces the record alone, so that whatever was set aside stays in the item. */
export function saving(record: Revisioned): Update {
  const UpdateExpression = 'SET #record = :record';
  const values = { ':record': { M: marshall(record, { allowImpreciseNumbers: true }) } };
  if (record.replaces === null) {
    return {
      UpdateExpression,
      ConditionExpression: 'attribute_not_exists(#record)',
      ExpressionAttributeNames: { '#record': 'attributes' },
      ExpressionAttributeValues: values,
    };
  }
  return {
    UpdateExpression,
    ConditionExpression: '#record.#version <= :version AND #record.#revision = :replaces',
    ExpressionAttributeNames: {
      '#record': 'attributes',
      '#version': 'version',
      '#revision': 'revision',
    },
    ExpressionAttributeValues: {
      ...values,
      ':version': { N: String(record.version) },
      ':replaces': { S: record.replaces },
    },
  };
}

/** Renames the record's fields within DynamoDB, so that they stay exactly as they were. */
export function settingAside(item: Item): Update {
  const numbers = Object.keys(item).map((name) => Number(SET_ASIDE.exec(name)?.[1] ?? 0));
  const prefix = `damaged-${Math.max(0, ...numbers) + 1}-`;
  const moves = recordFields(item).map((name, n) => ({ name, from: `#from${n}`, to: `#to${n}` }));
  // Every save leaves a new revision, so the same revision, or still none, means no save since.
  const revision = item.attributes?.M?.revision?.S;
  const unchanged =
    revision === undefined
      ? 'NOT attribute_type(#record.#revision, :seen)'
      : '#record.#revision = :seen';
  return {
    UpdateExpression: [
      `SET ${moves.map(({ from, to }) => `${to} = ${from}`).join(', ')}`,
      `REMOVE ${moves.map(({ from }) => from).join(', ')}`,
    ].join(' '),
    ConditionExpression: [
      ...moves.map(({ from, to }) => `attribute_exists(${from}) AND attribute_not_exists(${to})`),
      unchanged,
    ].join(' AND '),
    ExpressionAttributeNames: {
      '#record': 'attributes',
      '#revision': 'revision',
      ...Object.fromEntries(moves.map(({ from, name }) => [from, name])),
      ...Object.fromEntries(moves.map(({ to, name }) => [to, prefix + name])),
    },
    ExpressionAttributeValues: { ':seen': { S: revision ?? 'S' } },
  };
}

/** `attributes`, and whatever else some other program may have put in the item. */
function recordFields(item: Item): string[] {
  return Object.keys(item).filter((name) => name !== 'id' && !SET_ASIDE.test(name));
}
