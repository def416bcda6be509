import { keyParts, keysOfKind, type Slot } from './keys';

// A restore point is a head under another key. The key says all that choosing among points needs.

/** Causes whose point is the only copy of progress that was replaced. Any other point is history. */
const REPLACING_CAUSES = ['import', 'reset', 'restore', 'conflict', 'tab', 'set_aside'];

export interface PointKey {
  key: string;
  id: string;
  cause: string;
  /** UTC days from 1970. */
  day: number;
  /** How many flushes the state is past the save's latest break. */
  flushes: number;
  /** The blobs that it holds. Undefined when only its text can say. */
  blobIds: string[] | undefined;
}

export const isOnlyCopy = ({ cause }: Pick<PointKey, 'cause'>): boolean => REPLACING_CAUSES.includes(cause);

export function pointKey(slot: Slot, { id, cause, day, flushes, blobIds }: Omit<PointKey, 'key'>): string {
  const details = blobIds ? [flushes, ...blobIds] : [];
  return [`${slot.prefix}p`, id, cause, day, ...details].join('.');
}

/** An id starts with a number, which rises with each point. */
export const numberOf = (point: PointKey | undefined): number => Number.parseInt(point?.id ?? '0', 10);

/** Oldest first. */
export function pointKeys(slot: Slot, keys: string[]): PointKey[] {
  return keysOfKind(slot, keys, 'p')
    .map((key): PointKey => {
      const [, id = '', cause = '', day, flushes, ...blobIds] = keyParts(slot, key);
      const hasDetails = flushes !== undefined;
      return {
        key,
        id,
        cause,
        day: Number(day),
        flushes: hasDetails ? Number(flushes) : 1,
        blobIds: hasDetails ? blobIds : undefined,
      };
    })
    .sort((a, b) => numberOf(a) - numberOf(b));
}
