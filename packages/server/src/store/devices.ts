import type { HealthReport } from '@savekit/cloud';
import type { DatabaseKind } from '../settings';
import type { Account } from './accounts';
import { type Db, type DeviceRow, proposedColumns, upsert } from './database';

const DEVICES_KEPT = 20;
/** Two tabs of one browser are one device, and report by turns. */
const LAUNCHES_KEPT = 3;
export const UNKNOWN_LABEL = 'unknown';

export interface Count {
  host: string;
  gameVersion: string;
  metric: string;
  count: number;
}

export interface Device {
  device: string;
  host: string;
  gameVersion: string;
  firstSeenAt: number;
  lastSeenAt: number;
}

type Launch = Pick<HealthReport, 'launch' | 'counts'>;

interface Reported {
  sync: { device?: string; report?: HealthReport };
  playerId: number;
}

/** A report holds totals since its launch, so a repeated or late one adds nothing. */
function takeReport(row: DeviceRow, { launch, host, version, counts }: HealthReport): Count[] {
  const launches: Launch[] = JSON.parse(row.launches);
  const taken = new Map(Object.entries(launches.find((other) => other.launch === launch)?.counts ?? {}));
  const added = Object.entries(counts)
    .map(([metric, total]) => ({
      host,
      gameVersion: version,
      metric,
      count: total - (taken.get(metric) ?? 0),
    }))
    .filter(({ count }) => count > 0);
  if (added.length > 0) {
    const others = launches.filter((other) => other.launch !== launch);
    row.launches = JSON.stringify([{ launch, counts }, ...others].slice(0, LAUNCHES_KEPT));
  }
  return added;
}

/** Records who sent these reports, and resolves to what each adds to the health counts. */
export async function noteDevices(
  db: Db,
  kind: DatabaseKind,
  reports: Reported[],
  now: number,
): Promise<Count[][]> {
  if (reports.length === 0) return [];
  const playerIds = [...new Set(reports.map(({ playerId }) => playerId))];
  const rows = await db
    .selectFrom('savekit_devices')
    .selectAll()
    .where('player_id', 'in', playerIds)
    .execute();
  const seen = new Set<DeviceRow>();
  const counts = reports.map(({ playerId, sync: { device = UNKNOWN_LABEL, report } }) => {
    if (!report) return [];
    const latest = { host: report.host, game_version: report.version, last_seen_at: now };
    let row = rows.find((other) => other.player_id === playerId && other.device === device);
    if (!row) {
      row = { player_id: playerId, device, first_seen_at: now, launches: '[]', ...latest };
      rows.push(row);
    }
    seen.add(Object.assign(row, latest));
    return takeReport(row, report);
  });
  const changes = proposedColumns(kind, ['host', 'game_version', 'last_seen_at', 'launches']);
  await upsert(kind, db.insertInto('savekit_devices').values([...seen]), ['player_id', 'device'], changes);

  for (const playerId of playerIds) {
    const own = rows
      .filter((row) => row.player_id === playerId)
      .sort((a, b) => b.last_seen_at - a.last_seen_at);
    const forgotten = own.slice(DEVICES_KEPT).map(({ device }) => device);
    if (forgotten.length === 0) continue;
    await db
      .deleteFrom('savekit_devices')
      .where('player_id', '=', playerId)
      .where('device', 'in', forgotten)
      .execute();
  }
  return counts;
}

/** An upload does not touch its device's row, so the history says when a device was last seen too. */
export async function listDevices(db: Db, { id, heads }: Account): Promise<Device[]> {
  const rows = await db.selectFrom('savekit_devices').selectAll().where('player_id', '=', id).execute();
  const uploads = await db
    .selectFrom('savekit_history')
    .select(({ fn }) => ['device', fn.max('saved_at').as('at')])
    .where('save_id', 'in', [-1, ...heads.map((head) => head.id)])
    .groupBy('device')
    .execute();
  return rows
    .map(({ device, host, game_version, first_seen_at, last_seen_at }) => ({
      device,
      host,
      gameVersion: game_version,
      firstSeenAt: first_seen_at,
      lastSeenAt: Math.max(last_seen_at, uploads.find((upload) => upload.device === device)?.at ?? 0),
    }))
    .sort((a, b) => b.lastSeenAt - a.lastSeenAt);
}

export async function labelsOfDevice(
  db: Db,
  playerId: number,
  device = UNKNOWN_LABEL,
): Promise<Pick<Count, 'host' | 'gameVersion'>> {
  const row = await db
    .selectFrom('savekit_devices')
    .select(['host', 'game_version as gameVersion'])
    .where('player_id', '=', playerId)
    .where('device', '=', device)
    .executeTakeFirst();
  return row ?? { host: UNKNOWN_LABEL, gameVersion: UNKNOWN_LABEL };
}
