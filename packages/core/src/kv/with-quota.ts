import { asKeyTest, type DegradeKV, degradeKV, type Essential } from './degrade';
import type { Host } from './kv';
import { type PriorityOf, type QuotaKV, quotaKV } from './quota';
import { withKV } from './with-kv';

/** Options of `withQuota`. */
export interface WithQuotaOptions {
  priorityOf: PriorityOf;
  /** Adds the degrade layer, which drops the other keys that have a priority. Default: no such layer. */
  essential?: Essential;
  /** In UTF-8 bytes of keys and values. Default: whatever the host takes. */
  capacityBytes?: number;
}

/** What `withQuota` gives. */
export interface QuotaHost extends Host {
  /** It has `dropped` if `essential` was given. */
  kv: QuotaKV & Partial<DegradeKV>;
}

/** The same host, on which keys that have a priority give way when a write needs their room. */
export function withQuota(host: Host, { priorityOf, essential, capacityBytes }: WithQuotaOptions): QuotaHost {
  const quota = quotaKV({ capacityBytes, priorityOf, backing: host.kv });
  if (!essential) return withKV(host, quota);
  const isEssential = asKeyTest(essential);
  const degrade = degradeKV(quota, (key) => typeof priorityOf(key) !== 'number' || isEssential(key));
  return withKV(host, Object.assign(degrade, { evicted: quota.evicted }));
}
