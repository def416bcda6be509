import type { SyncOptions } from './types';

export function checkOptions({
  backend,
  account,
  everyMs = 0,
  timeoutMs = 0,
  gameVersion = '1',
}: SyncOptions): void {
  if (typeof backend?.pull !== 'function' || typeof backend.push !== 'function') {
    throw new TypeError('syncSave needs a backend with pull() and push().');
  }
  if (typeof account !== 'function' && (typeof account !== 'string' || account === '')) {
    throw new TypeError('syncSave needs an account: text that is not empty, or a function that gives it.');
  }
  if (typeof gameVersion !== 'string' || !/^[\w.+-]{1,24}$/.test(gameVersion)) {
    throw new TypeError(`gameVersion must be 1 to 24 letters, digits or "_.+-", not ${gameVersion}.`);
  }
  checkTime('everyMs', everyMs);
  checkTime('timeoutMs', timeoutMs);
}

export function checkTime(name: string, ms: unknown): void {
  if (typeof ms !== 'number' || !(ms >= 0)) throw new TypeError(`${name} must be 0 or more, not ${ms}.`);
}
