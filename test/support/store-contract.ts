import fc from 'fast-check';
import { MOST_DEPTH, MOST_VALUES } from '../../lambda/storage/limits';
import type { Store } from '../../lambda/storage/store';
import { type Calls, callsFor, revision } from './revisions';

/** One player's place in a store, with a way round the store to what it holds. */
export interface Place {
  open(): Store;
  plant(value: unknown): Promise<void>;
  /** The record, if any, and then all that was set aside, oldest first. */
  contents(): Promise<unknown[]>;
}

const CONFLICT = { name: 'ConflictError' };
const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);

/** What every store must do. `placeFor` is called once a test, with a new user's id. */
export function describeStoreContract(
  name: string,
  placeFor: (userId: string) => Place | Promise<Place>,
): void {
  describe(name, () => {
    let players = 0;
    let id: string;
    let place: Place;
    let store: Calls;
    const open = () => callsFor(place.open(), id);
    const read = () => store.read();
    const save = (record) => store.write(record);
    const lossesIn = (results) => results.flatMap(({ reason }) => (reason ? reason.name : []));

    beforeEach(async () => {
      id = `${name.replaceAll(/\W/g, '-')}-${++players}`;
      place = await placeFor(id);
      store = open();
    });

    it('has no record of a new player, and reading makes none', async () => {
      expect(await read()).toEqual({});
      expect(await store.lastErasure()).toBeNull();
      expect(await place.contents()).toEqual([]);
    });

    it('keeps nulls, empty values and any text as they are', async () => {
      const record = revision('a', null, {
        game: { outcome: null, said: '', path: [], notes: {}, grid: [[], [null, '', 0, false]] },
        luck: 0xffff_ffff,
        share: -0.125,
        text: '"\\ \n <&> ñ 🦇 #record :record',
      });
      await save(record);
      expect(await open().read()).toEqual(record);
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
      for (const [index, game] of fc.sample(json, { seed: 1, numRuns: 25 }).entries()) {
        const record = revision(`r${index}`, last, { game });
        await save(record);
        expect(await read()).toEqual(record);
        last = record.revision;
      }
    });

    it('drops undefined as JSON does, and keeps nothing of the record replaced', async () => {
      await save(revision('a', null, { old: 1 }));
      await save(revision('b', 'a', { game: { aim: undefined } }));
      const stored = await read();
      expect(stored).toEqual(revision('b', 'a', { game: {} }));
      expect(Object.keys(stored.game)).toEqual([]);
    });

    it('lets a save upgrade a record of an older version', async () => {
      await place.plant({ ...revision('a', null), version: 1 });
      await save(revision('b', 'a'));
      expect(await place.contents()).toEqual([revision('b', 'a')]);
    });

    it.each([
      ['a first save over a record', revision('b', 'a'), revision('c', null)],
      ['a save from a device that is behind', revision('b', 'a'), revision('c', 'a')],
      ['the same save again', revision('b', 'a'), revision('b', 'a')],
      ['a save over a newer format', { ...revision('b', 'a'), version: 3 }, revision('c', 'b')],
      ['a first save over damage', 'scribble', revision('a', null)],
      ['a later save over damage', [1], revision('b', 'a')],
    ])('refuses %s', async (_case, stored, record) => {
      await place.plant(stored);
      await expect(save(record)).rejects.toMatchObject(CONFLICT);
      expect(await place.contents()).toEqual([stored]);
    });

    it('refuses a save if another has been made since the same request read', async () => {
      await save(revision('a', null));
      const { signal } = new AbortController();
      await store.read(signal);
      await save(revision('b', 'a'));
      const late = store.write(revision('c', 'a'), signal);
      await expect(late).rejects.toMatchObject(CONFLICT);
    });

    it('takes a save that follows a read and a repair in one request', async () => {
      await place.plant('scribble');
      const { signal } = new AbortController();
      await store.repair(await store.read(signal), revision('a', null), signal);
      await store.write(revision('b', 'a'), signal);
      expect(await place.contents()).toEqual([revision('b', 'a'), 'scribble']);
    });

    it('refuses to bring back a record that was deleted', async () => {
      await expect(save(revision('b', 'a'))).rejects.toMatchObject(CONFLICT);
      expect(await place.contents()).toEqual([]);
    });

    it.each([null, 'a'])('lets one of many racing saves replace %p', async (replaces) => {
      if (replaces) await save(revision(replaces, null));
      const records = Array.from({ length: 12 }, (_, n) => revision(`racer-${n}`, replaces));
      const results = await Promise.allSettled(records.map((record) => open().write(record)));
      expect(lossesIn(results)).toEqual(Array(11).fill(CONFLICT.name));
      expect(await place.contents()).toEqual(
        records.filter((_, n) => results[n]?.status === 'fulfilled'),
      );
    });

    it.each([['scribble'], [''], [7], [null], [false], [[]], [[{ version: 1 }]], [{}]])(
      'reads %j as unreadable, and sets it aside whole',
      async (damage) => {
        await place.plant(damage);
        const found = await read();
        expect(found).toEqual({ unreadable: expect.stringContaining('no record') });
        expect(await store.repair(found, revision('a', null))).toMatch(/\w/);
        expect(await place.contents()).toEqual([revision('a', null), damage]);
      },
    );

    it.each([
      ['deep', nested(MOST_DEPTH), nested(MOST_DEPTH + 1)],
      ['values', Array(MOST_VALUES - 1).fill(0), Array(MOST_VALUES).fill(0)],
    ])('leaves out a part past the limit, and only that part: %s', async (word, within, past) => {
      await place.plant(revision('a', null, { within, past }));
      const found = await read();
      expect(found.unreadable).toMatch(new RegExp(`^past .* ${word}$`));
      expect(found).toMatchObject({ revision: 'a', within, past: expect.any(String) });
      await store.repair(found, revision('a', null));
      expect(await read()).toEqual(revision('a', null));
    });

    it('keeps what was set aside through later saves and repairs, until all is deleted', async () => {
      const damage = revision('a', null, { game: 'torn' });
      await place.plant(damage);
      await store.repair(await read(), revision('a', null));
      await save(revision('b', 'a'));
      await store.repair(await read(), revision('c', null));
      await save(revision('d', 'c'));
      expect(await place.contents()).toEqual([revision('d', 'c'), damage, revision('b', 'a')]);

      await store.erase();
      expect(await place.contents()).toEqual([]);
      expect(await read()).toEqual({});
      await save(revision('e', null));
      expect(await place.contents()).toEqual([revision('e', null)]);
    });

    it('repairs a record once when devices race to', async () => {
      await place.plant('scribble');
      const found = await read();
      const results = await Promise.allSettled(
        [1, 2, 3, 4].map((n) => store.repair(found, revision(`racer-${n}`, null))),
      );
      expect(lossesIn(results)).toEqual(Array(3).fill(CONFLICT.name));
      expect(await place.contents()).toEqual([expect.objectContaining({ version: 2 }), 'scribble']);
    });

    it('has nothing to repair or to delete for a new player', async () => {
      await expect(store.repair({}, revision('a', null))).rejects.toMatchObject(CONFLICT);
      await store.erase();
      expect(await place.contents()).toEqual([]);
    });

    it('keeps the latest note of an erasure, apart from the record', async () => {
      await store.noteErasure({ at: 5, disabled: false });
      await store.noteErasure({ at: 7, disabled: true });
      await store.erase();
      expect(await open().lastErasure()).toEqual({ at: 7, disabled: true });
      expect(await read()).toEqual({});
      expect(await place.contents()).toEqual([]);
    });
  });
}
