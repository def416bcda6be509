import { type SyncOptions, type SyncStatus, syncSave } from '@savekit/cloud';
import { MERGE_RULES } from '../merge-rules';
import type { CloudLink } from '../platform/platform';
import type { GameState } from '../rules/state';
import type { Badge } from '../ui/hud';
import type { Words } from '../words';
import { watchConflicts } from './conflict';
import type { Session } from './session';

export interface Cloud {
  /** Settles when the first sync has ended, or has taken too long to wait for. */
  ready: Promise<unknown>;
  badge(): Badge;
  /** Why the latest sync failed, in the player's words. */
  trouble(): string | undefined;
  playerId(): string | undefined;
  /** Call it before each move, so that even a new install's first moves are merged with the cloud's island. */
  beforeMove(): void;
  /** Syncs without a word. */
  hurry(): void;
  /** Syncs, and tells the player how that went. */
  syncNow(): void;
  close(): void;
}

type Standing = keyof Words['cloud'];

const READY_MS = 4000;

const MOODS: Record<Standing, Badge['mood']> = {
  synced: 'good',
  pending: 'waiting',
  connecting: 'waiting',
  offline: 'waiting',
  conflict: 'bad',
  failed: 'bad',
};

export const syncOptions = (link: CloudLink): SyncOptions<GameState> => ({ ...link, merge: MERGE_RULES });

function standingOf({ state, conflict }: SyncStatus<GameState>, pending: boolean): Standing {
  if (conflict) return 'conflict';
  if (state === 'synced') return pending ? 'pending' : 'synced';
  return state === 'offline' || state === 'failed' ? state : 'connecting';
}

export function connectCloud(session: Session, link: CloudLink): Cloud {
  const { stage, save, words } = session;
  const sync = syncSave(save, syncOptions(link));
  const conflicts = watchConflicts(session, sync);

  // The badge goes by how the latest sync ended, so that it does not blink with each routine one.
  let ended = sync.status;
  sync.on('status', (status) => {
    if (status.state !== 'syncing') ended = status;
  });
  let gifts = 0;
  sync.on('grant', () => {
    gifts += 1;
    stage.toast(words().gift);
  });

  async function syncNow(): Promise<void> {
    const giftsBefore = gifts;
    const result = await sync.now();
    if (result.reason === 'conflict') return conflicts.reopen();
    if (!result.ok) return stage.toast(words().why[result.reason]);
    const hasSpoken = gifts > giftsBefore || result.outcome === 'downloaded' || result.outcome === 'merged';
    if (!hasSpoken) stage.toast(words().syncedNow);
  }

  return {
    ready: sync.ready({ timeoutMs: READY_MS }),
    badge() {
      const standing = standingOf(ended, sync.status.pending);
      return { label: words().cloud[standing], mood: MOODS[standing] };
    },
    trouble: () => ended.reason && words().why[ended.reason],
    playerId: () => sync.playerId,
    beforeMove: sync.endStartUp,
    hurry: () => void sync.now(),
    syncNow,
    close: sync.close,
  };
}
