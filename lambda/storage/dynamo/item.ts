import { asRecord, MOST_BYTES } from '../limits';
import type { Json, Revisioned } from '../store';
import { marshal, unmarshal } from './values';
import type { AttributeValue } from './values';

/** `id` is the user, `attributes` the record, and `damaged-<n>-<field>` what was set aside. */
export type Item = Readonly<Record<string, AttributeValue>>;

/** PutItem's input, but for the table and the item's `id`. */
export interface Put extends Json {
  readonly Item: Item;
}

const SET_ASIDE = /^damaged-(\d+)-/;
/** Marks an item that has more than a record. PutItem would drop the rest, so it is read first. */
const CROWDED = 'hasOtherFields';
/** Leaves room in an item for the largest record. */
const MOST_KEPT_BYTES = MOST_BYTES - 30_000;

/** `attributes`, and whatever else some other program may have put in the item. */
function recordFields(item: Item): string[] {
  return Object.keys(item).filter(
    (name) => !['id', CROWDED].includes(name) && !SET_ASIDE.test(name),
  );
}

export function recordIn(item: Item): Json {
  if (recordFields(item).length === 0) return {};
  return asRecord(item.attributes && unmarshal(item.attributes), 'the item');
}

function itemWith(record: Revisioned, others: [string, AttributeValue][]): Item {
  const crowded = others.length > 0 && { [CROWDED]: { BOOL: true } };
  return { ...Object.fromEntries(others), ...crowded, attributes: marshal(record) };
}

/** A write to an item that hasn't been read. It succeeds only if the item has nothing but a record. */
export function savingUnread(record: Revisioned): Put {
  const Item = itemWith(record, []);
  if (record.replaces === null) return { Item, ConditionExpression: 'attribute_not_exists(id)' };
  return {
    Item,
    // Version 1 didn't mark a crowded item, so its items must be read.
    ConditionExpression:
      '#record.#revision = :replaces AND #record.#version BETWEEN :two AND :version AND attribute_not_exists(#crowded)',
    ExpressionAttributeNames: {
      '#record': 'attributes',
      '#revision': 'revision',
      '#version': 'version',
      '#crowded': CROWDED,
    },
    ExpressionAttributeValues: {
      ':replaces': marshal(record.replaces),
      ':two': marshal(2),
      ':version': marshal(record.version),
    },
  };
}

/** The condition that nobody has saved since the item was read. Every save changes the revision. */
function unlessChanged({ attributes }: Item): Json {
  const names = { '#record': 'attributes' };
  if (attributes === undefined) {
    return {
      ConditionExpression: 'attribute_not_exists(#record)',
      ExpressionAttributeNames: names,
    };
  }
  const { revision, version } = attributes.M ?? {};
  if (!revision?.S) {
    return {
      ConditionExpression:
        'attribute_exists(#record) AND (NOT attribute_type(#record.#revision, :text) OR #record.#revision = :empty)',
      ExpressionAttributeNames: { ...names, '#revision': 'revision' },
      ExpressionAttributeValues: { ':text': { S: 'S' }, ':empty': { S: '' } },
    };
  }
  const isVersioned = version?.N !== undefined;
  return {
    ConditionExpression: `#record.#revision = :revision${isVersioned ? ' AND #record.#version = :version' : ''}`,
    ExpressionAttributeNames: {
      ...names,
      '#revision': 'revision',
      ...(isVersioned && { '#version': 'version' }),
    },
    ExpressionAttributeValues: {
      ':revision': revision,
      ...(isVersioned && { ':version': version }),
    },
  };
}

/** Replaces the record alone, so that whatever was set aside stays in the item. */
export function savingOver(item: Item, record: Revisioned): Put {
  const others = Object.entries(item).filter(
    ([name]) => !['id', 'attributes', CROWDED].includes(name),
  );
  return { Item: itemWith(record, others), ...unlessChanged(item) };
}

const copyNumber = (name: string): number => Number(SET_ASIDE.exec(name)?.[1] ?? 0);

/** Renames the record's fields, which keep their values. The oldest copies go if room runs out. */
export function repairing(item: Item, record: Revisioned): { put: Put; copy: string | null } {
  const prefix = `damaged-${Math.max(0, ...Object.keys(item).map(copyNumber)) + 1}-`;
  const damaged = new Set(recordFields(item));
  const newestFirst = Object.entries(item)
    .map(([name, value]): [string, AttributeValue] => [
      damaged.has(name) ? prefix + name : name,
      value,
    ])
    .filter(([name]) => SET_ASIDE.test(name))
    .sort(([one], [other]) => copyNumber(other) - copyNumber(one));
  let room = MOST_KEPT_BYTES;
  const kept = newestFirst.filter((field) => {
    const bytes = Buffer.byteLength(JSON.stringify(field));
    if (bytes > room) return false;
    room -= bytes;
    return true;
  });
  const copy = kept.find(([name]) => name.startsWith(prefix))?.[0] ?? null;
  return { put: { Item: itemWith(record, kept), ...unlessChanged(item) }, copy };
}
