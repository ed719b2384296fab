import type { Input } from '../dialog/input';
import { valueAt } from '../dialog/json';
import type { Language } from '../languages/language';

/** What the player did, or null for a request that no player is waiting on. */
export async function inputOf(request: unknown, language: Language): Promise<Input | null> {
  // A launch has nothing to parse, and starts faster without the schemas.
  if (valueAt(request, ['type']) === 'LaunchRequest') return { kind: 'launch' };
  return (await import('./said')).spokenOrTouched(request, language);
}
