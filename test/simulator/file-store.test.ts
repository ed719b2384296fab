import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import type { Store } from '../../lambda/storage/store';
import { createFileStore, defaultSavePath } from '../../simulator/file-store';
import { envelopeFor, revision } from '../support/revisions';

const user = envelopeFor('player');
const FIRST = revision('a', null, { count: 0, name: 'café' });
const FIRST_TEXT = `${JSON.stringify(FIRST, null, 2)}\n`;

let scratch: string;
let folder: string;
let path: string;
let store: Store;

beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'wumpus-file-store-'));
  buildSync({
    entryPoints: [join(__dirname, 'file-store-writer.ts')],
    outfile: join(scratch, 'writer.js'),
    bundle: true,
    platform: 'node',
  });
});

afterAll(() => rmSync(scratch, { recursive: true }));

beforeEach(async () => {
  folder = join(mkdtempSync(join(scratch, 'home-')), 'not made', 'yet');
  path = join(folder, 'save.json');
  store = createFileStore(path);
  await store.saveAttributes(user, FIRST);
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
    expect(await store.getAttributes(user)).toEqual(FIRST);
    await store.saveAttributes(user, revision('b', 'a'));
    expect(await store.getAttributes(user)).toEqual(revision('b', 'a'));
  });

  it.each([
    ['empty', Buffer.alloc(0)],
    ['cut short', Buffer.from(FIRST_TEXT.slice(0, 30))],
    ['zeroed', Buffer.alloc(64)],
    ['not text', Buffer.from([0xff, 0xfe, 0x00, 0xd8, 0x80])],
  ])('is set aside byte for byte when %s', async (_, contents) => {
    writeFileSync(path, contents);
    expect(await store.getAttributes(user)).toEqual({ unreadable: true });
    await store.setAside(user, { unreadable: true });
    expect(readdirSync(folder)).toEqual(['save.json.damaged-1']);
    expect(readFileSync(`${path}.damaged-1`)).toEqual(contents);
  });

  it('is not taken for a new player when it cannot be opened', async () => {
    await expect(createFileStore(folder).getAttributes(user)).rejects.toThrow('EISDIR');
  });

  it("is deleted without the player's other files", async () => {
    for (const name of ['save.json.backup', 'notes.tmp']) writeFileSync(join(folder, name), '');
    await store.deleteAttributes(user);
    expect(readdirSync(folder).sort()).toEqual(['notes.tmp', 'save.json.backup']);
  });

  it('needs no folder to be read or deleted', async () => {
    const nowhere = createFileStore(join(folder, 'missing', 'save.json'));
    expect(await nowhere.getAttributes(user)).toEqual({});
    await nowhere.deleteAttributes(user);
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
    expect(await store.getAttributes(user)).toMatchObject({ count: 100 });
    expect(readdirSync(folder)).toEqual(['save.json']);
  });

  it('keeps the last good save when one is killed half-way through writing', async () => {
    await once(startWriter(1, 'writing'), 'close');
    expect(readdirSync(folder).sort()).toEqual(['save.json', expect.stringMatching(/\.tmp$/)]);
    expect(await store.getAttributes(user)).toEqual(FIRST);
    await store.saveAttributes(user, revision('b', 'a'));
    await store.deleteAttributes(user);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('reads at once, and saves within a few tries, after one is killed holding the lock', async () => {
    await once(startWriter(1, 'renaming'), 'close');
    expect(readdirSync(folder)).toContain('save.json.lock');
    expect(await store.getAttributes(user)).toEqual(FIRST);
    const save = () => store.saveAttributes(user, revision('b', 'a'));
    await save().catch(save).catch(save);
    expect(await store.getAttributes(user)).toEqual(revision('b', 'a'));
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
    const { count } = await store.getAttributes(user);
    expect([finished, finished + 1]).toContain(count);
  });

  it('gives up, having changed nothing, while another keeps the lock', async () => {
    const soon = new Date(Date.now() + 60_000);
    mkdirSync(`${path}.lock`);
    utimesSync(`${path}.lock`, soon, soon);
    await expect(store.saveAttributes(user, revision('b', 'a'))).rejects.toThrow('has locked');
    expect(readdirSync(folder).sort()).toEqual(['save.json', 'save.json.lock']);
    expect(await store.getAttributes(user)).toEqual(FIRST);
  });
});
