import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Call {
  /** Such as GetItem. */
  readonly action: string;
  readonly input: Record<string, unknown>;
  readonly headers: IncomingMessage['headers'];
  readonly socket: Socket;
}

export type Fault = 'throttle' | 'crash' | 'deny' | 'reset' | 'hang' | 'stall' | 'lose-reply';

export interface DynamoProxy {
  readonly endpoint: string;
  readonly calls: Call[];
  /** Asked about each call as it arrives. With no fault, the call goes through. */
  intercept: (call: Call) => Fault | undefined | Promise<Fault | undefined>;
  stop(): Promise<void>;
}

/** Stands in front of dynalite, to see what is on the wire and to make it misbehave. */
export async function startDynamoProxy(target: string): Promise<DynamoProxy> {
  const server = createServer((incoming, response) => void serve(incoming, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy: DynamoProxy = {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    calls: [],
    intercept: () => undefined,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { headers, socket } = incoming;
    const body = await buffer(incoming);
    const action = String(headers['x-amz-target']).replace(/.*\./, '');
    const call = { action, input: JSON.parse(body.toString()), headers, socket };
    proxy.calls.push(call);
    const refuse = (status: number, name: string) =>
      response.writeHead(status).end(JSON.stringify({ __type: `dynamodb#${name}`, message: name }));

    const fault = await proxy.intercept(call);
    if (fault === 'throttle') return refuse(400, 'ProvisionedThroughputExceededException');
    if (fault === 'crash') return refuse(500, 'InternalServerError');
    if (fault === 'deny') return refuse(400, 'AccessDeniedException');
    if (fault === 'reset') return socket.destroy();
    if (fault === 'stall') return response.writeHead(200).write('{"Item":');
    if (fault === 'hang') return undefined;

    const [reply] = await once(request(target, { method: 'POST', headers }).end(body), 'response');
    const replyBody = await buffer(reply);
    if (fault === 'lose-reply') return socket.destroy();
    return response.writeHead(reply.statusCode, reply.headers).end(replyBody);
  }

  return proxy;
}
