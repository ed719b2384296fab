import { readFileSync, writeFileSync } from 'node:fs';
import { belowDepth } from './expedition';
import { createPlayer } from './player';

/** Says a transcript's "> " lines to a game with its seed, and writes down what comes back. */
export async function replay(transcript, options = {}) {
  const [heading, ...lines] = transcript.split('\n');
  const [, seed, above, home = 0] =
    /^# seed (\d+)(?:, below depth (\d+))?(?:, with (\d+) home)?/.exec(heading);
  const player = above
    ? await belowDepth(Number(above), Number(seed), Number(home))
    : createPlayer({ seed: Number(seed), ...options });
  const played = [heading];
  for (const line of lines.filter((each) => each.startsWith('> '))) {
    played.push('', line, await player.say(line.slice(2)));
  }
  return { player, played: `${played.join('\n')}\n` };
}

export async function expectAsRecorded(path, options) {
  const { player, played } = await replay(readFileSync(path, 'utf8'), options);
  if (process.env.RECORD_TRANSCRIPTS) writeFileSync(path, played);
  expect(played).toBe(readFileSync(path, 'utf8'));
  return player;
}
