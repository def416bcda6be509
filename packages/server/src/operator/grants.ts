import { type Grant, readCloudCopy } from '@savekit/cloud';
import { Refusal } from '../refusal';
import type { SaveKey, Store } from '../store/store';

/** A grant that the player's device would refuse. */
export class NotANumber extends Refusal {
  constructor(
    readonly path: string,
    found: string,
  ) {
    super(
      'bad_request',
      `${JSON.stringify(path)} is not a number in the player's latest save: it is ${found}.`,
    );
  }
}

/**
 * What stands at the path in place of a number. Only plain objects are followed: inside a list, a Map or a class,
 * the game's definition decides what a step means, so the device checks those paths.
 */
export function whatIsThereInstead(data: unknown, path: string): string | undefined {
  let value = data;
  for (const step of path.split('.')) {
    if (typeof value !== 'object' || value === null) return 'missing';
    if (Object.getPrototypeOf(value) !== Object.prototype) return undefined;
    if (!Object.hasOwn(value, step)) return 'missing';
    value = (value as Record<string, unknown>)[step];
  }
  if (typeof value === 'number') return undefined;
  if (typeof value === 'string') return 'text';
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** Finds a mistyped path while the operator is still there. The device checks again, whenever the grant arrives. */
export async function checkGrantPaths(store: Store, save: SaveKey, { id, add }: Grant): Promise<void> {
  // A repeat must succeed even if the field has gone since.
  if (!add || (await store.grants(save.player)).some((earlier) => earlier.id === id)) return;
  const copy = readCloudCopy((await store.read(save))?.text ?? '');
  if (!copy.ok) return;
  for (const path of Object.keys(add)) {
    const found = whatIsThereInstead(copy.snapshot.data, path);
    if (found) throw new NotANumber(path, found);
  }
}
