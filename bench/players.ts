import { isDeepStrictEqual } from 'node:util';
import { createDice, type Dice } from '../lambda/games/random';
import type { Hunt } from '../lambda/games/wumpus/state';
import type { Device } from '../simulator/device';
import { type Container, startContainer } from '../test/support/built-lambda';
import { createEcho, huntOn, safeExits } from '../test/support/cheating-player';
import { startDynalite } from '../test/support/dynalite';
import type { Figure } from './figure';

const PLAYERS = 1000;
const ROUNDS = 5;
const CONTAINERS = 2;
const AT_ONCE = 16;

interface Player {
  readonly echo: Device;
  /** The game as this player last heard it. */
  hunt: Hunt;
  fate: 'kept' | 'crossed' | 'lost';
}

/** Gives everyone a go, in a fresh order, with several requests in flight at any moment. */
async function interleave<T>(dice: Dice, all: T[], go: (one: T) => Promise<void>): Promise<void> {
  const queue = dice.shuffle(all).values();
  const work = async (): Promise<void> => {
    for (const one of queue) await go(one);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** Safe moves leave the secret alone, and its 32 bits of luck tell one deal from another. */
function judge(player: Player, everyone: readonly Player[], isRight: boolean): void {
  const hunt = huntOn(player.echo);
  if (!isRight && player.fate === 'kept') {
    const owner = everyone.find((other) => isDeepStrictEqual(other.hunt.secret, hunt.secret));
    player.fate = owner && owner !== player ? 'crossed' : 'lost';
  }
  player.hunt = hunt;
}

async function move(dice: Dice, player: Player, everyone: readonly Player[]): Promise<void> {
  const choices = safeExits(player.hunt);
  if (choices.length === 0) return;
  const cave = dice.pick(choices);
  await player.echo.say(`move to ${cave}`);
  const { known, secret } = huntOn(player.echo);
  const hasMoved = known.cave === cave && known.turns === player.hunt.known.turns + 1;
  judge(player, everyone, hasMoved && isDeepStrictEqual(secret, player.hunt.secret));
}

/** A new session has no attributes, so the game can only come from the table. */
async function comeBack(player: Player, everyone: readonly Player[]): Promise<void> {
  await player.echo.hangUp('EXCEEDED_MAX_REPROMPTS');
  await player.echo.launch();
  judge(player, everyone, isDeepStrictEqual(huntOn(player.echo), player.hunt));
}

async function play(containers: readonly Container[]): Promise<Player[]> {
  const dice = createDice(1);
  const players: Player[] = [];
  const userIds = Array.from({ length: PLAYERS }, (_, n) => `amzn1.ask.account.${n}`);
  await interleave(dice, userIds, async (userId) => {
    const echo = createEcho({ userId, handler: (event) => dice.pick(containers).handler(event) });
    await echo.launch();
    players.push({ echo, hunt: huntOn(echo), fate: 'kept' });
  });
  for (let round = 0; round < ROUNDS; round++) {
    await interleave(dice, players, async (player) => {
      if (dice.below(3) === 0) await comeBack(player, players);
      await move(dice, player, players);
    });
  }
  await interleave(dice, players, (player) => comeBack(player, players));
  return players;
}

export async function measure(): Promise<Figure[]> {
  const dynamo = await startDynalite();
  const containers = Array.from({ length: CONTAINERS }, () => startContainer(dynamo.env));
  try {
    const players = await play(containers);
    const count = (fate: Player['fate']): number =>
      players.filter((player) => player.fate === fate).length;
    const inspections = await Promise.all(containers.map((container) => container.inspect()));
    const peak = Math.max(...inspections.map(({ peakMegabytes }) => peakMegabytes));
    return [
      {
        name: `${PLAYERS} interleaved players through dynalite`,
        value: `${count('crossed')} crossed, ${count('lost')} lost`,
        target: { text: 'no crossed or lost game', met: count('kept') === PLAYERS },
      },
      { name: 'Peak memory of a process that served them', value: `${peak.toFixed(0)} MB` },
    ];
  } finally {
    await Promise.all(containers.map((container) => container.stop()));
    await dynamo.stop();
  }
}
