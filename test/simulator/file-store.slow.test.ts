import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import lockfile from 'proper-lockfile';
import { UNREADABLE } from '../../lambda/storage/limits';
import { createFileStore, defaultSavePath } from '../../simulator/file-store';
import { type Calls, callsFor, revision } from '../support/revisions';

const storeAt = (path: string) => callsFor(createFileStore(path), 'player');
const FIRST = revision('a', null, { count: 0, name: 'café' });
const FIRST_TEXT = `${JSON.stringify(FIRST, null, 2)}\n`;

let scratch: string;
let folder: string;
let path: string;
let store: Calls;

beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'wumpus-file-store-'));
  buildSync({
    entryPoints: [join(__dirname, 'file-store-writer.ts')],
    outfile: join(scratch, 'writer.js'),
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  });
});

afterAll(() => rmSync(scratch, { recursive: true }));

beforeEach(async () => {
  folder = join(mkdtempSync(join(scratch, 'home-')), 'not made', 'yet');
  path = join(folder, 'save.json');
  store = storeAt(path);
  await store.write(FIRST);
});

describe('the default path', () => {
  it.each<[NodeJS.Platform, NodeJS.ProcessEnv, string]>([
    ['linux', {}, '/home/p/.local/share'],
    ['linux', { XDG_DATA_HOME: '/data' }, '/data'],
    ['linux', { XDG_DATA_HOME: '' }, '/home/p/.local/share'],
    ['linux', { XDG_DATA_HOME: 'relative', LOCALAPPDATA: '/c' }, '/home/p/.local/share'],
    ['darwin', {}, '/home/p/Library/Application Support'],
    ['darwin', { XDG_DATA_HOME: '/data' }, '/data'],
  ])('on %s with %j is in %s', (platform, env, directory) => {
    expect(defaultSavePath(platform, env, '/home/p')).toBe(
      `${directory}/hunt-the-wumpus/save.json`,
    );
  });

  it.each([
    [{}, 'C:\\Users\\p\\AppData\\Local'],
    [{ LOCALAPPDATA: 'D:\\Local' }, 'D:\\Local'],
  ])('on Windows with %j is in %s', (env, directory) => {
    expect(defaultSavePath('win32', env, 'C:\\Users\\p')).toBe(
      `${directory}\\hunt-the-wumpus\\save.json`,
    );
  });
});

describe('the file', () => {
  it('is indented JSON, alone in its folder', () => {
    expect(readFileSync(path, 'utf8')).toBe(FIRST_TEXT);
    expect(readdirSync(folder)).toEqual(['save.json']);
  });

  it.each([
    ['a byte order mark', `\uFEFF${FIRST_TEXT}`],
    ['CRLF', FIRST_TEXT.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\uFEFF${FIRST_TEXT}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${FIRST_TEXT}`, 'utf16le').swap16()],
  ])('is read and saved over after an editor gives it %s', async (_, contents) => {
    writeFileSync(path, contents);
    expect(await store.read()).toEqual(FIRST);
    await store.write(revision('b', 'a'));
    expect(await store.read()).toEqual(revision('b', 'a'));
  });

  it('is read after an editor gives it Latin-1', async () => {
    writeFileSync(path, FIRST_TEXT, 'latin1');
    expect(await store.read()).toEqual({ ...FIRST, name: 'caf\uFFFD' });
  });

  it.each([
    ['empty', Buffer.alloc(0)],
    ['cut short', Buffer.from(FIRST_TEXT.slice(0, 30))],
    ['too big', Buffer.from(JSON.stringify({ visited: Array(300_000).fill(1) }))],
    ['deep and never closed', Buffer.from('['.repeat(100_000))],
    ['deep, with the wrong closing brackets', Buffer.from('[},'.repeat(100_000))],
    ['zeroed', Buffer.alloc(64)],
    ['not text', Buffer.from([0xff, 0xfe, 0x00, 0xd8, 0x80])],
  ])('is set aside byte for byte when %s', async (_, contents) => {
    writeFileSync(path, contents);
    const found = await store.read();
    expect(found.unreadable).toMatch(/at line \d+, column \d+$|over 400000 bytes/);
    expect(await store.repair(found, FIRST)).toMatch(/yet.save\.json\.damaged-1$/);
    expect(await store.read()).toEqual(FIRST);
    expect(readFileSync(`${path}.damaged-1`).equals(contents)).toBe(true);
  });

  it.each([
    ['a trailing comma', '{"a": {"b": [1,]}, "c": 2,\n}', { a: { b: [1] }, c: 2 }, '1, column 16'],
    ['a missing comma', '{"a": 1\r\n "c": 2}', { a: 1, c: 2 }, '2, column 2'],
    ['a comment', '{"a": 1, // mine\n"c": 2}', { a: 1, c: 2 }, '1, column 10'],
    ['a bare word', '{"a": {"b": five},\n"c": 2}', { a: UNREADABLE, c: 2 }, '1, column 13'],
    ['no end', '{"a": 1,\n"c": {"luck": 123', { a: 1, c: UNREADABLE }, '2, column 18'],
  ])('with %s gives the parts that are sound, and the place', async (_, contents, parts, place) => {
    writeFileSync(path, contents);
    const unreadable = expect.stringMatching(new RegExp(`at line ${place}$`));
    expect(await store.read()).toEqual({ ...parts, unreadable });
  });

  it('is followed through a symbolic link, to be saved, erased and saved again', async () => {
    const link = join(folder, '..', 'link.json');
    symlinkSync(join('yet', 'save.json'), link);
    const linked = storeAt(link);
    await linked.write(revision('b', 'a'));
    expect(await store.read()).toEqual(revision('b', 'a'));
    await linked.erase();
    expect(readdirSync(folder)).toEqual([]);
    await linked.write(FIRST);
    expect(await store.read()).toEqual(FIRST);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  it('is not taken for a new player when it cannot be opened', async () => {
    await expect(storeAt(folder).read()).rejects.toThrow('is not a file');
  });

  it("is deleted without the player's other files", async () => {
    for (const name of ['save.json.backup', 'notes.tmp']) writeFileSync(join(folder, name), '');
    await store.erase();
    expect(readdirSync(folder).sort()).toEqual(['notes.tmp', 'save.json.backup']);
  });

  it('is deleted with its copies though no lock can be made, as on a full disk', async () => {
    writeFileSync(`${path}.damaged-1`, '');
    const full = jest.spyOn(lockfile, 'lockSync').mockImplementation(() => {
      throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
    });
    await expect(store.write(revision('b', 'a'))).rejects.toThrow('No space');
    await store.erase().finally(() => full.mockRestore());
    expect(readdirSync(folder)).toEqual([]);
  });

  it('needs no folder to be read or deleted', async () => {
    const nowhere = storeAt(join(folder, 'missing', 'save.json'));
    expect(await nowhere.read()).toEqual({});
    await nowhere.erase();
    expect(readdirSync(folder)).toEqual(['save.json']);
  });
});

describe('among processes', () => {
  const startWriter = (times: number, dieWhile = '') =>
    spawn(process.execPath, [join(scratch, 'writer.js'), path, String(times), dieWhile], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
  const countsIn = (output: string) => output.split('\n').filter(Boolean).map(Number);

  it('loses no save when four race, and each then exits', async () => {
    const outputs = await Promise.all([1, 2, 3, 4].map(() => text(startWriter(25).stdout)));
    const counts = outputs.flatMap(countsIn).sort((a, b) => a - b);
    expect(counts).toEqual(Array.from({ length: 100 }, (_, n) => n + 1));
    expect(await store.read()).toMatchObject({ count: 100 });
    expect(readdirSync(folder)).toEqual(['save.json']);
  });

  it('keeps the last good save when one is killed half-way through writing', async () => {
    await once(startWriter(1, 'writing'), 'close');
    expect(readdirSync(folder).sort()).toEqual(['save.json', expect.stringMatching(/\.tmp$/)]);
    expect(await store.read()).toEqual(FIRST);
    await store.write(revision('b', 'a'));
    expect(readdirSync(folder)).toEqual(['save.json']);
  });

  it('reads at once, and saves once the lock is stale, after one is killed holding it', async () => {
    await once(startWriter(1, 'renaming'), 'close');
    expect(readdirSync(folder)).toContain('save.json.lock');
    expect(await store.read()).toEqual(FIRST);
    const stale = new Date(Date.now() - 2001);
    utimesSync(`${path}.lock`, stale, stale);
    await store.write(revision('b', 'a'));
    expect(await store.read()).toEqual(revision('b', 'a'));
  });

  it.each<[NodeJS.Signals, number]>([
    ['SIGKILL', 0],
    ['SIGKILL', 7],
    ['SIGKILL', 23],
    ['SIGINT', 11],
  ])('keeps every finished save when a busy one gets %s after %i ms', async (signal, delay) => {
    const writer = startWriter(Infinity);
    await once(writer.stdout, 'readable');
    const output = text(writer.stdout);
    await sleep(delay);
    writer.kill(signal);
    const finished = countsIn(await output).length;
    const { count } = await store.read();
    expect([finished, finished + 1]).toContain(count);
  });

  it('clears a lock that is dated an hour ahead', async () => {
    const ahead = new Date(Date.now() + 3_600_000);
    mkdirSync(`${path}.lock`);
    utimesSync(`${path}.lock`, ahead, ahead);
    await store.write(revision('b', 'a'));
    expect(readdirSync(folder)).toEqual(['save.json']);
  });

  it('waits while another keeps the lock, and changes nothing once told to stop', async () => {
    const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
    mkdirSync(`${path}.lock`);
    const controller = new AbortController();
    const tries = jest.spyOn(lockfile, 'lockSync');
    const saving = store.write(revision('b', 'a'), controller.signal);
    while (tries.mock.calls.length < 2) await sleep(1);
    controller.abort();
    await expect(saving).rejects.toThrow('Gave up waiting for the lock');
    for (const spy of [now, tries]) spy.mockRestore();
    expect(readdirSync(folder).sort()).toEqual(['save.json', 'save.json.lock']);
    expect(await store.read()).toEqual(FIRST);
  });
});
