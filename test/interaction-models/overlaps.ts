import { PACK } from '../../simulator/languages/en/pack';
import { readGrammar } from '../../simulator/recogniser/samples';
import { createReader, isNumber, NUMBER_SLOT } from '../../simulator/recogniser/words';

const newState = () => ({ next: new Map(), intents: new Set() });

function stateAfter(state, word) {
  if (!state.next.has(word)) state.next.set(word, [newState()]);
  return state.next.get(word)[0];
}

/** The samples as an automaton over words, in which a custom slot is each of its wordings. */
function automatonOf({ samples, wordings }) {
  const start = newState();
  const slots = [];
  for (const { intent, words } of samples) {
    let state = start;
    for (const word of words) {
      if (wordings.has(word) && !state.next.has(word)) slots.push([state, word]);
      state = stateAfter(state, word);
    }
    state.intents.add(intent);
  }
  for (const [before, type] of slots) {
    for (const { words } of wordings.get(type)) {
      words.reduce((state, word, at) => {
        const after = at === words.length - 1 ? stateAfter(before, type) : newState();
        state.next.set(word, [...(state.next.get(word) ?? []), after]);
        return after;
      }, before);
    }
  }
  return start;
}

/** An example of each way in which two intents match one utterance, whatever fills their slots. */
export function overlapsIn(model, pack = PACK) {
  const grammar = readGrammar(model.interactionModel.languageModel, pack, createReader(pack));
  const found = new Set();
  const seen = new Map();

  function walk(a, b, said) {
    if (seen.get(a)?.has(b)) return;
    seen.set(a, (seen.get(a) ?? new Set()).add(b));
    const intents = [...new Set([...a.intents, ...b.intents])].sort();
    if (a.intents.size > 0 && b.intents.size > 0 && intents.length > 1) {
      found.add(`${said.trim()}: ${intents.join(', ')}`);
    }
    // Each pair is also walked the other way round, so a number word need only meet a slot here.
    for (const [word, afterA] of a.next) {
      if (grammar.wordings.has(word)) continue;
      const slot = word !== NUMBER_SLOT && isNumber(word) ? b.next.get(NUMBER_SLOT) : undefined;
      for (const nextB of [...(b.next.get(word) ?? []), ...(slot ?? [])]) {
        for (const nextA of afterA) {
          walk(nextA, nextB, `${said} ${word}`);
          walk(nextB, nextA, `${said} ${word}`);
        }
      }
    }
  }

  const start = automatonOf(grammar);
  walk(start, start, '');
  return [...found];
}
