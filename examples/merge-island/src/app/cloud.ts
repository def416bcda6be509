import { type Conflict, type Side, syncSave } from '@savekit/cloud';
import { MERGE_RULES } from '../merge-rules';
import type { CloudLink } from '../platform/platform';
import type { GameState } from '../rules/state';
import type { Badge } from '../ui/hud';
import type { Words } from '../words';
import { portrait } from './dialogs';
import type { Session } from './session';

const MOODS: Record<keyof Words['cloud'], Badge['mood']> = {
  synced: 'good',
  syncing: 'waiting',
  offline: 'waiting',
  conflict: 'bad',
  failed: 'bad',
};

function askPlayer({ stage, words }: Session, conflict: Conflict<GameState>): Promise<Side> {
  return new Promise((answer) => {
    const choice = (side: Side) => ({
      label: words().sides[side],
      ...portrait(words(), conflict[side]),
      pick() {
        closeQuestion();
        answer(side);
      },
    });
    const closeQuestion = stage.interrupt({
      title: words().conflictTitle,
      text: words().conflictText,
      choices: [choice('local'), choice('cloud')],
    });
  });
}

export function connectCloud(
  session: Session,
  link: CloudLink,
): { badge(): Badge; playerId(): string | undefined; close(): void } {
  const { save } = session;
  const sync = syncSave(save, {
    ...link,
    merge: MERGE_RULES,
    onConflict: (conflict) => askPlayer(session, conflict),
  });

  // The badge shows how the latest sync ended, so that it does not blink with each routine one.
  let ended: keyof typeof MOODS = 'syncing';
  let syncedRev = -1;
  sync.on('status', ({ state }) => {
    if (state === 'idle' || state === 'syncing' || state === 'closed') return;
    ended = state;
    syncedRev = save.rev;
  });
  const stopWatching = link.onNetworkChange?.(() => sync.now());

  return {
    badge() {
      const isAhead = save.rev !== syncedRev || session.saving.failure();
      const state = ended === 'synced' && isAhead ? 'syncing' : ended;
      return { label: session.words().cloud[state], mood: MOODS[state] };
    },
    playerId: () => sync.playerId,
    close() {
      stopWatching?.();
      sync.close();
    },
  };
}
