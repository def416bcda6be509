/** Which versions are worth keeping. Nothing here touches the database. */

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** However old they are. */
export const LATEST_KEPT = 8;
const HOURLY_MS = 2 * DAY_MS;
export const DAILY_MS = 30 * DAY_MS;

export interface KeptVersion {
  version: number;
  saved_at: number;
  pinned_until: number | null;
  /** What its row takes. */
  size: number;
}

const endsPeriod = (version: KeptVersion, next: KeptVersion, periodMs: number): boolean =>
  Math.floor(version.saved_at / periodMs) !== Math.floor(next.saved_at / periodMs);

/**
 * When each of a save's versions, oldest first, may go. A version is in force until the next one is written, so the
 * last before a long absence stays for 30 days after the player's return.
 */
export function expiryTimes(versions: KeptVersion[]): number[] {
  return versions.map((version, index) => {
    const next = versions[index + 1];
    if (!next || index >= versions.length - LATEST_KEPT) return Infinity;
    return Math.max(
      next.saved_at + (endsPeriod(version, next, DAY_MS) ? DAILY_MS : HOUR_MS),
      endsPeriod(version, next, HOUR_MS) ? version.saved_at + HOURLY_MS : 0,
      version.pinned_until ?? 0,
    );
  });
}

/** Lower goes first. Every other version goes before any two neighbours do, so what is left still covers the hour. */
function worth(versions: KeptVersion[], index: number, now: number): number {
  const [version, next] = [versions[index], versions[index + 1]] as [KeptVersion, KeptVersion];
  const timesEven = 31 - Math.clz32(version.version & -version.version);
  if ((version.pinned_until ?? 0) > now) return 400;
  if (endsPeriod(version, next, DAY_MS)) return 300;
  if (index >= versions.length - LATEST_KEPT) return 200;
  return endsPeriod(version, next, HOUR_MS) ? 100 : timesEven;
}

/** The versions of each of a player's saves that should go to free that many bytes. Never a latest one. */
export function leastWorthKeeping(saves: KeptVersion[][], bytes: number, now: number): Set<KeptVersion> {
  const ranked = saves
    .flatMap((versions) =>
      versions.slice(0, -1).map((version, index) => ({ version, worth: worth(versions, index, now) })),
    )
    .sort(
      (a, b) =>
        a.worth - b.worth || a.version.saved_at - b.version.saved_at || a.version.version - b.version.version,
    );
  const chosen = new Set<KeptVersion>();
  let freed = 0;
  for (const { version } of ranked) {
    if (freed >= bytes) break;
    chosen.add(version);
    freed += version.size;
  }
  return chosen;
}
