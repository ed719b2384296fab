import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, posix, resolve, win32 } from 'node:path';
import { isSameJson } from '../lambda/dialog/json';
import { MOST_BYTES } from '../lambda/storage/limits';
import { ConflictError, follows } from '../lambda/storage/store';
import type { Json, Revisioned, Store } from '../lambda/storage/store';
import { whileLocked } from './file-lock';
import { recordIn, textOf } from './save-text';

/** What the store adds to the save file's name for a record set aside, or one being written. */
const DAMAGED = /^\.damaged-\d+$/;
const TEMPORARY = /^\.[\da-f-]{36}\.tmp$/;
const MOST_LINKS = 40;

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

/** One player's record, whatever the id, as a JSON file that terminals can share. */
export function createFileStore(given: string): Store {
  const notePath = (): string => `${targetOf(given)}.erased`;
  return {
    // A save appears whole or not at all, so reading needs no lock.
    read: () => Promise.resolve(given).then(read),

    async write(_id, record, signal): Promise<void> {
      await replace(targetOf(given), record, signal, (stored) => follows(record, stored));
    },

    erase: () => Promise.resolve(given).then(erase),

    async repair(_id, damaged, record, signal): Promise<string> {
      const path = targetOf(given);
      let number = 1;
      const copy = (): string => `${path}.damaged-${number}`;
      await replace(path, record, signal, (stored) => {
        if (Object.keys(stored).length === 0 || !isSameJson(stored, damaged)) return false;
        while (fs.existsSync(copy())) number++;
        fs.copyFileSync(path, copy());
        return true;
      });
      return copy();
    },

    async noteErasure(_id, erasure): Promise<void> {
      await writeToDisk(notePath(), textOf(erasure));
    },

    lastErasure: async () => {
      const note = await Promise.resolve(notePath()).then(read);
      return Object.keys(note).length > 0 ? note : null;
    },
  };
}

/** Where a symbolic link leads, even if nothing is there yet. */
function targetOf(given: string): string {
  let path = given;
  for (let links = 0; links < MOST_LINKS; links++) {
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
    path = resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path));
  }
  throw new Error(`${given} is a link that leads in a circle.`);
}

/** It reads no further than it takes to see that the file is too big. */
function read(path: string): Json {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return {};
  if (!stats.isFile()) throw new Error(`${path} is not a file.`);
  const file = fs.openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(Math.min(fs.fstatSync(file).size, MOST_BYTES + 1));
    return recordIn(bytes.subarray(0, fs.readSync(file, bytes)));
  } finally {
    fs.closeSync(file);
  }
}

/**
 * It takes no lock, since a full disk has no room for one. A write that is under way either loses
 * its temporary file, or lands before the file is removed for the second time.
 */
function erase(given: string): void {
  const path = targetOf(given);
  if (!fs.existsSync(dirname(path))) return;
  remove([path]);
  remove([...companionsOf(path, TEMPORARY), path]);
  remove([path, given].flatMap((each) => companionsOf(each, DAMAGED)));
}

/** Puts `record` in the file's place in one step, if `approves` what is there, under the lock. */
async function replace(
  path: string,
  record: Revisioned,
  signal: AbortSignal,
  approves: (stored: Json) => boolean,
): Promise<void> {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    await writeToDisk(temporary, textOf(record));
    await whileLocked(path, signal, () => {
      // The file is gone if another terminal has saved, or deleted the player's data, meanwhile.
      if (!fs.existsSync(temporary) || !approves(read(path))) throw new ConflictError();
      // Any other such file was left by a kill, or is about to be refused.
      remove(
        companionsOf(path, TEMPORARY).filter((other) => basename(other) !== basename(temporary)),
      );
      fs.renameSync(temporary, path);
    });
  } finally {
    await rm(temporary, { force: true });
  }
}

async function writeToDisk(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const file = await open(path, 'w', 0o600);
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

function remove(paths: readonly string[]): void {
  for (const path of paths) fs.rmSync(path, { force: true });
}

function companionsOf(path: string, suffix: RegExp): string[] {
  const name = basename(path);
  return fs
    .readdirSync(dirname(path))
    .filter((other) => other.startsWith(name) && suffix.test(other.slice(name.length)))
    .map((other) => join(dirname(path), other));
}
