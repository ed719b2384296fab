import { start } from '../lambda/games/expedition/descent';
import type { AttributeValue } from '../lambda/storage/dynamo/values';
import type { Device } from '../simulator/device';
import { startContainer } from '../test/support/built-lambda';
import { createEcho, huntOn, safeExits } from '../test/support/cheating-player';
import { startDynalite } from '../test/support/dynalite';
import { startDynamoProxy } from '../test/support/dynamo-proxy';
import { type Figure, percentile } from './figure';

const BYTES_A_UNIT = 1024;
/** A depth of the expedition with as many caves as any. */
const DEEP = 9;
/** More than a record remembers, so that its list of them is full. */
const SESSIONS = 20;
/** Alexa's user ids are about this long, and the key counts towards an item's size. */
const USER_ID = 'amzn1.ask.account.'.padEnd(225, 'A');

const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);

/** By DynamoDB's rules for the size of an item. */
function sizeOf({ S, N, L, M }: AttributeValue): number {
  if (S !== undefined) return Buffer.byteLength(S);
  if (N !== undefined)
    return 1 + Math.ceil(N.replace(/\D/g, '').replace(/^0+|0+$/g, '').length / 2);
  if (L) return 3 + sum(L.map((value) => 1 + sizeOf(value)));
  return M ? 3 + Object.keys(M).length + fieldsSize(M) : 1;
}

function fieldsSize(fields: Readonly<Record<string, AttributeValue>>): number {
  return sum(Object.entries(fields).map(([name, value]) => name.length + sizeOf(value)));
}

async function moveInEachSession(echo: Device): Promise<void> {
  for (let session = 0; session < SESSIONS; session++) {
    await echo.launch();
    const [cave] = safeExits(huntOn(echo));
    if (cave === undefined) await echo.send('AMAZON.StartOverIntent');
    else await echo.send('MoveIntent', { cave: String(cave) });
  }
}

/** A dungeon takes up as much room when it is new as it ever will. */
async function fillEveryGame(echo: Device): Promise<void> {
  await echo.send('LabyrinthIntent', { rows: '30', cols: '30', beholders: '3' });
  await echo.send('ExpeditionIntent');
  Object.assign(echo.attributes() ?? {}, { expedition: start(DEEP, 1) });
  await echo.send('HuntIntent');
  await moveInEachSession(echo);
}

function figure(name: string, bytes: number): Figure {
  return { name, value: `${Math.ceil(bytes / BYTES_A_UNIT)} write units (${bytes} bytes)` };
}

export async function measure(): Promise<Figure[]> {
  const dynamo = await startDynalite();
  const proxy = await startDynamoProxy(dynamo.endpoint);
  const lambda = startContainer({ ...dynamo.env, AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint });
  const sizesWritten = (): number[] =>
    proxy.calls
      .splice(0)
      .filter(({ action }) => action === 'PutItem')
      .map(({ input }) => fieldsSize(input.Item as Record<string, AttributeValue>));
  try {
    const echo = createEcho({ ...lambda, userId: USER_ID });
    await moveInEachSession(echo);
    const typical = percentile(sizesWritten(), 0.5);
    await fillEveryGame(echo);
    return [
      figure('A typical turn, by a player of the hunt alone', typical),
      figure('The largest turn, with every game and a 30×30 dungeon', Math.max(...sizesWritten())),
    ];
  } finally {
    await lambda.stop();
    await Promise.all([proxy.stop(), dynamo.stop()]);
  }
}
