import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';

/** A small save, compressed. The larger the save, the more a patch gains on it. */
export const BODY_BYTES = 10_240;
const FIRST_LINE_BYTES = 400;
const LINE_BYTES = 700;
export const PATCH_BYTES = FIRST_LINE_BYTES + LINE_BYTES;
/** A device sends a new base once the appended lines outweigh the old one. */
export const SYNCS_A_BASE = Math.ceil(BODY_BYTES / LINE_BYTES);
/** Compressed saves are base64 with no repeats, and no two writes share a page that the database could skip. */
const NOISE = randomBytes(3 * 2 ** 20).toString('base64url');

export interface Player {
  id: string;
  token: string;
  writes: number;
  /** How many patches follow the base that the server holds. Undefined while that is no base. */
  patches?: number;
}

export interface Round {
  perSecond: number;
  latenciesMs: number[];
}

/** All in ASCII. */
type Request = Record<'method' | 'path' | 'body', string>;

/** Builds a player's next request, and says what its reply must hold. */
export type Workload = (player: Player) => [request: Request, expected: string];

function noise(bytes: number): string {
  const start = Math.floor(Math.random() * (NOISE.length - bytes));
  return NOISE.slice(start, start + bytes);
}

/** Written by hand, as the load shares its cores with the server, and none of these values needs escaping. */
function syncRequest({ id }: Player, known: number, fields = ''): Request {
  const knownField = known > 0 ? `,"known":"w${known}"` : '';
  return {
    method: 'POST',
    path: '/v1/sync',
    body: `{"player":"${id}","name":"island","slot":"default"${knownField}${fields}}`,
  };
}

export const wholeSaves: Workload = (player) => {
  const expected = player.writes > 0 ? `&expected=w${player.writes}` : '';
  const path = `/v1/save?player=${player.id}&name=island&slot=default&tag=w${++player.writes}${expected}`;
  player.patches = undefined;
  return [{ method: 'PUT', path, body: noise(BODY_BYTES) }, '"stored":true'];
};

export const uploads: Workload = (player) => {
  const { patches } = player;
  const first = noise(FIRST_LINE_BYTES);
  const base = BODY_BYTES - FIRST_LINE_BYTES;
  // By chance, so that the players do not all send their bases in the same round.
  const isBase = patches === undefined || Math.random() < 1 / SYNCS_A_BASE;
  const upload = isBase
    ? `"text":"${first}\\n${noise(base)}"`
    : `"patch":{"first":"${first}","keep":${base + patches * LINE_BYTES},"tail":"${noise(LINE_BYTES)}"}`;
  player.patches = isBase ? 0 : patches + 1;
  return [
    syncRequest(player, player.writes, `,"device":"phone","tag":"w${++player.writes}",${upload}`),
    '"stored"',
  ];
};

export const polls: Workload = (player) => [syncRequest(player, player.writes), '"same"'];

export const downloads: Workload = (player) => [syncRequest(player, player.writes - 1), '"changed"'];

/** One request at a time, straight on a socket. An HTTP library took half as much of the machine as the server did. */
function openConnection(url: string): {
  send(token: string, request: Request): Promise<string>;
  close(): void;
} {
  const { host, hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
  let waiting: { resolve(body: string): void; reject(error: Error): void } | undefined;
  let reply = '';
  socket.on('error', (error) => waiting?.reject(error));
  socket.on('close', () => waiting?.reject(new Error('The server closed a connection')));
  socket.on('data', (text: string) => {
    reply += text;
    const head = /^content-length: (\d+)\r\n(?:.+\r\n)*\r\n/im.exec(reply);
    const body = head && reply.slice(head.index + head[0].length);
    if (!head || body?.length !== Number(head[1])) return;
    reply = '';
    waiting?.resolve(body);
  });
  return {
    send: (token, { method, path, body }) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        const headers = `host: ${host}\r\nauthorization: Bearer ${token}\r\ncontent-length: ${body.length}`;
        socket.write(`${method} ${path} HTTP/1.1\r\n${headers}\r\n\r\n${body}`, 'latin1');
      }),
    close: () => socket.end(),
  };
}

/** Each connection sends its next request as soon as the last is answered, for a player picked at random. */
export async function runRound(
  urls: string[],
  idle: Player[],
  workload: Workload,
  { connections, requests }: { connections: number; requests: number },
): Promise<Round> {
  const latenciesMs: number[] = [];
  let sent = 0;
  const began = performance.now();
  const keepSending = async (_: unknown, index: number): Promise<void> => {
    const connection = openConnection(urls[index % urls.length] as string);
    while (sent++ < requests) {
      const player = idle.splice(Math.floor(Math.random() * idle.length), 1)[0] as Player;
      const [request, expected] = workload(player);
      const sentAt = performance.now();
      const reply = await connection.send(player.token, request);
      if (!reply.includes(expected))
        throw new Error(`A reply should hold ${expected}: ${reply.slice(0, 200)}`);
      latenciesMs.push(performance.now() - sentAt);
      idle.push(player);
    }
    connection.close();
  };
  await Promise.all(Array.from({ length: connections }, keepSending));
  return { perSecond: (requests * 1000) / (performance.now() - began), latenciesMs };
}

export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))] as number;
}
