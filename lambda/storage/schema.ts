import * as v from 'valibot';
import { ownPartOf } from '../dialog/household';
import type { Others } from '../dialog/household';
import { isObject, valueAt, withValueAt } from '../dialog/json';
import type { Path } from '../dialog/json';
import { BLANK_STATE, FORMAT_VERSION, GAME_NAMES, HUNTERS } from '../dialog/state';
import type { State } from '../dialog/state';
import { countSchema } from './fields';
import { SCHEMAS } from './games';
import { playerSchema } from './games/player';
import { scoresSchema } from './games/record';
import type { Json } from './store';

const SHARED_PARTS = {
  hunter: v.nullish(v.picklist(HUNTERS), 'fox'),
  contestWins: v.nullish(v.pipe(v.array(countSchema), v.maxLength(HUNTERS.length)), []),
  playing: v.picklist(GAME_NAMES),
  player: playerSchema,
  record: scoresSchema,
};

/** A state, with a blank in the place of whatever made no sense. */
export interface Parsed {
  readonly state: State;
  /** Where the faults were, such as `wumpus.known.arrows`. */
  readonly faults: readonly string[];
}

type Outcome<Value> = { readonly value: Value } | { readonly faultAt: Path };

/** An absent field is read as null, since some of the software that carries JSON strips nulls from it. */
function parse<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Outcome<Value> {
  for (let filled = input; ;) {
    const { success, output, issues } = v.safeParse(schema, filled, { abortEarly: true });
    if (success) return { value: output };
    const path = issues[0].path?.map(({ key }) => key as string | number) ?? [];
    const isAbsent =
      isObject(valueAt(filled, path.slice(0, -1))) && valueAt(filled, path) === undefined;
    if (!isAbsent) return { faultAt: path };
    filled = withValueAt(filled, path, null);
  }
}

export function parseOr<Value, Fallback>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
  fallback: Fallback,
): Value | Fallback {
  const parsed = parse(schema, input);
  return 'value' in parsed ? parsed.value : fallback;
}

/** The longest start of `path` that names a field of `blank`. */
function fieldOf(blank: unknown, [key, ...rest]: Path): Path {
  if (key === undefined || !isObject(blank) || !(key in blank)) return [];
  return [key, ...fieldOf(blank[key], rest)];
}

/** A game is lost whole, as its fields depend on each other. Other parts lose only the bad field. */
function salvage(
  schema: v.GenericSchema,
  input: unknown,
  blank: unknown,
  report: (faultAt: Path) => void,
): unknown {
  const parsed = parse(schema, input);
  if ('value' in parsed) return parsed.value;
  report(parsed.faultAt);
  const field = fieldOf(blank, parsed.faultAt);
  const replacement = valueAt(blank, field);
  if (field.length === 0 || valueAt(input, field) === replacement) return blank;
  return salvage(schema, withValueAt(input, field, replacement), blank, report);
}

/** Parses a state of the present version part by part, so that a fault in one spares the others. */
export function parseState(saved: Json): Parsed {
  const faults: string[] = [];
  const state: Json = { ...BLANK_STATE, version: FORMAT_VERSION };
  const take = (name: string, schema: v.GenericSchema): void => {
    const report = (path: Path): void => void faults.push([name, ...path].join('.'));
    state[name] = salvage(schema, saved[name], state[name], report);
  };
  for (const name of GAME_NAMES) {
    if ((saved[name] ?? null) !== null) take(name, SCHEMAS[name]().gameSchema);
  }
  for (const [name, schema] of Object.entries(SHARED_PARTS)) take(name, schema);
  return { state: state as unknown as State, faults };
}

export function asState(value: unknown): State | null {
  const parsed = isObject(value) ? parseState(value) : null;
  return parsed?.faults.length === 0 ? parsed.state : null;
}

/** Parses the hunters who are under their own names in `saved`, as `parseState` does one. */
export function parseOthers(saved: Json): { others: Others; faults: string[] } {
  const parsed = HUNTERS.filter((hunter) => (saved[hunter] ?? null) !== null).map((hunter) => {
    const own = saved[hunter];
    return { hunter, ...parseState(isObject(own) ? own : {}) };
  });
  return {
    others: Object.fromEntries(parsed.map(({ hunter, state }) => [hunter, ownPartOf(state)])),
    faults: parsed.flatMap(({ hunter, faults }) => faults.map((fault) => `${hunter}.${fault}`)),
  };
}
