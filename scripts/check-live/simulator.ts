import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Locale } from '../../lambda/languages/locales';
import { parseSession } from '../../lambda/storage/session';
import type { SessionAttributes } from '../../lambda/storage/session';
import { finished, STAGE } from './amazon';
import { Failure } from './report';
import type { Skill } from './skill';

/** One turn, as Amazon's simulator reports it. */
export interface Played extends SessionAttributes {
  /** The intent that Alexa sent, or the type of any other request. */
  readonly heard: string;
  readonly speech: string;
  readonly isOpen: boolean;
}

const MINUTES = 2;
export const SEE_THE_LOG = "The function's log says why: see docs/going-live.md.";

export async function simulate(
  { amazon, id }: Skill,
  locale: Locale,
  content: string,
  isOpening = false,
): Promise<Played> {
  const { id: job = '' } = await amazon.simulateSkillV2(id, STAGE, {
    input: { content },
    device: { locale },
    session: { mode: isOpening ? 'FORCE_NEW_SESSION' : 'DEFAULT' },
  });
  const { status, result } = await finished('the simulator', MINUTES, () =>
    amazon.getSkillSimulationV2(id, STAGE, job),
  );
  const speech = (result?.alexaExecutionInfo?.alexaResponses ?? [])
    .map((each) => each.content?.caption)
    .join(' ');
  // A new session may first end the last one, which is an invocation too.
  const [turn] = (result?.skillExecutionInfo?.invocations ?? []).flatMap((each) => {
    const request = (each.invocationRequest?.body as Partial<RequestEnvelope> | undefined)?.request;
    const reply = each.invocationResponse?.body as Partial<ResponseEnvelope> | undefined;
    return request && request.type !== 'SessionEndedRequest' ? [{ request, reply }] : [];
  });
  const why = result?.error?.message ?? `Alexa said "${speech}"`;
  if (turn === undefined) {
    throw new Failure(
      `"${content}" didn't reach the skill. ${why}`,
      isOpening
        ? "Set the console's Test tab to Development, and disable any other skill of this name."
        : 'Alexa may keep these words for herself. Try them in the console, and suggest others.',
    );
  }
  const { request, reply } = turn;
  if (status !== 'SUCCESSFUL' || !reply?.response) {
    throw new Failure(`The skill's reply to "${content}" failed. ${why}`, SEE_THE_LOG);
  }
  const session = parseSession(reply.sessionAttributes);
  if (typeof session === 'string') {
    throw new Failure(
      `The reply to "${content}" holds no game that this checkout can read. ${why}`,
      `Deploy this checkout. If you have, there was an exception. ${SEE_THE_LOG}`,
    );
  }
  const heard = request.type === 'IntentRequest' ? request.intent.name : request.type;
  return { ...session, heard, speech, isOpen: reply.response.shouldEndSession === false };
}
