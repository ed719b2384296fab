import { join } from 'node:path';
import type { Locale } from '../../interaction-models/locales';
import type { LogEntry } from '../../lambda/alexa/log';
import type { Hunter } from '../../lambda/dialog/state';
import { exportDungeon } from '../../lambda/games/labyrinth/dungeon';
import { PRESETS } from '../../lambda/games/labyrinth/settings';
import { start } from '../../lambda/games/labyrinth/start';
import type { Settings } from '../../lambda/games/labyrinth/state';
import type { Device, Exchange } from '../device';
import { createLocalDevice, localStore, randomSeed } from '../local-skill';
import { serve } from '../../web/server';
import { openConsole, printable } from './console';
import type { Console } from './console';
import { askForSettings, explainProblem, settingsFromFlags, slotsFor } from './dungeon-settings';
import type { SettingFlags } from './dungeon-settings';
import { play } from './play';
import { terminalWords } from './words';

export interface Flags {
  readonly seed?: number;
  readonly locale: Locale;
  readonly save: boolean;
  readonly json?: boolean;
  readonly hunter?: Hunter;
}

function deviceFor(flags: Flags): Device {
  const reported = new Set<string>();
  const log = ({ error, stack }: LogEntry): void => {
    if (!reported.has(error)) console.error(stack ?? `wumpus: ${printable(error)}`);
    reported.add(error);
  };
  return createLocalDevice({ ...flags, log });
}

async function playInTerminal(
  flags: Flags,
  open: (device: Device, terminal: Console) => Promise<Exchange | null>,
): Promise<void> {
  const json = flags.json ?? false;
  const device = deviceFor(flags);
  const terminal = openConsole(json, (start) => device.complete(start));
  try {
    if (flags.hunter) await device.send('HunterIntent', { hunter: flags.hunter });
    const opening = await open(device, terminal);
    if (opening) await play(device, opening, terminal, json);
  } finally {
    terminal.close();
  }
}

export function openSkill(flags: Flags): Promise<void> {
  const { hunter, ...rest } = flags;
  return playInTerminal(rest, (device) =>
    hunter ? device.send('HunterIntent', { hunter }) : device.launch(),
  );
}

export function openContest(flags: Flags): Promise<void> {
  return playInTerminal(flags, (device) => device.send('ContestIntent'));
}

export function openExpedition(flags: Flags): Promise<void> {
  return playInTerminal(flags, (device) => device.send('ExpeditionIntent'));
}

function printDungeon(settings: Settings, seed: number): void {
  const started = start(settings, seed);
  if ('problem' in started) throw new Error(explainProblem(started.problem));
  console.log(JSON.stringify(exportDungeon(started.labyrinth)));
}

export async function openLabyrinth(
  flags: Flags & SettingFlags & { readonly export?: boolean },
): Promise<void> {
  const given = settingsFromFlags(flags);
  if (flags.export) return printDungeon(given ?? PRESETS.small, flags.seed ?? randomSeed());
  return playInTerminal(flags, async (device, terminal) => {
    if (given === null && !terminal.interactive) return device.send('LabyrinthIntent');
    const settings = given ?? (await askForSettings(terminal, flags.locale));
    return settings && device.send('LabyrinthIntent', slotsFor(settings));
  });
}

/** Without `--locale`, the page opens in the browser's language. */
export async function openWeb(
  flags: Flags & { readonly port: number },
  isLocaleGiven: boolean,
): Promise<void> {
  const { port, locale } = flags;
  const assets = join(__dirname, '..', 'web');
  const server = await serve({
    device: deviceFor(flags),
    store: localStore(flags),
    locale: isLocaleGiven ? locale : undefined,
    hunter: flags.hunter,
    port,
    assets,
  });
  console.log(terminalWords(locale).playAt(server.url));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
}
