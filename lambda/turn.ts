import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Calendar } from './alexa/calendar';
import { render } from './alexa/response';
import { isExact } from './dialog/input';
import type { Input } from './dialog/input';
import { inputThatApplies, respond } from './dialog/respond';
import type { Language } from './languages/language';
import type { StorageRequest } from './storage/connection';
import { parsers } from './storage/parsers';
import { transact } from './storage/transaction';

export interface RequestContext {
  readonly envelope: RequestEnvelope;
  readonly storage: StorageRequest;
  readonly language: Language;
  /** Gives the request's nth seed, the same however often the turn is played. */
  readonly seedAt: (index: number) => number;
  readonly seeded: boolean;
  readonly calendar: Calendar;
}

/** One turn. `transact` loads, the function given to it responds and renders, and it then saves. */
export async function takeTurn(
  { envelope, storage, language, seedAt, seeded, calendar }: RequestContext,
  input: Input,
): Promise<Required<Pick<ResponseEnvelope, 'response' | 'sessionAttributes'>>> {
  const [{ said, responseWith }, attributes] = await transact(storage, async (loaded) => {
    const { continuity, notices, earlierSsml, ...saved } = loaded;
    let seedsTaken = 0;
    const scene = {
      ...saved,
      ...(await calendar(saved.state, inputThatApplies(input, continuity))),
      newSeed: () => seedAt(seedsTaken++),
      seeded,
      mishearings: isExact(input) ? null : language.mishearings,
      asState: (value: unknown) => parsers().asState(value),
    };
    const turn = respond(scene, input, continuity, notices);
    const lastSaid =
      continuity === 'unbroken'
        ? (await import('./alexa/repeat')).lastSaidIn(envelope.session?.attributes)
        : null;
    return { turn, ...(await render(envelope.context, language, turn, lastSaid, earlierSsml)) };
  });
  const sessionAttributes = { ...attributes, said };
  return { response: responseWith(sessionAttributes), sessionAttributes };
}
