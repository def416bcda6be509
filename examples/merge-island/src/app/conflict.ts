import type { Conflict, Side, Sync } from '@savekit/cloud';
import { type Cancel, previewPoint, type RestorePoint } from '@savekit/core';
import type { GameState } from '../rules/state';
import type { Dialog } from '../ui/dialog';
import { areAlike, portrait } from './portrait';
import { replacementDialog } from './replace';
import { askToRestore } from './save-menu';
import type { Session } from './session';

export interface Conflicts {
  /** Puts the standing question again, if the player has put it off. */
  reopen(): void;
}

/** Sync backs off while a conflict stands, so the open question asks it to look again. */
const REFRESH_MS = 5000;

const cloudSideOf = (conflict: Conflict<GameState> | undefined): string =>
  JSON.stringify([conflict?.cloud, conflict?.cloudSavedAt]);

function questionDialog(
  { save, words }: Session,
  conflict: Conflict<GameState>,
  picked: Side | undefined,
  on: { pick(side: Side | undefined): void; confirm(side: Side): void; putOff(): void },
): Dialog {
  const { sides, ...said } = words();
  const islands = { local: save, cloud: { data: conflict.cloud, savedAt: conflict.cloudSavedAt } };
  if (picked) {
    const other = picked === 'local' ? 'cloud' : 'local';
    return replacementDialog(
      words(),
      {
        title: said.keepQuestion,
        text: said.otherKeptAsPoint,
        verb: said.keepIt,
        from: islands[other],
        to: islands[picked],
        labels: [said.givenUp(sides[other]), said.stays(sides[picked])],
      },
      () => on.confirm(picked),
      () => on.pick(undefined),
    );
  }
  const choice = (side: Side) => ({
    ...portrait(words(), sides[side], islands[side]),
    pick: () => on.pick(side),
  });
  return {
    title: said.conflictTitle,
    text: areAlike(save.data, conflict.cloud) ? said.alikeText : said.conflictText,
    choices: [choice('local'), choice('cloud'), { label: said.later, pick: on.putOff }],
    dismiss: on.putOff,
  };
}

/** The player chose on another device, or support did. This device shows both islands, and offers the way back. */
function offerWayBack(session: Session, { id, savedAt }: RestorePoint): Cancel | undefined {
  const { stage, save, words } = session;
  const preview = previewPoint(save, id);
  if (!preview.ok) return undefined;
  const earlier = { data: preview.data, savedAt };
  function goBack(): void {
    close();
    askToRestore(session, id, earlier);
  }
  const close = stage.interrupt(() => ({
    title: words().replacedTitle,
    text: words().replacedText,
    choices: [
      portrait(words(), words().before, earlier),
      portrait(words(), words().now, save),
      { label: words().playOn, tone: 'go', pick: close },
      { label: words().bringBack, pick: goBack },
    ],
    dismiss: close,
  }));
  return close;
}

/**
 * Follows `sync.status.conflict` and answers with `sync.choose`. With no `onConflict` to wait for, sync goes on
 * looking at the cloud, so the question changes with the cloud and closes when it is settled elsewhere.
 */
export function watchConflicts(session: Session, sync: Sync<GameState>): Conflicts {
  const { stage, save, words } = session;
  const lostIsland = () => save.restorePoints().find(({ cause }) => cause === 'conflict');
  let standing: Conflict<GameState> | undefined;
  let closeDialog: Cancel | undefined;
  let isPutOff = false;
  let isChoosing = false;
  let hasDownloaded = false;
  let knownLoss = lostIsland()?.id;

  function putOff(): void {
    closeDialog?.();
    isPutOff = true;
  }

  async function confirm(side: Side): Promise<void> {
    closeDialog?.();
    isChoosing = true;
    const result = await sync.choose(side);
    isChoosing = false;
    knownLoss = lostIsland()?.id;
    standing = sync.status.conflict;
    if (result.reason === 'conflict') return open();
    isPutOff = !result.ok && !!standing;
    stage.toast(result.ok ? words().kept[side] : words().why[result.reason]);
  }

  /** Starts from the first step, because a side that was picked earlier may be another island by now. */
  function open(): void {
    closeDialog?.();
    isPutOff = false;
    const conflict = standing;
    if (!conflict) return;
    let picked: Side | undefined;
    function pick(side: Side | undefined): void {
      picked = side;
      closeDialog?.();
      show();
    }
    const show = () => {
      closeDialog = stage.interrupt(() =>
        questionDialog(session, conflict, picked, { pick, confirm, putOff }),
      );
    };
    show();
  }

  function reportLoss(): void {
    const point = lostIsland();
    if (!point || point.id === knownLoss) return;
    knownLoss = point.id;
    closeDialog?.();
    closeDialog = offerWayBack(session, point);
  }

  const refresh = setInterval(() => {
    if (standing && !isPutOff && !isChoosing) void sync.now();
  }, REFRESH_MS);
  save.on('replaced', ({ cause }) => {
    hasDownloaded ||= cause === 'cloud';
  });
  sync.on('status', ({ state, conflict }) => {
    if (state === 'closed') clearInterval(refresh);
    if (state === 'syncing' || state === 'closed' || isChoosing) return;
    const hasChanged = cloudSideOf(conflict) !== cloudSideOf(standing);
    standing = conflict;
    if (hasChanged && !(conflict && isPutOff)) open();
    if (hasDownloaded && !conflict) reportLoss();
    hasDownloaded = false;
  });

  return {
    reopen() {
      if (standing && isPutOff) open();
    },
  };
}
