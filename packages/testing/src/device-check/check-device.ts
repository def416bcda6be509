import { CHECK_KEY_PREFIX, type Host, type HostLimits, type KV, protect } from '@savekit/core';
import { autoHost, detectHost } from '@savekit/hosts';
import { type ContractReport, messageOf, runHostContract } from '../contract/suite';
import { type MeasuredLimits, measureLimits } from './limits';
import { reportText } from './report-text';
import { describeSystem } from './system';

/** Options of `checkDevice`. */
export interface DeviceCheckOptions {
  /** The clock, in milliseconds. Default: `Date.now`. */
  now?: () => number;
}

/** What `checkDevice` found. It holds none of the player's keys or values. */
export interface DeviceReport extends ContractReport {
  /** The name of the host, or `'unknown'`. */
  host: string;
  /** The phone and the host's version, as far as the host tells them. */
  system: Record<string, string>;
  /** The limits that the adapter goes by. */
  statedLimits: HostLimits | null;
  /** Null if the storage could not be measured. `results` then says why. */
  limits: MeasuredLimits | null;
  /** The mean time of a write, with its two reads, by the length of the value. */
  writeTimes: { chars: number; meanMs: number }[];
  /** All of the above, to paste into a bug report. */
  text: string;
}

const TIMED_LENGTHS = [100, 2000, 50_000];
/** Enough that a clock of whole milliseconds gives a usable mean. */
const TIMED_WRITES = 20;

function timeWrites(kv: KV, now: () => number): DeviceReport['writeTimes'] {
  const key = `${CHECK_KEY_PREFIX}timed`;
  const times: DeviceReport['writeTimes'] = [];
  for (const chars of TIMED_LENGTHS) {
    const values = ['a'.repeat(chars), 'b'.repeat(chars)];
    const start = now();
    let writes = 0;
    while (writes < TIMED_WRITES && kv.set(key, values[writes % 2] as string)) writes++;
    if (writes === TIMED_WRITES) times.push({ chars, meanMs: (now() - start) / writes });
  }
  kv.remove(key);
  return times;
}

/**
 * Tries the real storage of this device: the contract suite, the true limits and the time of each call.
 * It blocks for some seconds on a phone. It changes no key but its own, removes those again, and never throws.
 */
export function checkDevice(
  host: Host = autoHost(),
  { now = Date.now }: DeviceCheckOptions = {},
): DeviceReport {
  // Under `withQuota`, filling the storage would otherwise evict the game's caches.
  const endProtection = protect(host.kv, () => true);
  const { results, times } = runHostContract(host, { now });
  const start = now();
  const name = 'the limits can be measured';
  let limits: MeasuredLimits | null = null;
  try {
    limits = measureLimits(host.kv);
    results.push({ name, ok: true, ms: now() - start });
  } catch (error) {
    results.push({ name, ok: false, message: messageOf(error), ms: now() - start });
  }
  const writeTimes = timeWrites(host.kv, now);
  endProtection();

  const detected = detectHost();
  const findings = {
    ok: results.every((result) => result.ok),
    host: host.name ?? detected?.name ?? 'unknown',
    system: describeSystem(detected),
    results,
    statedLimits: host.limits ?? null,
    limits,
    times,
    writeTimes,
  };
  return { ...findings, text: reportText(findings) };
}
