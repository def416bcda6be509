// The commands that only show things. `console.table` escapes text, so no player's text can steer the terminal.
import { type Desk, recordLook } from './desk';
import { withCurrentStates } from './grants';
import { requirePlayer, requireSave, type SaveChoice } from './lookup';

interface Shown {
  json?: boolean;
  limit: number;
}

const iso = (ms: number): string => new Date(ms).toISOString();
const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2));

function printSection(title: string, rows: object[]): void {
  console.log(rows.length > 0 ? `${title}:` : `${title}: none`);
  if (rows.length > 0) console.table(rows);
}

export async function findPlayers(desk: Desk, options: Shown & { query: string[] }): Promise<void> {
  // A short id is often typed as it was read aloud, in groups.
  const query = options.query.join(' ');
  const players = await desk.store.findPlayers(query, options.limit);
  await recordLook(desk, 'find', players.length === 1 ? (players[0]?.player ?? null) : null, { query });
  if (players.length === 0) throw new Error(`No player matches ${JSON.stringify(query)}.`);
  if (options.json) return printJson(players);
  console.table(
    players.map(({ shortId, player, createdAt }) => ({ shortId, player, since: iso(createdAt) })),
  );
}

export async function showHistory(
  desk: Desk,
  options: Shown & SaveChoice & { player: string },
): Promise<void> {
  const { store } = desk;
  const { name, slot, limit } = options;
  const { player, shortId } = await requirePlayer(store, options.player);
  const found = await store.versions({ player, name, slot }, limit + 1);
  if (found.length === 0 && (name ?? slot) !== undefined) await requireSave(store, player, options);
  const [versions, devices, grants] = [
    found.slice(0, limit),
    await store.devices(player),
    await withCurrentStates(store, await store.grants(player)),
  ];
  await recordLook(desk, 'history', player);
  if (found.length > limit)
    console.error(`Only the first ${limit} versions are shown. Raise --limit for more.`);
  if (options.json) return printJson({ player, shortId, versions, devices, grants });

  console.log(`Player ${JSON.stringify(player)}, short id ${shortId}`);
  printSection(
    'Versions',
    versions.map(({ name, slot, version, savedAt, bytes, device, rollbackOf }) => ({
      name,
      slot,
      version,
      savedAt,
      bytes,
      from: rollbackOf === null ? (device ?? 'unnamed device') : `rollback to ${rollbackOf}`,
    })),
  );
  printSection(
    'Devices',
    devices.map(({ device, host, gameVersion, lastSeenAt }) => ({
      device,
      host,
      gameVersion,
      lastSeen: iso(lastSeenAt),
    })),
  );
  printSection(
    'Grants',
    grants.map(({ id, add, payload, state, message, by, createdAt }) => ({
      id,
      gives: JSON.stringify({ add, payload }),
      state,
      message: message ?? '',
      by,
      at: iso(createdAt),
    })),
  );
}

export async function showAudit({ store }: Desk, options: Shown & { player?: string }): Promise<void> {
  const known = options.player === undefined ? undefined : await requirePlayer(store, options.player);
  const entries = await store.audit({ player: known?.player }, options.limit);
  if (options.json) return printJson(entries);
  printSection(
    'Audit log',
    entries.map(({ at, by, action, player, details }) => ({
      at: iso(at),
      by,
      action,
      player,
      details: JSON.stringify(details),
    })),
  );
}
