import { english } from '../../lambda/languages/en';

/** Calls `note(id, facts, wording)` for every English message that is worded from now on. */
export function watchMessages(note) {
  const { messages } = english;
  for (const [id, message] of Object.entries(messages)) {
    messages[id] = (...facts) => note(id, facts, message(...facts));
  }
}
