import { type Cancel, type HostLimits, utf8Bytes } from '@savekit/core';

export type CallKind = 'get' | 'set' | 'remove' | 'list';

/** Which calls a fault strikes. By default: all of them, until it is cancelled or healed. */
export interface FaultScope {
  /** How many matching calls it strikes. */
  times?: number;
  /** How many matching calls go through first. */
  skip?: number;
  key?: string | RegExp;
}

export type FaultEffect =
  | { kind: 'drop' }
  | { kind: 'blank' }
  | { kind: 'throw'; error: unknown }
  | { kind: 'cut'; keep: number | undefined };

/** Options of every mock host. */
export interface DeviceOptions {
  /** What is stored at the start. */
  entries?: Record<string, unknown>;
  /** Default: the real host's. */
  limits?: Partial<HostLimits>;
  /** What the limits count, over key and value. Default: `'utf16'`, as on Android and in Chromium. */
  unit?: 'utf16' | 'utf8';
}

/** What a `storage` event says. A null key means that the storage was cleared. */
export interface StorageChange {
  key: string | null;
  oldValue: string | null;
  newValue: string | null;
}

/** The storage and its faults: what outlives a launch, and what tabs share. */
export interface Device {
  entries: Map<string, unknown>;
  limits: HostLimits;
  denied: boolean;
  silentWhenFull: boolean;
  /** Each open tab's way of hearing what another tab wrote. */
  tabs: Set<(change: StorageChange) => void>;
  used(): number;
  refusal(key: string, value: unknown): 'entry_too_large' | 'full' | null;
  fill(leave: number): void;
  addFault(call: CallKind, effect: FaultEffect, scope?: FaultScope): Cancel;
  takeFault(call: CallKind, key: string): FaultEffect | undefined;
  heal(): void;
}

interface Fault {
  call: CallKind;
  effect: FaultEffect;
  times: number;
  skip: number;
  key: FaultScope['key'];
}

const FILLER_PREFIX = 'other-program:';

export function createDevice(hostLimits: HostLimits, options: DeviceOptions): Device {
  const limits = { ...hostLimits, ...options.limits };
  const measure = options.unit === 'utf8' ? utf8Bytes : (text: string): number => text.length;
  const sizeOf = (key: string, value: unknown): number =>
    measure(key) + measure(typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));
  const { entries, used, heldBy } = measuredMap(sizeOf);
  const initial = options.entries ?? {};
  for (const key of Object.keys(initial)) entries.set(key, initial[key]);
  let faults: Fault[] = [];

  function removeFiller(): void {
    for (const key of Array.from(entries.keys())) if (key.startsWith(FILLER_PREFIX)) entries.delete(key);
  }

  const device: Device = {
    entries,
    limits,
    used,
    tabs: new Set(),
    denied: false,
    silentWhenFull: false,
    refusal(key, value) {
      const size = sizeOf(key, value);
      const growth = size - heldBy(key);
      if (size > limits.entryBytes) return 'entry_too_large';
      return growth > 0 && used() + growth > limits.totalBytes ? 'full' : null;
    },
    fill(leave) {
      if (limits.totalBytes === Infinity) throw new RangeError('Give this mock limits.totalBytes to fill it');
      removeFiller();
      const room = (): number => limits.totalBytes - leave - used();
      // Equal parts, so that the last is never too small to be an entry.
      for (let parts = Math.ceil(room() / limits.entryBytes) || 1; parts > 0; parts--) {
        const key = FILLER_PREFIX + parts;
        const length = Math.ceil(room() / parts) - key.length;
        if (length >= 0) entries.set(key, 'x'.repeat(length));
      }
    },
    addFault(call, effect, { times = Infinity, skip = 0, key } = {}) {
      const fault: Fault = { call, effect, times, skip, key };
      faults.push(fault);
      return () => {
        faults = faults.filter((other) => other !== fault);
      };
    },
    takeFault(call, key) {
      for (const fault of faults) {
        if (fault.effect.kind === 'blank' && !entries.has(key)) continue;
        if (fault.call !== call || fault.times <= 0 || !matches(fault.key, key) || fault.skip-- > 0) continue;
        fault.times--;
        return fault.effect;
      }
      return undefined;
    },
    heal() {
      faults = [];
      device.denied = false;
      device.silentWhenFull = false;
      removeFiller();
    },
  };
  return device;
}

function matches(pattern: FaultScope['key'], key: string): boolean {
  if (pattern === undefined) return true;
  return typeof pattern === 'string' ? pattern === key : key.search(pattern) >= 0;
}

/** A Map that keeps its total size, also when a test edits it directly. */
function measuredMap(sizeOf: (key: string, value: unknown) => number): {
  entries: Map<string, unknown>;
  used(): number;
  heldBy(key: string): number;
} {
  const entries = new Map<string, unknown>();
  const sizes = new Map<string, number>();
  const heldBy = (key: string): number => sizes.get(key) ?? 0;
  let used = 0;
  // Not enumerable, so that test runners compare it like any other Map.
  Object.defineProperties(entries, {
    set: {
      value(key: string, value: unknown) {
        const size = sizeOf(key, value);
        used += size - heldBy(key);
        sizes.set(key, size);
        return Map.prototype.set.call(entries, key, value);
      },
    },
    delete: {
      value(key: string) {
        used -= heldBy(key);
        sizes.delete(key);
        return Map.prototype.delete.call(entries, key);
      },
    },
    clear: {
      value() {
        used = 0;
        sizes.clear();
        Map.prototype.clear.call(entries);
      },
    },
  });
  return { entries, used: () => used, heldBy };
}
