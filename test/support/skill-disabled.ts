import type { RequestEnvelope } from 'ask-sdk-model';

/** The event that Alexa sends when the user who made `earlier` disables the skill. */
export function disabling(earlier: RequestEnvelope): RequestEnvelope {
  const { application, user, apiEndpoint } = earlier.context.System;
  return {
    version: '1.0',
    context: { System: { application, user, apiEndpoint } },
    request: {
      type: 'AlexaSkillEvent.SkillDisabled',
      requestId: 'alexa.skill.event.disabled',
      timestamp: earlier.request.timestamp,
      body: { userInformationPersistenceStatus: 'NOT_PERSISTED' },
    },
  } as RequestEnvelope;
}
