import { expand } from '../../interaction-models/expand';

/** The phrases of a list of patterns, written with commas between them. */
export function phrases(list: string): string[] {
  return list.split(/,\s*/).flatMap(expand);
}

/** The same for each list of a table. */
export function phraseTable(table: Readonly<Record<string, string>>): Record<string, string[]> {
  return Object.fromEntries(Object.entries(table).map(([key, list]) => [key, phrases(list)]));
}
