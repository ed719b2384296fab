import { startDynalite } from '../support/dynalite';
import { dynamoFixture, fileFixture, memoryFixture } from '../support/store-fixtures';
import { checkModel } from '../support/store-model';

const RUNS = Number(process.env.MODEL_RUNS ?? 10);

let dynalite;
beforeAll(async () => (dynalite = await startDynalite()));
afterAll(() => dynalite.stop());

test.each([
  ['the store in memory', memoryFixture, 20_000],
  ['the file', fileFixture, 0],
  ['DynamoDB', () => dynamoFixture(dynalite), 10_000],
])(
  'with %s, the record holds each ending since the last erasure exactly once',
  (_, openFixture, firstSeed) => checkModel(openFixture, firstSeed, RUNS),
  RUNS * 30_000,
);
