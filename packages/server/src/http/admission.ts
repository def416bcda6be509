import type { ServerResponse } from 'node:http';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { noteLargeTransfer } from './garbage';

const MIB = 2 ** 20;
/** Up to this size a body or a reply draws on the small pool, which large transfers cannot use up. */
const SMALL_BYTES = 256 * 1024;
/** Up to this size it needs no room at all: the number of requests bounds it. */
export const FREE_BYTES = 4096;
export const REQUESTS_A_PLAYER = 32;
const MAX_REQUESTS = 2048;
/** Node reads some way ahead on each connection, so even a request that waits takes memory. */
const MAX_WAITING = 256;
const RETRY_MS = 2000;

interface Pool {
  bytes: number;
  bytesAPlayer: number;
  used: number;
  usedBy: Map<string, number>;
}

/** One request's share of the server's memory and time. */
export interface Ticket {
  /** Resolves once the request may hold that many more bytes. Undefined if it may at once. */
  reserve(bytes: number): Promise<void> | undefined;
  /** The handler has finished. The bytes are free once the reply has left too. */
  end(): void;
}

export interface Admission {
  /** Throws a refusal if the player, or the server, has too many requests in progress. */
  admit(player: string, response: ServerResponse): Ticket;
  inFlight(): { requests: number; bytes: number };
}

function tally(counts: Map<string, number>, player: string, change: number): void {
  const count = (counts.get(player) ?? 0) + change;
  if (count === 0) counts.delete(player);
  else counts.set(player, count);
}

/** A transfer over a pool's bound fits when it is alone, so that every size up to the limit can be served. */
function fits(
  { bytes, bytesAPlayer, used, usedBy }: Pool,
  player: string,
  wanted: number,
  own: number,
): boolean {
  const ofPlayer = usedBy.get(player) ?? 0;
  return (ofPlayer === own || ofPlayer + wanted <= bytesAPlayer) && (used === own || used + wanted <= bytes);
}

/** Bounds the bytes and the time of requests in progress, for each player and in all. */
export function createAdmission({ requestSeconds }: Settings): Admission {
  const small: Pool = { bytes: 8 * MIB, bytesAPlayer: MIB / 2, used: 0, usedBy: new Map() };
  const large: Pool = { bytes: 13 * MIB, bytesAPlayer: 4 * MIB, used: 0, usedBy: new Map() };
  const requestsOf = new Map<string, number>();
  /** Each tries again to take its bytes, and leaves the set when it has them. */
  const waiting = new Set<() => void>();
  let requests = 0;

  function admit(player: string, response: ServerResponse): Ticket {
    if ((requestsOf.get(player) ?? 0) >= REQUESTS_A_PLAYER) {
      throw new Refusal(
        'rate_limited',
        `A player may have ${REQUESTS_A_PLAYER} requests in progress`,
        RETRY_MS,
      );
    }
    if (requests >= MAX_REQUESTS) throw busy();
    requests += 1;
    tally(requestsOf, player, 1);

    const { socket } = response.req;
    const held = new Map<Pool, number>();
    let movedBefore = 0;
    let isHandled = false;
    let isClosed = false;
    let stopWaiting: (() => void) | undefined;
    const deadline = setTimeout(cutOff, requestSeconds * 1000).unref();
    response.once('close', close);
    // The client may have left while its token was checked.
    if (socket.destroyed) close();

    function cutOff(): void {
      socket.destroy();
      // A reply that is queued behind another on its connection gets no event.
      close();
    }

    function close(): void {
      if (isClosed) return;
      isClosed = true;
      clearTimeout(deadline);
      stopWaiting?.();
      if (isHandled) release();
    }

    function release(): void {
      requests -= 1;
      tally(requestsOf, player, -1);
      for (const [pool, bytes] of held) {
        pool.used -= bytes;
        tally(pool.usedBy, player, -bytes);
      }
      // What a request reserved and never moved left no garbage.
      if (held.has(large)) noteLargeTransfer(socket.bytesRead + socket.bytesWritten - movedBefore);
      for (const retry of waiting) retry();
    }

    function take(pool: Pool, bytes: number): boolean {
      const own = held.get(pool) ?? 0;
      if (!fits(pool, player, bytes, own)) return false;
      held.set(pool, own + bytes);
      pool.used += bytes;
      tally(pool.usedBy, player, bytes);
      if (pool === large && own === 0) {
        movedBefore = socket.bytesRead + socket.bytesWritten;
        // A peer that has stopped sending, or reading, is cut off well before the deadline.
        response.setTimeout((requestSeconds * 1000) / 4, cutOff);
      }
      return true;
    }

    function wait(pool: Pool, bytes: number): Promise<void> {
      // Two requests that each held bytes, and waited for more, would wait for each other.
      if (waiting.size >= MAX_WAITING || isClosed || held.has(pool)) throw busy();
      return new Promise((resolve, reject) => {
        const retry = (): void => {
          if (!take(pool, bytes)) return;
          waiting.delete(retry);
          resolve();
        };
        stopWaiting = () => {
          waiting.delete(retry);
          reject(busy());
        };
        waiting.add(retry);
      });
    }

    return {
      reserve(bytes) {
        if (bytes <= FREE_BYTES) return undefined;
        const pool = bytes > SMALL_BYTES ? large : small;
        return take(pool, bytes) ? undefined : wait(pool, bytes);
      },
      end() {
        isHandled = true;
        if (isClosed) release();
      },
    };
  }

  return { admit, inFlight: () => ({ requests, bytes: small.used + large.used }) };
}

function busy(): Refusal {
  return new Refusal('busy', 'The server has too many requests in progress', RETRY_MS);
}
