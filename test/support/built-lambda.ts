import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';

export const BUILT_LAMBDA = join(__dirname, '..', '..', 'dist', 'lambda');
export const RUNTIME = join(__dirname, 'lambda-runtime.js');

export interface Invocation {
  readonly response: ResponseEnvelope;
  /** In the handler, and in turning its event and its response from and to JSON. */
  readonly milliseconds: number;
}

export interface Inspection {
  readonly parameters: number;
  readonly loadedFiles: readonly string[];
  readonly peakMegabytes: number;
}

/** One warm instance of the built function. */
export interface Container {
  readonly invoke: (event: RequestEnvelope) => Promise<Invocation>;
  readonly handler: (event: RequestEnvelope) => Promise<ResponseEnvelope>;
  inspect(): Promise<Inspection>;
  /** Waits for it to exit of its own accord, and gives what it logged. */
  stop(): Promise<string>;
}

/** Runs a copy of dist/lambda, far from any node_modules, with no environment but `env`. */
export function startContainer(
  env: NodeJS.ProcessEnv = {},
  name = 'index.handler',
  { node = process.execPath, code = BUILT_LAMBDA } = {},
): Container {
  const folder = mkdtempSync(join(tmpdir(), 'wumpus-lambda-'));
  cpSync(code, folder, { recursive: true });
  const child = fork(RUNTIME, [name], {
    cwd: folder,
    env,
    execPath: node,
    execArgv: [],
    silent: true,
  });
  const logs = Promise.all([text(child.stdout!), text(child.stderr!)]).then((all) => all.join(''));
  const exited = once(child, 'exit');
  const waiting = new Map<number, (answer: { result?: unknown; error?: string }) => void>();
  let lastId = 0;

  child.on('message', (answer: { id: number; result?: unknown; error?: string }) => {
    waiting.get(answer.id)?.(answer);
    waiting.delete(answer.id);
  });
  void logs.then((log) => waiting.forEach((settle) => settle({ error: `It exited. ${log}` })));

  function ask<T>(event?: string): Promise<T> {
    return new Promise((resolve, reject) => {
      waiting.set(++lastId, ({ result, error }) =>
        error === undefined ? resolve(result as T) : reject(new Error(error)),
      );
      child.send({ id: lastId, event });
    });
  }

  async function invoke(event: RequestEnvelope): Promise<Invocation> {
    const { json, milliseconds } = await ask<{ json: string; milliseconds: number }>(
      JSON.stringify(event),
    );
    return { response: JSON.parse(json) as ResponseEnvelope, milliseconds };
  }

  return {
    invoke,
    handler: async (event) => (await invoke(event)).response,
    inspect: () => ask<Inspection>(),
    async stop(): Promise<string> {
      if (child.connected) child.disconnect();
      await exited;
      rmSync(folder, { recursive: true, force: true });
      return logs;
    },
  };
}
