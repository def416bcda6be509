import { CHECK_KEY_PREFIX, type Host, type KV, SAVE_KEY_PREFIX } from '@savekit/core';
import { CHECKS, type Check, type Subject } from './checks';
import { FAULT_CHECKS, type FaultSubject, type Faults } from './fault-checks';

/** Options of the contract suites. */
export interface ContractOptions {
  /** Every key that starts with this is the suite's, and is removed. Default: `'savekit-check:'`. */
  prefix?: string;
}

/** One test for any runner: `run` throws if the host breaks the contract. */
export interface ContractCase {
  name: string;
  run(): void;
}

/** The outcome of one check. */
export interface ContractResult {
  name: string;
  ok: boolean;
  message?: string;
  ms: number;
}

/** How often a call was made, and how long it took. */
export interface CallTimes {
  calls: number;
  totalMs: number;
  maxMs: number;
}

/** What `runHostContract` found. */
export interface ContractReport {
  ok: boolean;
  results: ContractResult[];
  /** Of the KV's calls, so a `set` includes reading back. */
  times: Record<'get' | 'set' | 'remove' | 'keys', CallTimes>;
}

/** What every host must do. It is safe on real storage: it keeps to its own keys and removes them. */
export function hostContract(createHost: () => Host, options: ContractOptions = {}): ContractCase[] {
  return casesOf(CHECKS, options, (key) => {
    const host = createHost();
    return { host, kv: host.kv, key };
  });
}

/** What every host must do when its storage fails. `faults` is the `mock` of the API beneath `host`. */
export function faultContract(
  create: () => { host: Host; faults: Faults },
  options: ContractOptions = {},
): ContractCase[] {
  return casesOf<FaultSubject>(FAULT_CHECKS, options, (key) => {
    const { host, faults } = create();
    return { host, kv: host.kv, key, faults };
  });
}

/** Runs `hostContract` with no test runner, as inside a game on a phone. `now` gives milliseconds. */
export function runHostContract(
  host: Host,
  options: ContractOptions & { now?: () => number } = {},
): ContractReport {
  const { now = Date.now } = options;
  const { kv, times } = timedKV(host.kv, now);
  const results = casesOf(CHECKS, options, (key) => ({ host, kv, key })).map(
    ({ name, run }): ContractResult => {
      const start = now();
      try {
        run();
        return { name, ok: true, ms: now() - start };
      } catch (error) {
        return { name, ok: false, message: messageOf(error), ms: now() - start };
      }
    },
  );
  return { ok: results.every((result) => result.ok), results, times };
}

export function messageOf(error: unknown): string {
  const { message, errMsg } = Object(error);
  return String(message ?? errMsg ?? JSON.stringify(error));
}

function casesOf<On extends Subject>(
  checks: Record<string, Check<On>>,
  { prefix = CHECK_KEY_PREFIX }: ContractOptions,
  create: (key: Subject['key']) => On,
): ContractCase[] {
  if (SAVE_KEY_PREFIX.startsWith(prefix) || prefix.startsWith(SAVE_KEY_PREFIX)) {
    throw new RangeError(`The prefix "${prefix}" would let the contract suite remove saves`);
  }
  return Object.entries(checks).map(([name, check]) => ({
    name,
    run() {
      const named = new Set<string>();
      const subject = create((key) => {
        named.add(prefix + key);
        return prefix + key;
      });
      const { kv } = subject;
      // A run that was killed may have left keys behind.
      for (const key of kv.keys()) if (key.startsWith(prefix)) kv.remove(key);
      try {
        check(subject);
      } finally {
        named.forEach((key) => {
          kv.remove(key);
        });
      }
    },
  }));
}

function timedKV(kv: KV, now: () => number): { kv: KV; times: ContractReport['times'] } {
  const unused = (): CallTimes => ({ calls: 0, totalMs: 0, maxMs: 0 });
  const times = { get: unused(), set: unused(), remove: unused(), keys: unused() };
  function timed<Result>(time: CallTimes, call: () => Result): Result {
    const start = now();
    const result = call();
    const ms = now() - start;
    time.calls++;
    time.totalMs += ms;
    time.maxMs = Math.max(time.maxMs, ms);
    return result;
  }
  return {
    times,
    kv: {
      get: (key) => timed(times.get, () => kv.get(key)),
      set: (key, value) => timed(times.set, () => kv.set(key, value)),
      remove: (key) => timed(times.remove, () => kv.remove(key)),
      keys: () => timed(times.keys, () => kv.keys()),
      usedBytes: () => kv.usedBytes(),
      lastFailure: kv.lastFailure?.bind(kv),
    },
  };
}
