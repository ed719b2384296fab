import { memoryFixture } from '../support/store-fixtures';
import { checkModel } from '../support/store-model';

test('the record holds each ending since the last erasure exactly once', () =>
  checkModel(memoryFixture, 0, 4));
