import { english } from '../../lambda/languages/en';

export const idOf = (namespace, name) => (namespace === 'common' ? name : `${namespace}.${name}`);

/** Calls `note(id, facts, wording)` for every English message that is worded from now on. */
export function watchMessages(note) {
  for (const [namespace, load] of Object.entries(english.messages)) {
    // Only once a test needs it, as loading a namespace takes time in every test file.
    english.messages[namespace] = () => {
      const catalogue = load();
      for (const [name, message] of Object.entries(catalogue)) {
        catalogue[name] = (...facts) => note(idOf(namespace, name), facts, message(...facts));
      }
      english.messages[namespace] = () => catalogue;
      return catalogue;
    };
  }
}
