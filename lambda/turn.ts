import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Calendar } from './alexa/calendar';
import { render } from './alexa/response';
import { isExact, intentOf } from './dialog/input';
import type { Input } from './dialog/input';
import { inputThatApplies, respond } from './dialog/respond';
import type { Turn } from './dialog/respond';
import type { Scene } from './dialog/scene';
import type { Language } from './languages/language';
import type { StorageRequest } from './storage/connection';
import { parsers } from './storage/parsers';
import type { Standings } from './storage/standings';
import { transact } from './storage/transaction';
import type { Loaded } from './storage/transaction';

export interface RequestContext {
  readonly envelope: RequestEnvelope;
  readonly storage: StorageRequest;
  readonly language: Language;
  /** Gives the request's nth seed, the same however often the turn is played. */
  readonly seedAt: (index: number) => number;
  readonly seeded: boolean;
  readonly calendar: Calendar;
  readonly onPlayed?: (turn: Turn, loaded: Loaded, input: Input) => void;
}

type Played = { turn: Turn; loaded: Loaded } & Awaited<ReturnType<typeof render>>;

async function respondAndRender(
  { envelope, language, seedAt, seeded, calendar }: RequestContext,
  input: Input,
  loaded: Loaded,
  tally: Scene['tally'],
): Promise<Played> {
  const { continuity, notices, earlierSsml, ...saved } = loaded;
  let seedsTaken = 0;
  const scene = {
    ...saved,
    ...(await calendar(saved.state, inputThatApplies(input, continuity))),
    newSeed: () => seedAt(seedsTaken++),
    seeded,
    tally,
    mishearings: isExact(input) ? null : language.mishearings,
    asState: (value: unknown) => parsers().asState(value),
  };
  const turn = respond(scene, input, continuity, notices);
  const lastSaid =
    continuity === 'unbroken'
      ? (await import('./alexa/repeat')).lastSaidIn(envelope.session?.attributes)
      : null;
  return {
    turn,
    loaded,
    ...(await render(envelope.context, language, turn, lastSaid, earlierSsml)),
  };
}

/**
 * One turn. `transact` loads, has the turn played and rendered, and saves. A reply that quotes the
 * standings is worded again once they have been read, so that the save never waits for them.
 */
export async function takeTurn(
  context: RequestContext,
  input: Input,
): Promise<Required<Pick<ResponseEnvelope, 'response' | 'sessionAttributes'>>> {
  const { storage } = context;
  const tallies = storage.store?.tallies;
  let standings: Promise<Standings> | undefined;
  const open = (day: number | undefined): void => {
    if (!tallies || day === undefined) return;
    standings ??= import('./storage/standings').then(({ openStandings }) =>
      openStandings(tallies, day, storage.report),
    );
  };

  const [played, attributes, written] = await transact(storage, async (loaded) => {
    const played = await respondAndRender(context, input, loaded, tallies ? 'unread' : 'none');
    open(played.turn.tallyDay);
    return played;
  });
  open(written && Math.max(...written.map((score) => score?.day ?? -Infinity)));
  const isAsked = intentOf(input) === 'StandingsIntent';
  const tally = await (await standings)?.settle(written, isAsked);
  const { said, responseWith } =
    tally && played.turn.tallyDay !== undefined
      ? await respondAndRender(context, input, played.loaded, tally)
      : played;
  const sessionAttributes = { ...attributes, said };
  const response = responseWith(sessionAttributes);
  context.onPlayed?.(played.turn, played.loaded, input);
  return { response, sessionAttributes };
}
