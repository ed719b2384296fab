import { MOST_BYTES } from '../../../lambda/storage/limits';
import { interpret } from '../../../lambda/storage/stored';
import { recordIn } from '../../../simulator/save-text';
import type { PageWords } from '../../words';
import type { BrowserSave } from '../host';
import type { BrowserStore } from './browser-store';

/** The skill names a fault in English, for its log. This finds the place in it. */
function causeOf(fault: string, words: PageWords['saveFile']): string {
  const [, line, column] = /at line (\d+), column (\d+)$/.exec(fault) ?? [];
  if (line && column) return words.brokenAt(line, column);
  const [, wrong, right] = /(".*") should be (\w+)$/.exec(fault) ?? [];
  if (wrong && right) return words.misspelt(wrong, right);
  if (fault.endsWith(' bytes')) return words.tooLarge(MOST_BYTES);
  return fault.startsWith('the file ')
    ? words.notASave
    : words.wrongPart(fault.split(' ')[0] ?? '');
}

export function browserSave(store: BrowserStore): BrowserSave {
  return {
    trouble: () => store.trouble(),
    export: () => store.text(),

    // A damaged file is refused whole: the skill could mend it, but only by losing part of it.
    async import(file, { page: { saveFile: words } }) {
      // One byte over the limit is enough to refuse it by.
      const record = recordIn(new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()));
      const stored = interpret(record);
      if (stored.kind === 'newer') return { problem: words.newer(file.name) };
      const [fault] = stored.kind === 'record' ? stored.faults : [];
      if (fault !== undefined) return { problem: words.damaged(file.name, causeOf(fault, words)) };
      // Under a new name and with no history, it can't pass for a write by a tab that is still open.
      const revision = `imported-${Date.now().toString(36)}`;
      const history = { revision, replaces: null, created: null, writers: [], last: null };
      return { replace: () => store.overwrite({ ...record, ...history }) };
    },
  };
}
