import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { mkdir, open, readFile, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, posix, win32 } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ConflictError, type Revisioned, type Store } from '../lambda/storage/store';
import { whileLocked } from './file-lock';

/** What the store adds to the save file's name for a record set aside, or one being written. */
const COMPANION_SUFFIX = /^\.(damaged-\d+|[\da-f-]{36}\.tmp)$/;

/** save.json, in the place where this system keeps a user's application data. */
export function defaultSavePath(
  platform = process.platform,
  env = process.env,
  home = homedir(),
): string {
  const path = platform === 'win32' ? win32 : posix;
  const chosen = [env.XDG_DATA_HOME, platform === 'win32' ? env.LOCALAPPDATA : undefined].find(
    // The XDG specification says to ignore a relative path.
    (directory) => directory !== undefined && path.isAbsolute(directory),
  );
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    win32: 'AppData/Local',
    darwin: 'Library/Application Support',
  };
  const directory = chosen ?? path.join(home, usual[platform] ?? '.local/share');
  return path.join(directory, 'hunt-the-wumpus', 'save.json');
}

/** One player's record, whoever the envelope names, as a JSON file that terminals can share. */
export function createFileStore(path: string): Store {
  return {
    // A save appears whole or not at all, so reading needs no lock.
    async getAttributes(): Promise<Record<string, unknown>> {
      return recordIn(await readFile(path).catch(ignoreMissing));
    },

    async saveAttributes(_envelope: unknown, record: Revisioned): Promise<void> {
      const draft = `${path}.${randomUUID()}.tmp`;
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      try {
        await writeToDisk(draft, `${JSON.stringify(record, null, 2)}\n`);
        await whileLocked(path, () => {
          // The draft is gone if another terminal has deleted the player's data meanwhile.
          if (!follows(record, readNow(path)) || !existsSync(draft)) {
            throw new ConflictError('The saved game has changed since it was read.');
          }
          renameSync(draft, path);
        });
      } finally {
        await rm(draft, { force: true });
      }
    },

    async deleteAttributes(): Promise<void> {
      await whileLocked(path, () => {
        for (const file of [...companionsOf(path), path]) rmSync(file, { force: true });
      }).catch(ignoreMissing);
    },

    async setAside(_envelope, damaged): Promise<void> {
      const moved = await whileLocked(path, () => {
        if (!isDeepStrictEqual(readNow(path), damaged)) return false;
        let number = 1;
        while (existsSync(`${path}.damaged-${number}`)) number++;
        renameSync(path, `${path}.damaged-${number}`);
        return true;
      }).catch(ignoreMissing);
      if (!moved) throw new ConflictError('The damaged record is no longer the one stored.');
    },
  };
}

function follows(record: Revisioned, stored: Record<string, unknown>): boolean {
  if (record.replaces === null) return Object.keys(stored).length === 0;
  return Number(stored.version) <= record.version && stored.revision === record.replaces;
}

function readNow(path: string): Record<string, unknown> {
  return recordIn(existsSync(path) ? readFileSync(path) : undefined);
}

function recordIn(file: Buffer | undefined): Record<string, unknown> {
  if (file === undefined) return {};
  const value = parse(file);
  const isRecord =
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    Object.keys(value).length > 0;
  return isRecord ? (value as Record<string, unknown>) : { unreadable: true };
}

/** Takes the encodings that editors save in. The decoder drops the byte order mark. */
function parse(file: Buffer): unknown {
  const encodings: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
  const text = new TextDecoder(encodings[file.toString('hex', 0, 2)] ?? 'utf-8').decode(file);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function writeToDisk(path: string, text: string): Promise<void> {
  const file = await open(path, 'wx', 0o600);
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

function companionsOf(path: string): string[] {
  const name = basename(path);
  return readdirSync(dirname(path))
    .filter((other) => other.startsWith(name) && COMPANION_SUFFIX.test(other.slice(name.length)))
    .map((other) => join(dirname(path), other));
}

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
