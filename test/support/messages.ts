import { languageOf, TRANSLATIONS } from '../languages/profiles';
import { translationFaults } from '../languages/wording';
import { idOf } from './watch-messages';

/** Every message must have been heard in English, and is then tried in each other language. */
export function messageFaults(lines) {
  const reached = new Set(lines.map(({ id }) => id));
  const unreached = Object.entries(languageOf('en-US').messages)
    .flatMap(([namespace, load]) => Object.keys(load()).map((name) => idOf(namespace, name)))
    .filter((id) => !reached.has(id));
  return [
    ...unreached.map((id) => `No test reaches ${id}`),
    ...TRANSLATIONS.flatMap(([, locale]) =>
      lines.flatMap((line) => translationFaults(line, locale).slice(0, 1)),
    ),
  ];
}
