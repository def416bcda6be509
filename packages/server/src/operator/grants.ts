import { type Grant, readCloudCopy } from '@savekit/cloud';
import type { Snapshot } from '@savekit/core';
import { Refusal } from '../refusal';
import type { Actor, SaveKey, Store, StoredGrant } from '../store/store';
import { holdsGrant } from './taken-back';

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

/** The latest version, unless another is named. Undefined if it is no readable cloud copy. */
export async function readSnapshot(
  store: Store,
  save: SaveKey & { version?: number },
): Promise<Snapshot | undefined> {
  const copy = readCloudCopy((await store.read(save))?.text ?? '');
  return copy.ok ? copy.snapshot : undefined;
}

export async function findGrant(store: Store, player: string, id: string): Promise<StoredGrant | undefined> {
  return (await store.grants(player)).find((grant) => grant.id === id);
}

/** Finds a mistyped path while the operator is still there. The device checks again, whenever the grant arrives. */
export async function checkGrantPaths(store: Store, save: SaveKey, { id, add }: Grant): Promise<void> {
  // A repeat must succeed even if the field has gone since.
  if (!add || (await findGrant(store, save.player, id))) return;
  const latest = await readSnapshot(store, save);
  if (!latest) return;
  for (const path of Object.keys(add)) {
    const found = whatIsThereInstead(latest.data, path);
    if (found) throw new NotANumber(path, found);
  }
}

/** `taken_back`: the grant arrived, and a rollback, a restore or the player's pick has removed it since. */
export type GrantState = StoredGrant['state'] | 'taken_back';

export async function withCurrentStates(
  store: Store,
  grants: StoredGrant[],
): Promise<(Omit<StoredGrant, 'state'> & { state: GrantState })[]> {
  const latestOf = new Map<string, Snapshot | undefined>();
  const keyOf = ({ name, slot }: SaveKey): string => JSON.stringify([name, slot]);
  for (const grant of grants) {
    if (grant.state === 'applied' && !latestOf.has(keyOf(grant)))
      latestOf.set(keyOf(grant), await readSnapshot(store, grant));
  }
  return grants.map((grant) => {
    const latest = grant.state === 'applied' && latestOf.get(keyOf(grant));
    return latest && !holdsGrant(latest, grant) ? { ...grant, state: 'taken_back' } : grant;
  });
}

export function describeRepeat({ id, message }: StoredGrant, state: GrantState): string {
  const words = message === null ? '' : ` The device said: ${JSON.stringify(message)}`;
  return `Nothing was changed: grant ${id} exists already, and is ${state.replace('_', ' ')}.${words}`;
}

/** A repeat of a grant that the player does not have, and never will. It must not pass for a success. */
export class SpentGrantId extends Refusal {
  constructor(grant: StoredGrant, state: GrantState) {
    super('conflict', `${describeRepeat(grant, state)}\nUse a new id to try again.`);
  }
}

export async function sendGrant(
  store: Store,
  save: SaveKey,
  wanted: Grant,
  actor: Actor,
): ReturnType<Store['grant']> {
  const sent = await store.grant(save, wanted, actor);
  for (const { state } of await withCurrentStates(store, [sent.grant]))
    if (state !== 'open' && state !== 'applied') throw new SpentGrantId(sent.grant, state);
  return sent;
}
