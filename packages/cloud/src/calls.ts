import { type OnceRecord, type SaveAddon, type Snapshot, sameValue, upgrade } from '@savekit/core';
import {
  type Carrying,
  idsOf,
  isFaithful,
  isGrant,
  judgeSecondRun,
  newOnce,
  withEffect,
} from './merge/index';
import { cloudOf, isReset, type Scene } from './observe';

// Brings this device's `once` calls along into the cloud's save. Nothing here writes.

/** The calls that a download must not lose, in the order in which they were made. */
export function unsyncedCalls({ device, base, cloud, facts }: Scene): OnceRecord[] {
  const { once = [] } = device.save.addon.view();
  const unsettled = once.filter(({ version }) => version !== undefined);
  if (unsettled.length === 0) return [];
  const inCloud = idsOf(cloud());
  const inBase = idsOf(base());
  const unsynced = unsettled.filter(({ id, carried }) => !inCloud.has(id) && (carried || !inBase.has(id)));
  if (!facts.isRolledBack) return unsynced;
  // The server sends a grant again while it is open. A rollback takes back one that another device has settled.
  return unsynced.filter((record) => !isGrant(record)).map((record) => ({ ...record, carried: true }));
}

/** Undefined unless each of a new install's calls can run again. They may pay by the cloud's level, so amounts may differ. */
export function withStartUpCalls(scene: Scene, target: Snapshot, calls: OnceRecord[]): Snapshot | undefined {
  return calls.reduce<Snapshot | undefined>(
    (snapshot, call) => snapshot && runAgain(scene, snapshot, call, false)?.snapshot,
    target,
  );
}

/** Each call stands or falls alone. Running it again is the surer way, but of an earlier launch's call only the effect is left. */
export function withCarriedCalls(scene: Scene, target: Snapshot, calls: OnceRecord[]): Snapshot {
  if (calls.length === 0) return target;
  const carrying = carryingFrom(scene, scene.local());
  return calls.reduce((snapshot, call) => {
    const carried = withCarriedCall(scene, snapshot, call, carrying);
    const records = [call, carried?.once?.find(({ id }) => id === call.id)];
    // Nothing shows what such a call was meant to give, so its id must not keep the game from delivering it again.
    const hasChangedNothing = records.every((record) => record?.effect?.length === 0);
    return carried && !hasChangedNothing ? carried : snapshot;
  }, target);
}

function withCarriedCall(
  scene: Scene,
  target: Snapshot,
  call: OnceRecord,
  carrying: Carrying,
): Snapshot | undefined {
  const { save, definition } = scene.device;
  const again = runAgain(scene, target, call, true);
  const verdict = again && judgeSecondRun(call.effect ?? [], again.effect, target.data, definition);
  if (!again || verdict === 'lacking') return withEffect(target, call, carrying);
  // A prize that was drawn at random stays the one that the player has seen.
  const isRandom = (): boolean =>
    !sameValue(again.effect, save.addon.replayOnce(call, target)?.effect, definition.types);
  const prefersEffect = verdict === 'partial' || (verdict === 'other' && isRandom());
  return (prefersEffect && withEffect(target, call, carrying)) || again.snapshot;
}

function runAgain(
  { device }: Scene,
  target: Snapshot,
  call: OnceRecord,
  mustRepeat: boolean,
): ReturnType<SaveAddon['replayOnce']> {
  const { save, definition, rules } = device;
  const again = save.addon.replayOnce(call, target);
  if (!again || (!call.effect && again.effect.length === 0)) return undefined;
  if (!isFaithful(call.effect ?? [], again.effect, rules, mustRepeat)) return undefined;
  return !definition.parse || upgrade(definition, again.snapshot).ok ? again : undefined;
}

export function carryingFrom(scene: Scene, source: Snapshot, rules = scene.device.rules): Carrying {
  const { save, store, contents, definition } = scene.device;
  const isEarlier = <State extends { version: number }>(state: State | null): state is State =>
    !!state && state.version < definition.version;
  const copies = [store.copy(scene.ledger.base), cloudOf(scene).copy].filter(isEarlier);
  const earlier = copies.map(contents.snapshot).concat([save.addon.firstDefaults()].filter(isEarlier));
  return { source, earlier, rules, definition };
}

/** The ids that the game must hear of, if the cloud's save lacks them once it is taken. */
export function idsAtStake(scene: Scene, unsynced: OnceRecord[]): string[] {
  const { device, ledger } = scene;
  const { owed = [], history } = cloudOf(scene).copy;
  const isNew = (epoch = 0): boolean => epoch > ledger.seen.epoch;
  // A rollback, reset, import or restore gives up the earlier calls on purpose. A pick does so in passing.
  const isPicked = !isNew(history.rolledBack) && !isNew(history.reset);
  const held = isPicked ? (device.save.addon.view().once ?? []) : unsynced;
  return Array.from(new Set(gameIds(held).concat(isNew(history.rolledBack) ? owed : [])));
}

/** The same for the cloud's calls, when the player chooses this device's save. */
export function cloudIdsAtStake(scene: Scene): string[] {
  const snapshot = scene.cloud();
  return gameIds(
    isReset(scene) ? newOnce(scene.base(), scene.local(), snapshot).onlyCloud : (snapshot.once ?? []),
  );
}

/** Grants are not the game's to deliver. */
function gameIds(calls: OnceRecord[]): string[] {
  return calls.filter((call) => !isGrant(call)).map(({ id }) => id);
}
