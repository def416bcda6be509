import type { Cancel } from '@savekit/core';
import { collectEnergy, energyNow, followClockBack, REFILL_MS } from '../rules/energy';
import type { Session } from './session';

export interface EnergyClock {
  /** The time to play by. Energy that the player has seen stays, whatever the clock does. */
  now(): number;
  /** Stores the energy that came while the player was away, and says how much it was. */
  greet(): void;
  close: Cancel;
}

export function watchEnergy({ stage, save, words }: Session): EnergyClock {
  const { host } = stage.platform;
  let seenAt = save.now();

  function now(): number {
    const time = save.now();
    if (followClockBack(save.data, seenAt, time)) save.flush();
    seenAt = time;
    return time;
  }

  function collect(): void {
    if (save.status.state !== 'stale' && collectEnergy(save.data, now())) save.flush();
  }

  function greet(): void {
    const time = now();
    // No cap is needed: `energyNow` stops at a full meter, and the whole absence says what the meter held before.
    const awayMs = save.timeAway(Infinity);
    const gained = energyNow(save.data, time) - energyNow(save.data, time - awayMs);
    collect();
    if (gained > 0 && awayMs >= REFILL_MS) stage.toast(words().welcomeBack(gained));
  }

  // Collecting on hide also marks when the player left, which the next launch counts from.
  const cancels = [host.onHide?.(collect), host.onShow?.(greet)];
  return {
    now,
    greet,
    close() {
      for (const cancel of cancels) cancel?.();
    },
  };
}
