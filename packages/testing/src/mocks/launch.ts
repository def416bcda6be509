import type { Cancel, HostLimits } from '@savekit/core';
import type { CallKind, Device, FaultEffect, FaultScope } from './device';

/** What a host throws in each case. */
export interface HostErrors {
  entry_too_large(key: string): unknown;
  full(key: string): unknown;
  internal(call: CallKind): unknown;
  denied(call: CallKind): unknown;
}

/** How many storage calls of each kind a launch has made. */
export interface CallCounts extends Record<CallKind, number> {
  total: number;
  /** Characters of keys and values handed to the host. */
  charsWritten: number;
}

/** Which calls fail, and with what. */
export interface ErrorScope extends FaultScope {
  /** Any value, `undefined` included. Default: the host's own internal error. */
  error?: unknown;
}

/** The `mock` property of every mock host. Faults belong to the storage, so they outlast a relaunch. */
export interface MockControls<Mock> {
  /** What is stored. Reading and editing it goes round limits, faults and counts. */
  readonly entries: Map<string, unknown>;
  readonly limits: HostLimits;
  /** The storage calls of this launch. */
  readonly calls: CallCounts;
  /** True once killed. Every storage call then throws, and no event fires. */
  readonly dead: boolean;
  /** How much of `limits.totalBytes` is taken, in the host's unit. */
  used(): number;
  resetCalls(): void;
  hide(): void;
  show(): void;
  /** How many event listeners are registered. */
  listeners(): number;
  /** Writes return as usual and store nothing. */
  dropWrites(scope?: FaultScope): Cancel;
  /** Writes store only the first `keep` characters. Default: half. */
  cutWrites(scope?: FaultScope & { keep?: number }): Cancel;
  failWrites(scope?: ErrorScope): Cancel;
  failReads(scope?: ErrorScope): Cancel;
  /** Reads of a stored key give `''`. Reads of a missing key are not affected, and not counted in `times`. */
  blankReads(scope?: FaultScope): Cancel;
  failLists(scope?: ErrorScope): Cancel;
  failRemoves(scope?: ErrorScope): Cancel;
  dropRemoves(scope?: FaultScope): Cancel;
  /** Another program's keys take all the room but `leave`. With `silent`, writes that do not fit are dropped. */
  fill(options?: { leave?: number; silent?: boolean }): void;
  /** Every use of storage throws. */
  deny(): void;
  /** Ends every fault, and removes what `fill` stored. */
  heal(): void;
  /** The game dies at the nth storage call from now, before that call takes effect. 1 is the next call. */
  killAt(call: number): void;
  kill(): void;
  /** Kills this launch, with no hide event, and starts another over the same storage. */
  relaunch(): Mock;
}

/** One run of a game on a device: the storage calls that each mock dresses in its host's shape. */
export interface Launch {
  get(key: string): { value: unknown } | null;
  set(key: string, value: unknown): void;
  remove(key: string): void;
  list(): string[];
  on(event: string, listener: Listener): void;
  off(event: string, listener: Listener): void;
  emit(event: string, detail?: object): void;
  isListening(event: string): boolean;
  isDead(): boolean;
  controls<Mock>(host: Pick<MockControls<Mock>, 'hide' | 'show' | 'relaunch'>): MockControls<Mock>;
}

export type Listener = (event: object) => void;

const noCalls = (): CallCounts => ({ get: 0, set: 0, remove: 0, list: 0, total: 0, charsWritten: 0 });

export function createLaunch(device: Device, errors: HostErrors): Launch {
  const { entries } = device;
  const calls = noCalls();
  let listeners: { event: string; listener: Listener }[] = [];
  let callsToLive = Infinity;
  let dead = false;

  function begin(call: CallKind, key: string): FaultEffect | undefined {
    if (--callsToLive <= 0) dead = true;
    if (dead) throw new Error('The game was killed');
    calls[call]++;
    calls.total++;
    if (device.denied) throw errors.denied(call);
    const effect = device.takeFault(call, key);
    if (effect?.kind === 'throw') throw effect.error;
    return effect;
  }

  const failing =
    (call: CallKind) =>
    (scope: ErrorScope = {}): Cancel =>
      device.addFault(
        call,
        { kind: 'throw', error: 'error' in scope ? scope.error : errors.internal(call) },
        scope,
      );

  return {
    get(key) {
      const effect = begin('get', key);
      if (!entries.has(key)) return null;
      return { value: effect?.kind === 'blank' ? '' : copyOf(entries.get(key)) };
    },
    set(key, value) {
      const effect = begin('set', key);
      calls.charsWritten += key.length + (typeof value === 'string' ? value.length : 0);
      if (effect?.kind === 'drop') return;
      const refusal = device.refusal(key, value);
      if (refusal === 'full' && device.silentWhenFull) return;
      if (refusal) throw errors[refusal](key);
      const cut = effect?.kind === 'cut' && typeof value === 'string';
      entries.set(key, cut ? value.slice(0, effect.keep ?? value.length >> 1) : copyOf(value));
    },
    remove(key) {
      if (!begin('remove', key)) entries.delete(key);
    },
    list() {
      begin('list', '');
      return Array.from(entries.keys());
    },
    on(event, listener) {
      listeners.push({ event, listener });
    },
    off(event, listener) {
      listeners = listeners.filter((entry) => entry.event !== event || entry.listener !== listener);
    },
    emit(event, detail = {}) {
      for (const entry of listeners.slice()) if (entry.event === event && !dead) entry.listener(detail);
    },
    isListening: (event) => listeners.some((entry) => entry.event === event),
    isDead: () => dead,
    controls: (host) => ({
      entries,
      calls,
      limits: device.limits,
      get dead() {
        return dead;
      },
      used: device.used,
      resetCalls: () => void Object.assign(calls, noCalls()),
      hide: host.hide,
      show: host.show,
      listeners: () => listeners.length,
      dropWrites: (scope) => device.addFault('set', { kind: 'drop' }, scope),
      cutWrites: (scope) => device.addFault('set', { kind: 'cut', keep: scope?.keep }, scope),
      failWrites: failing('set'),
      failReads: failing('get'),
      blankReads: (scope) => device.addFault('get', { kind: 'blank' }, scope),
      failLists: failing('list'),
      failRemoves: failing('remove'),
      dropRemoves: (scope) => device.addFault('remove', { kind: 'drop' }, scope),
      fill({ leave = 0, silent = false } = {}) {
        device.fill(leave);
        device.silentWhenFull = silent;
      },
      deny() {
        device.denied = true;
      },
      heal: device.heal,
      killAt(call) {
        callsToLive = call;
      },
      kill() {
        dead = true;
      },
      relaunch() {
        dead = true;
        return host.relaunch();
      },
    }),
  };
}

/** Hosts serialise objects, so a game never shares one with storage. */
function copyOf(value: unknown): unknown {
  return typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;
}
