import { describeThrown, type Path, type Save, setAt, upgrade, valueAt } from '@savekit/core';
import type { Grant, GrantResult } from './backends/exchange';
import { carryingFrom } from './changes';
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

  const stored = save.once(grantOnceId(id, payload === undefined), (data) => {
    const { definition } = save.addon;
    for (const [dotted, amount] of Object.entries(add)) {
      const path = findPath(save, data, dotted);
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
  });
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
export function keepCloudGrants(scene: Scene): void {
  const { save, rules } = scene.device;
  const source = scene.cloud().snapshot;
  for (const record of newOnce(scene.base(), scene.local(), source).onlyCloud.filter(isGrant)) {
    // An amount is added whatever its field's rule is.
    const carrying = carryingFrom(scene, source, addsAmounts(record) ? compileRules({ '*': 'sum' }) : rules);
    if (!isSharedAlike(record.effect ?? [], source, scene.local())) continue;
    const stored = save.once(record.id, (data) => {
      if (!applyEffect(data, record, carrying)) throw new Error('the grant does not fit this save');
      const refusal = refusalByParse(save, data);
      if (refusal) throw new Error(refusal);
    });
    if (!stored.ok && stored.reason !== 'change_failed') unwrap(stored);
  }
}

/** A save that `parse` refuses would not open at the next launch. */
function refusalByParse({ addon }: Save, data: object): string | undefined {
  const read = addon.definition.parse && upgrade(addon.definition, addon.snapshot(data));
  return read && !read.ok ? `The game's parse refuses the result: ${read.message}` : undefined;
}

/** A step of digits may be a list's index or a Map's numeric key. */
function findPath({ addon }: Save, data: object, dotted: string): Path {
  const path: Path = [];
  for (const name of dotted.split('.')) {
    const isNumeric = /^\d+$/.test(name) && valueAt(data, path.concat(name), addon.definition) === undefined;
    path.push(isNumeric ? Number(name) : name);
  }
  return path;
}
