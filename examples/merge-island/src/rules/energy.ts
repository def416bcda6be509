import type { GameState } from './state';

export const MAX_ENERGY = 100;
export const REFILL_MS = 6000;

type Energy = Pick<GameState, 'energy' | 'energyAt'>;

const refills = (state: Energy, now: number): number =>
  Math.floor(Math.max(0, now - state.energyAt) / REFILL_MS);

/** Worked out from the clock, so an idle game has nothing to save or sync. */
export function energyNow(state: Energy, now: number): number {
  return Math.min(MAX_ENERGY, state.energy + refills(state, now));
}

export function spendEnergy(state: Energy, now: number): boolean {
  const available = energyNow(state, now);
  // A clock that was moved back starts the wait afresh; otherwise the part of a refill so far is kept.
  const waitStartsNow = available === MAX_ENERGY || now < state.energyAt;
  state.energyAt = waitStartsNow ? now : state.energyAt + refills(state, now) * REFILL_MS;
  state.energy = Math.max(0, available - 1);
  return available > 0;
}

/** Stores the refills so far, where no clock can take them back. False if there were none to store. */
export function collectEnergy(state: Energy, now: number): boolean {
  const available = energyNow(state, now);
  // Energy that was never spent is full by any clock.
  if (available === state.energy || state.energyAt === 0) return false;
  state.energyAt = available === MAX_ENERGY ? now : state.energyAt + refills(state, now) * REFILL_MS;
  state.energy = available;
  return true;
}

/** When the clock has gone back: keeps the energy that there was at `seenAt`, and lets refills go on from `now`. */
export function followClockBack(state: Energy, seenAt: number, now: number): boolean {
  const seen = energyNow(state, seenAt);
  // Less than one refill is the usual difference between two devices' clocks.
  const isStalled = seen < MAX_ENERGY && state.energyAt - now > REFILL_MS;
  const isTakenBack = seenAt - now > REFILL_MS && energyNow(state, now) < seen;
  if (!isStalled && !isTakenBack) return false;
  state.energy = Math.max(seen, energyNow(state, now));
  state.energyAt = now;
  return true;
}

/** What both devices spent is spent. Both collected the same hours, so the refill counts once. */
export function mergeEnergy(base: number, local: number, cloud: number): number {
  const spent = Math.max(0, base - local) + Math.max(0, base - cloud);
  return Math.max(0, Math.max(base, local, cloud) - spent);
}
