import { INTENT_NAMES, INTENTS } from '../lambda/dialog/intents';
import { LOCALES } from '../lambda/languages/locales';
import { MAX_TEXT_LENGTH } from './protocol';
import type { Play } from './protocol';
import { Refusal } from './refusal';
import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';

const MAX_BODY_BYTES = 4096;

/** The Host check stops a site that points its own name at 127.0.0.1; Origin stops the rest. */
export function refuseStrangers({ headers, socket }: IncomingMessage): void {
  const ownHosts = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(`http://${name}:${socket.localPort}`).host,
  );
  const host = headers.host?.toLowerCase() ?? '';
  if (!ownHosts.includes(host)) {
    throw new Refusal(403, `The Host must be ${ownHosts.join(' or ')}.`);
  }
  if (headers.origin !== undefined && headers.origin !== `http://${host}`) {
    throw new Refusal(403, "Only the game's own page may call this server.");
  }
}

function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new Refusal(413, `A request may hold ${MAX_BODY_BYTES} bytes at most.`));
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BODY_BYTES) refuse();
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString('utf8')));
    request.on('error', reject);
  });
}

const text = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('There is nothing to say.'),
  v.maxLength(MAX_TEXT_LENGTH, `Say ${MAX_TEXT_LENGTH} characters at most.`),
);

const playSchema = v.pipe(
  v.string(),
  v.parseJson(undefined, 'The body is not JSON.'),
  v.object({
    seen: v.string(),
    action: v.variant('kind', [
      v.object({ kind: v.picklist(['launch', 'say', 'type']), text }),
      v.object({ kind: v.literal('switch-locale'), text, locale: v.picklist(LOCALES) }),
      v.pipe(
        v.object({
          kind: v.literal('send'),
          text,
          intent: v.picklist(INTENT_NAMES, 'There is no such intent.'),
          slots: v.record(v.string(), text),
        }),
        v.check(
          ({ intent, slots }) =>
            Object.keys(slots).every((slot) => Object.hasOwn(INTENTS[intent].slots, slot)),
          'That intent has no such slot.',
        ),
      ),
    ]),
  }),
);

export async function readPlay(request: IncomingMessage): Promise<Play> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Refusal(415, 'The Content-Type must be application/json.');
  }
  const parsed = v.safeParse(playSchema, await readBody(request), { abortEarly: true });
  if (!parsed.success) throw new Refusal(400, parsed.issues[0].message);
  return parsed.output;
}
