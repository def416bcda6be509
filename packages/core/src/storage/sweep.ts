import { attempt } from '../kv/attempt';
import { type BlobKey, blobKeysAmong, holderOfPoint, unheld } from './holders';
import { pointKeys } from './point-keys';
import { earlierHolders, headHolders, type Store } from './store';

/** A busy tab sees another's writes late, and may still write a head that names a blob which this tab has replaced. */
const TAB_DELAY_MS = 30_000;
const MOST_DELAYED_BLOBS = 6;

/** Of the blobs that nothing names, those that another tab may still name: the oldest, and the newest few. */
export function stillInUse(unusedSince: Map<string, number>, nowMs: number): string[] {
  const recent = Array.from(unusedSince.keys()).filter(
    (id) => Math.abs(nowMs - (unusedSince.get(id) as number)) < TAB_DELAY_MS,
  );
  return recent.filter((_, at) => at === 0 || at > recent.length - MOST_DELAYED_BLOBS);
}

function withoutDelayed(store: Store, unused: BlobKey[]): BlobKey[] {
  const nowMs = Date.now();
  const { unusedSince } = store;
  const ids = new Set(unused.filter(({ isMain }) => isMain).map(({ id }) => id));
  for (const id of Array.from(unusedSince.keys())) if (!ids.has(id)) unusedSince.delete(id);
  // Ids begin with a rev, which puts those that are first seen together in order of age.
  for (const id of Array.from(ids).sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))) {
    if (!unusedSince.has(id)) unusedSince.set(id, nowMs);
  }
  const delayed = stillInUse(unusedSince, nowMs);
  store.sweepAt = delayed.length ? nowMs + TAB_DELAY_MS : Number.POSITIVE_INFINITY;
  return unused.filter(({ id, isMain }) => !isMain || !delayed.includes(id));
}

/** Removes the blobs that nothing needs. They cost room and never progress, so a host that fails keeps them until next time. */
export function sweep(store: Store): void {
  const { slot } = store;
  attempt(() => {
    const keys = slot.kv.keys();
    const points = pointKeys(slot, keys).map((point) => holderOfPoint(slot, point));
    const unused = unheld(
      blobKeysAmong(slot, keys),
      headHolders(store).concat(earlierHolders(store), points),
    );
    for (const { key } of slot.isShared ? withoutDelayed(store, unused) : unused) slot.kv.remove(key);
  });
}
