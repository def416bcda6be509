import { attempt } from '../kv/attempt';
import { listPoints, readPoint } from '../points/read';
import { newGame } from '../schema/read';
import { repair } from '../storage/apply';
import { createAddon } from './addon';
import { stopBinding } from './bound-fields';
import { createCalls } from './calls';
import { saveEvents } from './events';
import { flush } from './flush';
import { startLifecycle } from './lifecycle';
import type { Address, Loaded } from './load';
import { absorbReading } from './observe';
import { replace } from './replace';
import { createSession } from './session';
import { siblingsOf } from './siblings';
import { reload } from './tabs';
import { awayClock } from './time-away';
import type { OnceResult, ReplaceResult, Save } from './types';

const EVENTS = ['problem', 'replaced', 'status'];

/** The object that a game holds. */
export function createSave(address: Address, loaded: Loaded, autosaveMs: number): Save {
  const { host, definition, slot } = address;
  const session = createSession(address, loaded);
  const events = saveEvents(definition.name, loaded.origin);
  const calls = createCalls(session, events);
  const clock = awayClock(session);
  events.on('replaced', clock.replaced);

  absorbReading(session, session.state, loaded.isAltered);
  if (loaded.needsRepair) repair(session.store);
  if (loaded.origin === 'adopted' || loaded.steps.length) {
    const flushed = flush(session, { trigger: 'game' });
    if (!flushed.ok) events.failedAtOpening(flushed);
  }
  const stopLifecycle = startLifecycle(session, { calls, events, clock }, autosaveMs);
  const addon = createAddon(session, { calls, events, clock });

  const replacing = (call: () => ReplaceResult): ReplaceResult => calls.obstacle() ?? calls.replaced(call());

  function runOnce(id: string, change: (data: object) => void): OnceResult {
    if (typeof id !== 'string' || !id) throw new TypeError('once: the id must be text, and not empty');
    if (typeof change !== 'function') throw new TypeError('once: the change must be a function');
    return addon.once(id, change);
  }

  return {
    get data() {
      return session.root;
    },
    set data(root) {
      session.root = root;
    },
    get rev() {
      return session.store.head.rev;
    },
    get savedAt() {
      return session.store.head.savedAt;
    },
    get status() {
      return events.status();
    },
    flush: () => calls.flush({ trigger: 'game' }),
    once: runOnce,
    on(event: 'problem' | 'replaced' | 'status', listener: (event: never) => void) {
      if (!EVENTS.includes(event))
        throw new TypeError(`save.on: there is no "${event}" event, only ${EVENTS.join(', ')}`);
      return events.on(event, listener);
    },
    reload: () => replacing(() => reload(session)),
    reset: (options) =>
      replacing(() => {
        const next = newGame(definition);
        return next.ok
          ? replace(session, next, { cause: 'reset', keepAs: 'reset', discard: !!options?.discard })
          : next;
      }),
    restorePoints: () => listPoints(slot),
    restore: (id, options) =>
      replacing(() => {
        const point = readPoint(slot, definition, id);
        if (!point.ok) return point;
        return replace(session, point, {
          cause: 'restore',
          keepAs: 'restore',
          discard: !!options?.discard,
          owner: point.owner || undefined,
          pointId: id,
        });
      }),
    close() {
      // A menu that only looked must not store what reading changed: that would make the open being played stale.
      const trigger = siblingsOf(session).length > 1 ? 'hide' : 'game';
      const result = calls.flush({ trigger, isThorough: true, checksBlobs: true });
      if (session.isClosed || session.busy) return result;
      session.isClosed = true;
      stopLifecycle();
      // The game may load another slot into its managers, and this save's data must not follow.
      for (const binding of session.bindings) stopBinding(session, binding);
      calls.tell();
      for (const sibling of siblingsOf(session).slice()) sibling.catchUp();
      return result;
    },
    now: () => Date.now() + session.clockOffsetMs,
    timeAway: clock.timeAway,
    health: () => ({
      ...events.counts(),
      usedBytes: attempt(() => host.kv.usedBytes()) ?? null,
      totalBytes: Number.isFinite(slot.totalBytes) ? slot.totalBytes : null,
    }),
    addon,
  };
}
