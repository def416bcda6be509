import { blankReceipt, combine, type History, NO_HISTORY, type Receipt, withWrite } from './receipts';

/** Where the text of a cloud copy lies on this device. See `device/parts.ts`. */
export interface StoredCopy {
  tag: string;
  /** Names its attachments. An upload that extends the base shares the base's. */
  series: 'a' | 'b';
  parts: number;
  /** How much of the parts is this copy's, and the checksum that leads it. Absent for a text that is stored whole. */
  chars?: number;
  sum?: string;
}

/** What the save was like when it was last in step with the cloud, or when an upload was made of it. */
export interface Marks {
  /** The save's lineage. While the save's differs, the next write starts an epoch. */
  lineage: string | null;
  /** A fingerprint of the values whose rule is `device`. */
  device: number;
}

/** An upload that may or may not have landed. Its receipt is the ledger's `own`. */
export interface Upload extends Marks {
  copy: StoredCopy;
  epoch: number;
}

export interface Owner {
  account: string;
  /** Who the back end says that is, once it has. `account` may be a mere label. */
  player?: string | undefined;
}

/** What a device remembers of the cloud. It is committed together with the data that it describes. */
export interface Ledger extends Marks {
  /** Null until somebody logs in. */
  owner: Owner | null;
  /** The slot may hold restore points of more than one player. */
  isShared: boolean;
  /** The id that the player reads out to support. */
  playerId?: string | undefined;
  /** This install's latest write, landed or not. */
  own: Receipt;
  /** The cloud's history as last seen. */
  seen: History;
  /** The last state that this device and the cloud shared. Null before they have met. */
  base: StoredCopy | null;
  pending: Upload | null;
}

/** With no lineage, the save is merged with nothing, and replaces nothing unasked. */
export function blankLedger(install: string): Ledger {
  const own = blankReceipt(install);
  return {
    owner: null,
    isShared: false,
    own,
    seen: NO_HISTORY,
    lineage: null,
    device: 0,
    base: null,
    pending: null,
  };
}

export const hasMetCloud = (ledger: Ledger): boolean => ledger.seen.receipts.length > 0;

export const beganAsNewGame = ({ lineage }: Ledger): boolean => !!lineage?.startsWith('new@');

/** Changes with everything that a reply from the cloud is judged against. */
export function positionOf({ own, seen, lineage, base, pending }: Ledger): string {
  const tags = [own.install, own.tag, base?.tag, pending?.copy.tag, ...seen.receipts.map(({ tag }) => tag)];
  return `${tags} ${seen.epoch} ${lineage}`;
}

// The transitions. Each gives a new ledger, which takes effect only when it is committed.

/** An upload is stored before anyone can see it, so that its fate can be found out after a kill. */
export function uploadPrepared(ledger: Ledger, own: Receipt, pending: Upload): Ledger {
  return { ...ledger, own, pending };
}

export function uploadLanded(ledger: Ledger, { copy, epoch, lineage, device }: Upload): Ledger {
  const seen = withWrite({ ...ledger.seen, epoch }, ledger.own);
  return { ...ledger, seen, lineage, device, base: copy, pending: null };
}

/** The changes of a dropped upload are still in the data, and go up with the next. */
export function uploadDropped(ledger: Ledger): Ledger {
  return { ...ledger, pending: null };
}

/** The cloud's copy becomes the base. */
export function cloudTaken(ledger: Ledger, seen: History, base: StoredCopy): Ledger {
  return { ...ledger, seen, base, pending: null };
}

/** The next write follows both histories and starts an epoch, which tells the devices that hold either. */
export function cloudReplaced(ledger: Ledger, cloud: History): Ledger {
  return { ...ledger, seen: combine(ledger.seen, cloud), lineage: null, pending: null };
}

/** The next write's epoch comes from a reset, import or restore, which gives up `once` ids on purpose. */
export function resetNoted(ledger: Ledger): Ledger {
  return { ...ledger, seen: { ...ledger.seen, reset: ledger.seen.epoch + 1 } };
}

/**
 * A receipt vouches for all of its install's earlier writes. An install that gives some up, or shares its name
 * with a clone, can no longer do so, and takes a new name.
 */
export function installRenamed(ledger: Ledger, install: string): Ledger {
  return { ...ledger, own: blankReceipt(install) };
}

/** The player moved the save to another account, with which it has no history. */
export function accountChanged(owner: Owner, install: string): Ledger {
  return { ...blankLedger(install), owner, isShared: true };
}
