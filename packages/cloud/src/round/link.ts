import type { Steps } from '@savekit/core';
import { asBackendError, type Backend, type SaveAddress } from '../backends/backend';
import { withDeadline } from '../backends/deadline';
import { exchangeWith, type SyncReply, type SyncRequest } from '../backends/exchange';
import { stop } from '../failure';
import { later } from '../timers';

/** Long work lets the game draw a frame after this much of it. */
const STRETCH_MS = 2;

export interface LinkOptions {
  backend: Backend;
  address: SaveAddress;
  timeoutMs: number;
  /** Stops the sync if it may not go on. Called before each request and after each wait. */
  guard(): void;
  /** True when no later tick can be counted on, so that work must not pause. */
  isHurried(): boolean;
}

/** Everything that one sync waits for. Anything may happen during a wait, so the round then looks again. */
export interface Link {
  /** Who the back end says is playing, if it can tell. */
  player(): Promise<string | undefined>;
  /** The request starts before this returns. */
  exchange(request: SyncRequest): Promise<SyncReply>;
  /** Takes all the steps, pausing between them, and after the last, when they have taken long. */
  work<Result>(step: Steps<Result>): Promise<Result>;
  /** Lets a frame through, if the work since the last wait has taken long. */
  pause(): Promise<void>;
  wait<Value>(promise: Promise<Value>): Promise<Value>;
  /** Ends the present wait at once, for `guard` to stop the sync. */
  interrupt(): void;
}

export function openLink({ backend, address, timeoutMs, guard, isHurried }: LinkOptions): Link {
  let resumedAt = Date.now();
  let interrupt = (): void => {};
  const interrupted = new Promise<void>((resolve) => {
    interrupt = resolve;
  });

  async function wait<Value>(promise: Promise<Value>): Promise<Value> {
    const value = await Promise.race([promise, interrupted]);
    resumedAt = Date.now();
    guard();
    return value as Value;
  }

  function call<Value>(send: () => Promise<Value>): Promise<Value> {
    guard();
    const reply = Promise.race([new Promise<Value>((resolve) => resolve(send())), interrupted]);
    const answered = withDeadline(reply as Promise<Value>, timeoutMs).catch((thrown) => {
      const { reason, message, retryAfterMs } = asBackendError(thrown);
      return stop(reason, message, retryAfterMs);
    });
    return wait(answered);
  }

  async function pause(): Promise<void> {
    if (Math.abs(Date.now() - resumedAt) < STRETCH_MS || isHurried()) return;
    await wait(new Promise<void>((resolve) => later(0, resolve)));
  }

  async function work<Result>(step: Steps<Result>): Promise<Result> {
    let result: Result | undefined;
    await pause();
    while (result === undefined) {
      result = step();
      await pause();
    }
    return result;
  }

  return {
    player: () => call(async () => backend.player?.(address.account)),
    exchange: (request) => call(() => exchangeWith(backend, request, address)),
    work,
    pause,
    wait,
    interrupt,
  };
}
