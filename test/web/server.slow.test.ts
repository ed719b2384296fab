import { request } from 'node:http';
import type { RequestOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Device } from '../../simulator/device';
import { serve } from '../../web/server';
import { ASSETS, seededDevice, startServer } from './serving';
import type { Server } from './serving';

let server: Server;
let device: Device;
beforeEach(async () => {
  device = seededDevice(7);
  server = await startServer(device);
});
afterEach(() => server.close());

const JSON_TYPE = { 'Content-Type': 'application/json' };

/** Unlike fetch, this sends the path and the Host exactly as given. */
function call(options: RequestOptions, ...chunks: string[]) {
  return new Promise<{ status?: number; body: string }>((resolve, reject) => {
    const sent = request({ host: '127.0.0.1', port: server.port, ...options }, (response) => {
      let body = '';
      response.on('data', (chunk) => (body += chunk));
      response.on('end', () => resolve({ status: response.statusCode, body }));
    }).on('error', reject);
    for (const chunk of chunks) sent.write(chunk);
    sent.end();
  });
}

const post = (headers: Record<string, string | number>, ...chunks: string[]) =>
  call({ method: 'POST', path: '/api/game', headers }, ...chunks);

const saying = async (text: string) => ({
  seen: (await server.look()).revision,
  action: { kind: 'say', text },
});

describe('the files', () => {
  test.each([
    ['', 'text/html'],
    ['page.js', 'text/javascript'],
    ['page.css', 'text/css'],
  ])('/%s is served as %s, under a strict policy', async (path, type) => {
    const response = await fetch(server.url + path);
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(response.headers.get('content-type')).toBe(`${type}; charset=utf-8`);
    const policy = response.headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|http/);
    expect((await response.text()).length).toBeGreaterThan(100);
  });

  test.each([
    '/../cli/wumpus.js',
    '/../../package.json',
    '/%2e%2e/%2e%2e/package.json',
    '/..\\..\\package.json',
    '/page.js%00',
    '/%',
    '//',
    '/api/turns/../../page.js',
  ])('%s is not', async (path) => {
    expect(await call({ path })).toEqual({ status: 404, body: 'There is nothing at that path.' });
  });

  test('other methods are refused', async () => {
    expect((await call({ method: 'DELETE', path: '/api/game' })).status).toBe(405);
    expect((await call({ method: 'POST', path: '/' })).status).toBe(405);
  });
});

describe('strangers', () => {
  test.each(['example.test', 'example.test:PORT', '127.0.0.1.example.test:PORT', '127.0.0.1:1'])(
    'the Host %s is refused',
    async (host) => {
      const headers = { Host: host.replace('PORT', String(server.port)) };
      for (const path of ['/', '/api/game'])
        expect((await call({ path, headers })).status).toBe(403);
    },
  );

  test.each(['http://example.test', 'null', 'http://127.0.0.1:1'])(
    'the Origin %s plays nothing',
    async (Origin) => {
      const { status } = await post({ ...JSON_TYPE, Origin }, JSON.stringify(await saying('help')));
      expect(status).toBe(403);
      expect((await server.look()).turns).toHaveLength(1);
    },
  );

  test('localhost is no stranger', async () => {
    const Host = `localhost:${server.port}`;
    const headers = { ...JSON_TYPE, Host, Origin: `http://${Host}` };
    expect((await post(headers, JSON.stringify(await saying('help')))).status).toBe(200);
  });
});

describe('bodies', () => {
  test('4096 bytes are played, and one more is refused whether or not it is declared', async () => {
    const body = JSON.stringify(await saying('help')).padEnd(4096);
    const refusal = { status: 413, body: 'A request may hold 4096 bytes at most.' };
    expect(await post(JSON_TYPE, body, ' ')).toEqual(refusal);
    expect(await post({ ...JSON_TYPE, 'Content-Length': 1e9 }, '{')).toEqual(refusal);
    expect((await post(JSON_TYPE, body)).status).toBe(200);
  });

  test('what a form could send is refused', async () => {
    const body = JSON.stringify(await saying('help'));
    expect((await post({ 'Content-Type': 'text/plain' }, body)).status).toBe(415);
  });

  test('broken JSON is refused', async () => {
    expect(await post(JSON_TYPE, '{"seen":')).toEqual({
      status: 400,
      body: 'The body is not JSON.',
    });
  });

  test.each([
    [{ kind: 'say', text: ' ' }, 'There is nothing to say.'],
    [{ kind: 'say', text: 'a'.repeat(201) }, 'Say 200 characters at most.'],
    [{ kind: 'say', text: 5 }, 'Expected string'],
    [{ kind: 'dance' }, '"dance"'],
    [{ kind: 'send', text: 'x', intent: 'toString', slots: {} }, 'no such intent'],
    [{ kind: 'send', text: 'x', intent: 'MoveIntent', slots: { room: '1' } }, 'no such slot'],
  ])('bad action %# is explained, and costs no turn', async (action, message) => {
    const before = await server.look();
    const response = await server.post({ seen: before.revision, action });
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining(message),
    ]);
    expect(await server.look()).toEqual(before);
  });
});

describe('the conversation', () => {
  test('opens once, however many tabs look', async () => {
    const [first, ...others] = await Promise.all([server.look(), server.look(), server.look()]);
    expect(first.turns).toMatchObject([{ reply: expect.stringContaining('Welcome') }]);
    expect(others).toEqual([first, first]);
    const unchanged = await fetch(`${server.url}api/game?seen=${first.revision}`);
    expect(await unchanged.json()).toBeNull();
  });

  test('plays only one of the actions chosen from the same position', async () => {
    const play = await saying('help');
    const responses = await Promise.all([1, 2, 3, 4].map(() => server.post(play)));
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect((await server.look()).turns).toHaveLength(2);
  });

  test('keeps secrets out of all but the envelopes', async () => {
    await server.say('enter the labyrinth');
    expect(JSON.stringify(await server.look())).not.toMatch(/"(secret|luck|dangers)"/);
    expect(await (await fetch(`${server.url}api/turns/2`)).json()).toMatchObject({
      request: { request: { intent: { name: 'LabyrinthIntent' } } },
      response: { sessionAttributes: { wumpus: { secret: server.state().wumpus?.secret } } },
    });
  });

  test('keeps the last 200 turns', async () => {
    await server.say(...Array<string>(201).fill('help'));
    const { turns } = await server.look();
    expect([turns.length, turns[0]?.id]).toEqual([200, 3]);
    expect((await call({ path: '/api/turns/2' })).status).toBe(404);
    expect((await call({ path: '/api/turns/3' })).status).toBe(200);
  });

  test('carries on after the handler has thrown', async () => {
    jest.spyOn(device, 'say').mockRejectedValueOnce(new Error('Out of torches'));
    await expect(server.say('help')).rejects.toThrow('The skill failed. Error: Out of torches');
    await server.say('help');
    expect((await server.look()).turns).toHaveLength(2);
  });
});

describe('starting', () => {
  test('explains a port that is in use', async () => {
    const second = serve({ device, port: server.port, locale: 'en-US', assets: ASSETS });
    await expect(second).rejects.toThrow(new RegExp(`^Port ${server.port} is in use.*--port.*$`));
  });

  test('explains a page that was never built', async () => {
    const assets = join(tmpdir(), 'wumpus-never-built');
    await expect(serve({ device, port: 0, locale: 'en-US', assets })).rejects.toThrow(
      'npm run build',
    );
  });
});
