import { isOnlyCopy, type PointKey } from '../storage/point-keys';

// Which restore points to take and which to drop. Nothing here touches a host.

/** The new game that a save began as. Sync merges against it, and players are not offered it. */
export const START = 'start';
/** NaN spreads. Points for later ones are pruned apart, so that they cannot push out the first. */
export const MORE_NAN = 'nan+';
/** What a hidden tab changed before it followed another tab. */
export const HIDDEN_TAB = 'hidden';

/** About the stored state, which a write is about to replace. */
export interface BeforeWrite {
  /** It is a new or reset game that the player has not changed. */
  isUntouched: boolean;
  isNewGame: boolean;
  /** The write changes the player's data. */
  changesData: boolean;
  hasTodaysPoint: boolean;
  /** The game has a `parse`, and no state has been checked against it lately. */
  isCheckDue: boolean;
  isOlderVersion: boolean;
  /** The write brings a NaN. */
  newNaN: boolean;
  oldNaN: boolean;
}

/** The causes of the points to take of the stored state. A `checked` one is taken only if the state passes. */
export function duePoints(state: BeforeWrite): string[] {
  if (state.isUntouched) return state.isNewGame && state.changesData ? [START] : [];
  const causes: string[] = [];
  if (!state.hasTodaysPoint) causes.push('daily');
  if (state.isCheckDue) causes.push('checked');
  if (state.isOlderVersion) causes.push('migration');
  if (state.newNaN) causes.push(state.oldNaN ? MORE_NAN : 'nan');
  return causes;
}

const MOST_POINTS = 8;
const LEAST_POINTS = 3;
/** Restore points of a large save must leave most of the storage to the game. */
const SHARE_OF_STORAGE = 1 / 4;

export const mostPoints = (totalBytes: number, saveChars: number): number =>
  Math.min(MOST_POINTS, Math.max(LEAST_POINTS, Math.floor((totalBytes * SHARE_OF_STORAGE) / saveChars)));

/** Only the newest point of each of these causes is of use, and it is not counted. */
const SINGLE_CAUSES = ['checked', START, HIDDEN_TAB];

function oldestOfCommonestCause(points: PointKey[]): PointKey {
  const count = ({ cause }: PointKey): number => points.filter((point) => point.cause === cause).length;
  return points.reduce((best, point) => (count(point) > count(best) ? point : best));
}

/**
 * A player who tries one code or restore point after another leaves a point each time. The first of that day
 * holds their real progress and the newest undoes their last step, so the least played one between them can go.
 */
function leastPlayedFollowUp(onlyCopies: PointKey[]): PointKey | undefined {
  const followUps = onlyCopies
    .slice(0, -1)
    .filter((point, at) => point.cause !== 'set_aside' && onlyCopies[at - 1]?.day === point.day);
  return followUps.length
    ? followUps.reduce((best, point) => (point.flushes < best.flushes ? point : best))
    : undefined;
}

function nextToGo(points: PointKey[], most: number): PointKey {
  const onlyCopies = points.filter(isOnlyCopy);
  const history = points.filter((point) => !isOnlyCopy(point));
  const followUp = leastPlayedFollowUp(onlyCopies);
  if (followUp && onlyCopies.length >= most / 2) return followUp;
  // A little history stays, so that a run of imports cannot push out yesterday's point.
  return history.length > Math.floor(most / 4)
    ? oldestOfCommonestCause(history)
    : (onlyCopies[0] as PointKey);
}

/** The points to drop, of those given oldest first. */
export function surplusPoints(points: PointKey[], most: number): PointKey[] {
  const dropped: PointKey[] = [];
  for (const cause of SINGLE_CAUSES)
    dropped.push(...points.filter((point) => point.cause === cause).slice(0, -1));
  let counted = points.filter(({ cause }) => !SINGLE_CAUSES.includes(cause));
  while (counted.length > most) {
    const going = nextToGo(counted, most);
    counted = counted.filter((point) => point !== going);
    dropped.push(going);
  }
  return dropped;
}
