import { attempt } from '../kv/attempt';
import { duePoints, START } from '../points/due';
import { readHead } from '../points/read';
import { keepHead, keepState, today } from '../points/take';
import { baseChars, isUntouched } from '../storage/head';
import { pointKeys } from '../storage/point-keys';
import type { Session } from './session';

/** Checking that the stored state passes `parse` costs a whole read, so larger saves wait longer. */
const CHECK_EVERY_MS = 60_000;
const CHECK_MS_A_CHAR = 1;

function hasDailyPoint({ slot, points }: Session, day: number): boolean {
  if (points.dailyDay === day) return true;
  const keys = attempt(() => pointKeys(slot, slot.kv.keys()));
  // A host that cannot list its keys is asked again by the next flush.
  if (!keys) return true;
  const hasOne = keys.some((point) => point.cause === 'daily' && point.day === day);
  if (hasOne) points.dailyDay = day;
  return hasOne;
}

function passesParse(session: Session): boolean {
  const { slot, definition, store } = session;
  if (store.head.rev === session.openedAt.rev) return true;
  const result = attempt(() => readHead(slot, definition, store.head));
  if (result && !result.ok && result.reason === 'invalid') {
    const message = `parse refuses the stored data, so the next launch will need a restore point: ${result.message}`;
    session.outbox.problems.push({ reason: 'invalid', message, cause: result.cause });
  }
  return !!result?.ok;
}

/** Takes the points of the stored state that are due before it is overwritten. True if any was taken. */
export function takeDuePoints(session: Session, changesData: boolean): boolean {
  const { store, definition, points, unwritten } = session;
  const { head } = store;
  const day = today();
  const isBlank = isUntouched(head);
  const checkEveryMs = Math.max(CHECK_EVERY_MS, baseChars(head) * CHECK_MS_A_CHAR);
  const causes = duePoints({
    isUntouched: isBlank,
    isNewGame: head.contents.lineage.cause === 'new',
    changesData,
    hasTodaysPoint: isBlank || hasDailyPoint(session, day),
    isCheckDue: !!definition.parse && Math.abs(Date.now() - points.checkedAt) > checkEveryMs,
    isOlderVersion: head.version < definition.version && !points.isMigrationKept,
    newNaN: unwritten.newNaN,
    oldNaN: unwritten.oldNaN,
  });
  for (const cause of causes) {
    // A restore point is never in the way of the save, so one that cannot be taken is passed over.
    const isKept = (cause !== 'checked' || passesParse(session)) && keepHead(store, cause, head).ok;
    if (cause === 'daily') points.dailyDay = day;
    if (cause === 'checked') points.checkedAt = Date.now();
    if (cause === 'migration') points.isMigrationKept = isKept;
  }
  return causes.length > 0;
}

/** Keeps the new game that the first write replaced. After a fault other than a lack of room, the next write tries again. */
export function keepStart({ store, definition, points }: Session): void {
  const state = { text: points.unkeptStart as string, version: definition.version, owner: '' };
  const taken = store.head.contents.lineage.cause === 'new' ? keepState(store, START, state) : undefined;
  if (!taken || taken.ok || taken.failure === 'full') points.unkeptStart = undefined;
}
