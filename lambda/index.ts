import { writeSync } from 'node:fs';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Handler } from 'aws-lambda';
import { metricLine } from './alexa/metrics';
import { createHandler } from './skill';
import type { SkillOptions } from './skill';
import type { Store } from './storage/store';

let skill: Promise<ReturnType<typeof createHandler>> | undefined;

/** Async and with no callback parameter, since Lambda's nodejs24.x rejects a handler with one. */
export const handler = (async (event: RequestEnvelope): Promise<ResponseEnvelope> => {
  skill ??= createSkill();
  return (await skill)(event);
}) satisfies Handler<RequestEnvelope, ResponseEnvelope>;

async function createSkill(): Promise<ReturnType<typeof createHandler>> {
  const tableName = process.env.DYNAMODB_PERSISTENCE_TABLE_NAME;
  return createHandler({
    store: tableName ? await loadStore(tableName) : undefined,
    newSeed: () => Math.floor(Math.random() * 2 ** 32),
    timeZone: async (...asked) =>
      (await import('./alexa/device-time-zone.js')).deviceTimeZone(...asked),
    skillId: process.env.ALEXA_SKILL_ID || undefined,
    ...logsFor(process.env.AWS_LAMBDA_FUNCTION_NAME),
  });
}

/** Lambda's `console` puts a prefix on each line, and CloudWatch reads metrics only from bare JSON. */
function logsFor(functionName: string | undefined): Pick<SkillOptions, 'log' | 'logTurn'> {
  if (!functionName) return {};
  const writeTo =
    (file: number) =>
    (entry: Parameters<typeof metricLine>[0]): void => {
      try {
        writeSync(file, metricLine(entry, functionName));
      } catch {
        // A lost line must not cost the player a reply.
      }
    };
  return { logTurn: writeTo(1), log: writeTo(2) };
}

/** Node's HTTP and cryptography are slow to load, and are needed only with a table. */
async function loadStore(tableName: string): Promise<Store> {
  const { createDynamoStore } = await import('./storage/dynamo/store');
  return createDynamoStore(tableName, process.env);
}
