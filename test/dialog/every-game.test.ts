import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_NAMES } from '../../lambda/dialog/state';
import { PHASES } from '../support/phases';

test('every game has phases in test/support/phases.ts', async () => {
  const played = new Set();
  for (const [reach] of Object.values(PHASES)) played.add((await reach()).attributes.playing);
  expect(GAME_NAMES.filter((name) => !played.has(name))).toEqual([]);
});

test('every game has a transcript in test/transcripts', () => {
  const files = readdirSync(join(__dirname, '../transcripts'));
  const hasOne = (name) => files.some((file) => file.startsWith(`${name}-`));
  expect(GAME_NAMES.filter((name) => !hasOne(name))).toEqual([]);
});
