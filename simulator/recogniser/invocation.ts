import type { LanguagePack } from './pack';
import { phraseFinder, tokensOf } from './words';

/** Gives what a sentence asks of the named skill: '' to open it, or null if it names no skill. */
export function createInvocation(
  invocationName: string,
  pack: LanguagePack,
): (text: string) => string | null {
  const before = phraseFinder({ '': [...pack.invocation.before, ','] }, tokensOf);
  const name = phraseFinder({ '': [invocationName] }, tokensOf);
  const after = phraseFinder({ '': [...pack.invocation.after, ','] }, tokensOf);

  return (text) => {
    const tokens = tokensOf(text);
    const past = (find: typeof before, at: number): number => {
      const length = name(tokens, at).length > 0 ? undefined : find(tokens, at)[0]?.phrase.length;
      return length === undefined ? at : past(find, at + length);
    };
    const start = past(before, 0);
    const [named] = name(tokens, start);
    if (!named) return null;
    return tokens.slice(past(after, start + named.phrase.length)).join(' ');
  };
}
