import { mockWx } from '@savekit/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { memoryHost } from './memory';
import { minigameHost } from './minigame';
import { withQuota } from './with-quota';

const x = (count: number) => 'x'.repeat(count);
const PRIORITIES: Record<string, number> = { core: 1, board: 100, hud: 50, cache: 1, log: 1, 'savekit:a': 0 };
const priorityOf = (key: string) => PRIORITIES[key];

test('without essential there is no degrade layer', () => {
  const { kv } = withQuota(memoryHost(), { priorityOf, capacityBytes: 20 });
  kv.set('board', x(8));
  expect([kv.set('cache', x(8)), kv.get('board'), kv.dropped]).toEqual([false, x(8), undefined]);
});

test('with essential it still drops only keys that have a priority', () => {
  const { kv } = withQuota(memoryHost(), { priorityOf, essential: [], capacityBytes: 30 });
  for (const key of ['board', 'other', 'cache']) kv.set(key, x(8));
  expect([kv.keys(), kv.dropped?.(), kv.evicted()]).toEqual([['other', 'cache'], ['board'], []]);
});

test("keeps the host's limits and hooks, and does not touch storage until it is used", () => {
  const wx = mockWx();
  const host = minigameHost(wx);
  const limited = withQuota(host, { priorityOf, capacityBytes: 9 });
  const heard: string[] = [];
  limited.onHide?.(() => heard.push('hide'));
  limited.onShow?.(() => heard.push('show'));
  wx.mock.hide();
  wx.mock.show();
  expect([limited.limits, heard, wx.mock.calls.total]).toEqual([host.limits, ['hide', 'show'], 0]);
  expect(limited.storageId).toBe(wx);
});

test('keeps the hooks and getters of a host that is a class instance', () => {
  class OwnHost {
    kv = memoryHost().kv;
    #hooked: string[] = [];
    get shared() {
      return true;
    }
    isHidden() {
      return this.#hooked.length === 3;
    }
    onHide() {
      return this.#hook('hide');
    }
    onShow() {
      return this.#hook('show');
    }
    onStorage() {
      return this.#hook('storage');
    }
    #hook(name: string) {
      this.#hooked.push(name);
      return () => {};
    }
  }
  const host = withQuota(new OwnHost(), { priorityOf });
  for (const hook of [host.onHide, host.onShow, host.onStorage]) hook?.(() => {});
  expect([host.shared, host.isHidden?.()]).toEqual([true, true]);
});

test("passes on the host's error, also after it has put victims back", () => {
  const wx = mockWx({ entries: { cache: x(5) }, limits: { totalBytes: 30 } });
  const { kv } = withQuota(minigameHost(wx), { priorityOf, essential: [], capacityBytes: 100 });
  expect([kv.set('board', x(40)), String(kv.lastError())]).toEqual([false, expect.stringContaining('quota')]);
  expect([kv.get('cache'), kv.set('board', 'x'), kv.lastError()]).toEqual([x(5), true, undefined]);
});

test.each([undefined, 1_000_000])(
  "with capacity %s, a save's writes do not list the keys",
  (capacityBytes) => {
    const wx = mockWx();
    const { kv } = withQuota(minigameHost(wx), { priorityOf, essential: [], capacityBytes });
    kv.set('savekit:a', 'x');
    wx.mock.resetCalls();
    for (let size = 1; size <= 50; size++) kv.set('savekit:a', x(size));
    expect(wx.mock.calls).toMatchObject({ list: 0, set: 50, get: 100 });
  },
);

test('a failed write changes nothing, and one that works removes only what it may and reports', () => {
  const step = fc.record({
    key: fc.constantFrom(...Object.keys(PRIORITIES), 'other'),
    size: fc.nat(40),
    action: fc.constantFrom(
      'set',
      'set',
      'set',
      'remove',
      'go round',
      'drop one',
      'drop all',
      'cut one',
      'throw',
    ),
  });
  const setUp = fc.record({
    capacityBytes: fc.option(fc.integer({ min: 20, max: 120 }), { nil: undefined }),
    essential: fc.option(fc.constant(['core']), { nil: undefined }),
    silent: fc.boolean(),
  });
  const property = fc.property(setUp, fc.array(step, { minLength: 30 }), ({ silent, ...options }, steps) => {
    const wx = mockWx({ limits: { totalBytes: 100 } });
    const { mock } = wx;
    const host = minigameHost(wx);
    const { kv } = withQuota(host, { priorityOf, ...options });
    const removedSoFar = () => [...kv.evicted(), ...(kv.dropped?.() ?? [])];
    for (const { key, size, action } of steps) {
      mock.heal();
      mock.fill({ leave: 100, silent });
      if (action === 'remove') kv.remove(key);
      if (action === 'go round') host.kv.set(key, x(size));
      if (action === 'remove' || action === 'go round') continue;
      if (action === 'drop one') mock.dropWrites({ times: 1 });
      if (action === 'drop all') mock.dropWrites();
      if (action === 'cut one') mock.cutWrites({ times: 1 });
      if (action === 'throw') mock.failWrites({ key });
      const before = new Map(mock.entries);
      const [usedBefore, removedBefore] = [kv.usedBytes(), removedSoFar().length];
      const stored = kv.set(key, 'y'.repeat(size));
      const gone = [...before.keys()].filter((other) => !mock.entries.has(other));
      expect(removedSoFar().length - removedBefore).toBe(gone.length);
      if (stored) {
        for (const other of gone) {
          expect(['savekit:a', 'other', ...(options.essential ?? [])]).not.toContain(other);
          if (!options.essential && key !== 'savekit:a') {
            expect(priorityOf(other)).toBeLessThanOrEqual(priorityOf(key) ?? Infinity);
          }
          before.delete(other);
        }
        before.set(key, 'y'.repeat(size));
        expect(kv.usedBytes()).toBeLessThanOrEqual(Math.max(usedBefore, options.capacityBytes ?? Infinity));
      }
      expect(new Map(mock.entries)).toEqual(before);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
