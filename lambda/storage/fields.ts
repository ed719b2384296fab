import * as v from 'valibot';

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(countSchema, v.minValue(1), v.maxValue(most));
export const daySchema = v.nullish(v.pipe(v.number(), v.safeInteger()), null);

/** Parses one object as both a game's state and the dialog's notes on it. `v.intersect` is slower. */
export function withNotes<Game extends object, Notes extends object>(
  game: v.GenericSchema<unknown, Game>,
  notes: v.GenericSchema<unknown, Notes>,
): v.GenericSchema<unknown, Game & Notes> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const [played, noted] = [v.safeParse(game, dataset.value), v.safeParse(notes, dataset.value)];
      if (played.success && noted.success) return Object.assign({}, played.output, noted.output);
      for (const { message, path } of played.issues ?? noted.issues ?? [])
        addIssue({ message, path });
      return NEVER;
    }),
  );
}
