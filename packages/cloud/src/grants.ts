import {
  ABSENT,
  describeThrown,
  type Layout,
  type OnceRecord,
  type Path,
  pathReader,
  type Save,
  setAt,
  stepName,
  upgrade,
  valueAt,
} from '@savekit/core';
import type { Grant, GrantResult } from './backends/exchange';
import { carryingFrom } from './calls';
import { unwrap } from './failure';
import {
  addsAmounts,
  applyEffect,
  compileRules,
  grantOnceId,
  isGrant,
  isSharedAlike,
  newOnce,
} from './merge/index';
import type { Scene } from './observe';
import type { Session } from './session';
import type { SyncOptions } from './types';

/** `isNew` is false for a grant that the save already held. Stops the sync if the save cannot be stored. */
export function applyGrant(
  save: Save,
  grant: Grant,
  onGrant: SyncOptions['onGrant'],
): { result: GrantResult; isNew: boolean } {
  const { id, add = {}, payload } = grant;
  let unapplied: Omit<GrantResult, 'id'> | undefined;

  function decline(state: GrantResult['state'], message: string): never {
    unapplied = { state, message };
    // Throwing puts the data back as it was.
    throw new Error(message);
  }

  function change(data: object): void {
    const { definition } = save.addon;
    for (const [dotted, amount] of Object.entries(add)) {
      const path = findPath(data, dotted, definition);
      const byId = pathReader(data, definition).byId(path).map(stepName).join('.');
      if (byId !== dotted)
        decline(
          'refused',
          `"${dotted}" names a record by its position, which may change. The record there is now "${byId}".`,
        );
      const held = valueAt(data, path, definition);
      if (typeof held !== 'number') decline('refused', `"${dotted}" is no number, but ${typeof held}.`);
      if (typeof amount !== 'number' || !Number.isFinite(held + amount)) {
        decline('refused', `The amount for "${dotted}" gives no finite number.`);
      }
      setAt(data, path, held + amount, definition);
    }
    if (payload !== undefined) {
      if (!onGrant) decline('waiting', 'This build of the game has no onGrant.');
      try {
        onGrant(data, payload);
      } catch (thrown) {
        decline('waiting', `onGrant threw: ${describeThrown(thrown)}`);
      }
    }
    const refusal = refusalByParse(save, data);
    if (refusal) decline('refused', refusal);
  }

  const stored = save.addon.once(grantOnceId(id, payload === undefined), change, JSON.stringify(grant));
  if (unapplied) return { result: { id, ...unapplied }, isNew: false };
  if (!stored.ok && stored.reason === 'change_failed') {
    return { result: { id, state: 'waiting', message: stored.message }, isNew: false };
  }
  return { result: { id, state: 'applied' }, isNew: unwrap(stored).applied };
}

/**
 * Gives this device's save the grants that arrived on the cloud's side, which the player is about to give up. The
 * server has seen those grants arrive, and does not send them again.
 */
export function keepCloudGrants(scene: Scene, session: Session): void {
  const { save, definition } = scene.device;
  for (const record of newOnce(scene.base(), scene.local(), scene.cloud()).onlyCloud.filter(isGrant)) {
    const grant: Grant | undefined = record.input && JSON.parse(record.input);
    const byEffect = (): boolean => carryEffect(scene, record);
    const byRunning = (): boolean => !!grant && applyGrant(save, grant, session.options.onGrant).isNew;
    // Only the effect knows what a migration has made of the amount.
    const prefersEffect = addsAmounts(record) || (grant?.add && record.version !== definition.version);
    const isKept = prefersEffect ? byEffect() || byRunning() : byRunning() || byEffect();
    if (!isKept) session.onDropped(record.id);
    else if (grant) session.onGranted(grant);
  }
}

function carryEffect(scene: Scene, record: OnceRecord): boolean {
  const { save, rules } = scene.device;
  const source = scene.cloud();
  // An amount is added whatever its field's rule is.
  const carrying = carryingFrom(scene, source, addsAmounts(record) ? compileRules({ '*': 'sum' }) : rules);
  if (!isSharedAlike(record.effect ?? [], source, scene.local())) return false;
  function change(data: object): void {
    if (!applyEffect(data, record, carrying)) throw new Error('the grant does not fit this save');
    const refusal = refusalByParse(save, data);
    if (refusal) throw new Error(refusal);
  }
  const stored = save.addon.once(record.id, change, record.input);
  if (!stored.ok && stored.reason !== 'change_failed') unwrap(stored);
  return stored.ok;
}

/** A save that `parse` refuses would not open at the next launch. */
function refusalByParse({ addon }: Save, data: object): string | undefined {
  const read = addon.definition.parse && upgrade(addon.definition, addon.snapshot(data));
  return read && !read.ok ? `The game's parse refuses the result: ${read.message}` : undefined;
}

/** A name may be a field, a record's id, a list's index or a Map's key. An id goes before an index. */
function findPath(data: object, dotted: string, layout: Layout): Path {
  const { get } = pathReader(data, layout);
  return dotted.split('.').reduce((path: Path, name) => {
    const keys = String(Number(name)) === name ? [name, Number(name)] : [name];
    const steps = (keys.map((id) => ({ id })) as Path).concat(keys);
    return path.concat(steps.find((step) => get(path.concat(step)) !== ABSENT) ?? name);
  }, []);
}
