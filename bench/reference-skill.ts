import { SkillBuilders } from 'ask-sdk-core';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';

// The least that a skill can do with a request: say one thing, and hand the session back.

const skill = SkillBuilders.custom()
  .addRequestHandlers({
    canHandle: () => true,
    handle: ({ responseBuilder }) =>
      responseBuilder
        .speak('You are in cave 1. Tunnels lead to 2, 5 and 8. Move or shoot?')
        .reprompt('Move or shoot?')
        .getResponse(),
  })
  .create();

export const handler = (event: RequestEnvelope): Promise<ResponseEnvelope> => skill.invoke(event);
