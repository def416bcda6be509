import { type ClientRequest, request } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SECRET, webPlayer, webToken } from './client';
import { compileProgram, megabytesOf } from './process';

const MIB = 2 ** 20;
const LARGEST = Buffer.alloc(4 * MIB, 'x');
const MAX_GROWTH_MB = 200;

async function begin(url: string, sub: string, method: string, headers = {}): Promise<ClientRequest> {
  const begun = request(`${url}/v1/save?player=web:${sub}&name=island&slot=default&tag=b&expected=a`, {
    method,
    agent: false,
    headers: { authorization: `Bearer ${await webToken({ sub })}`, ...headers },
  });
  onTestFinished(() => void begun.destroy());
  // With a listener, Node leaves the reply unread.
  return begun.on('error', () => {}).on('response', (response) => response.on('error', () => {}));
}

/** Sends all of a body but its last byte, as a phone in a tunnel does. */
export async function stallUpload(url: string, sub: string, bytes = LARGEST.length): Promise<ClientRequest> {
  const upload = await begin(url, sub, 'PUT', { 'content-length': bytes });
  upload.write(LARGEST.subarray(0, bytes - 1));
  return upload;
}

export async function leaveUnread(url: string, sub: string): Promise<ClientRequest> {
  return (await begin(url, sub, 'GET')).end();
}

/** The server's memory, as a real process on whichever database. */
export function describeMemory(createDatabase: () => Promise<string>): void {
  describe.runIf(process.platform === 'linux')('memory, which only Linux reports', () => {
    async function expectBounded(players: string[], strain: (url: string, sub: string) => Promise<unknown>) {
      const program = compileProgram('src/main.ts');
      onTestFinished(program.dispose);
      const env = { DATABASE_URL: await createDatabase(), SAVEKIT_SECRET: SECRET };
      const { url, pid } = await program.listen(env);
      const other = await webPlayer(url, 'other');
      await other.writeVersions(1, 1);
      const before = megabytesOf(pid, 'now');
      for (const sub of players) await (await webPlayer(url, sub)).put({ tag: 'a' }, LARGEST);
      await Promise.all(players.map((sub) => strain(url, sub)));
      await delay(1000);
      expect((await other.put({ tag: 'w2', expected: 'w1' }, 'x'.repeat(60_000))).status).toBe(200);
      expect((await other.get()).body.copy.text).toHaveLength(60_000);
      const growth = megabytesOf(pid, 'peak') - before;
      expect(growth).toBeLessThan(MAX_GROWTH_MB);
    }

    const stall = (uploads: number, downloads: number) => async (url: string, sub: string) => {
      for (let index = 0; index < downloads; index++) await leaveUnread(url, sub);
      for (let index = 0; index < uploads; index++) await stallUpload(url, sub);
    };

    it("is bounded, and others are served, beside one player's 60 stalled uploads and 15 unread downloads", () =>
      expectBounded(['an'], stall(60, 15)));

    it('is bounded, and others are served, beside ten such players', () =>
      expectBounded([...'abcdefghij'], stall(6, 3)));

    it('is bounded while several players send and fetch the largest saves', () =>
      expectBounded([...'abcd'], async (url, sub) => {
        for (let round = 0; round < 4; round++) {
          const player = await webPlayer(url, sub);
          const text = `${round}\n岛${LARGEST.toString('latin1', 10)}`;
          const reply = await player.sync({ known: round ? `b${round - 1}` : 'a', tag: `b${round}`, text });
          expect(reply.body.state).toBe('stored');
          expect((await player.get()).body.copy.text === text).toBe(true);
        }
      }));
  });
}
