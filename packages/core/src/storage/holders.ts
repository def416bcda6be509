import { type BlobRef, MAIN } from './blobs';
import { keyParts, keysOfKind, readKey, type Slot } from './keys';
import type { PointKey } from './point-keys';

// A blob stays for as long as a head or a restore point names it.

/** Something that names blobs. */
export interface Holder {
  ids: string[];
  /** Searched for ids and whole keys, which also works on damaged and future heads. */
  text: string;
  holdsSpares: boolean;
  /** It could not be read, so it may name any blob. */
  isInDoubt: boolean;
}

export const holderOfRefs = (refs: BlobRef[], holdsSpares: boolean): Holder => ({
  ids: refs.map(({ id }) => id),
  text: '',
  holdsSpares,
  isInDoubt: false,
});

export const holderOfHead = (text: string | null): Holder => ({
  ids: [],
  text: text ?? '',
  holdsSpares: true,
  isInDoubt: text === '',
});

/** Throws when the host cannot say. */
export function holderOfPoint(slot: Slot, { key, blobIds }: PointKey): Holder {
  const text = blobIds ? '' : readKey(slot, key);
  return { ids: blobIds ?? [], text: text ?? '', holdsSpares: false, isInDoubt: !blobIds && !text };
}

export interface BlobKey {
  key: string;
  id: string;
  isMain: boolean;
}

export function blobKeysAmong(slot: Slot, keys: string[]): BlobKey[] {
  return keysOfKind(slot, keys, 'b').map((key) => {
    const [, id = '', copy] = keyParts(slot, key);
    return { key, id, isMain: copy === String(MAIN) };
  });
}

export function unheld(blobs: BlobKey[], holders: Holder[]): BlobKey[] {
  return blobs.filter(({ key, id, isMain }) =>
    holders.every(({ ids, text, holdsSpares, isInDoubt }) => {
      const isNamed = ids.includes(id) || text.includes(`"${id}"`);
      return !isInDoubt && !text.includes(key) && !(isNamed && (isMain || holdsSpares));
    }),
  );
}
