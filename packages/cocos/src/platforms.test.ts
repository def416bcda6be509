import { defineSave, openSave } from '@savekit/core';
import {
  type CocosFace,
  type MockCocos,
  type MockCocosOptions,
  type MockWindow,
  mockCocos,
} from '@savekit/testing';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { cocosHost } from './index';

const island = defineSave({
  name: 'island',
  version: 1,
  defaults: () => ({ gold: 100, diary: '' }),
  adopt: (old) =>
    old.get('coins') === null ? null : { version: 1, data: { gold: Number(old.get('coins')) } },
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

describe.each([
  { version: '2.4', seesGlobals: true },
  { version: '3.8', seesGlobals: true },
  { version: '2.4', seesGlobals: false },
  { version: '3.8', seesGlobals: false },
] as const)(
  "on $version (the host's own object can be reached: $seesGlobals)",
  ({ version, seesGlobals }) => {
    const start = (face: CocosFace, options?: MockCocosOptions) => mockCocos(face, { version, ...options });

    function hostOf(engine: MockCocos) {
      if (seesGlobals) for (const [name, value] of Object.entries(engine.globals)) vi.stubGlobal(name, value);
      return cocosHost(engine);
    }

    function open(engine: MockCocos) {
      vi.clearAllTimers();
      const opened = openSave(hostOf(engine), island);
      if (!opened.ok) throw new Error(opened.message);
      return opened.save;
    }

    test('a page that starts hidden autosaves once it is shown', () => {
      const engine = start('web', { startsHidden: true });
      vi.stubGlobal('document', engine.globals.document);
      const host = hostOf(engine);
      let shows = 0;
      host.onShow?.(() => shows++);
      const save = open(engine);
      engine.mock.show();
      save.data.gold = 999;
      vi.advanceTimersByTime(60_000);
      expect([shows, open(engine.mock.relaunch()).data.gold]).toEqual([1, 999]);
    });

    test.each([1, 2, 3, 5, 8, 13, Infinity])(
      'on native, %d SQLite errors never make a new player',
      (times) => {
        const engine = start('native', { entries: { coins: '500' } });
        engine.mock.failReads({ times });
        engine.mock.failLists({ times });
        const opened = openSave(hostOf(engine), island);
        expect(opened.ok ? opened.save.data.gold : opened.reason).toBeOneOf([500, 'unavailable']);
        engine.mock.heal();
        expect(open(engine.mock.relaunch()).data.gold).toBe(500);
      },
    );

    test('on native, a new player is still a new player, and nothing is left of the proof', () => {
      const engine = start('native');
      expect([hostOf(engine).kv.get('a'), engine.mock.entries.size]).toEqual([null, 0]);
    });

    test.each(['alipay', 'taobao', 'taobao-app', 'baidu', 'native'] as const)(
      'on %s, no failed read rolls a save back',
      (face) => {
        for (let skip = 0; skip < 8; skip++) {
          let engine = start(face);
          const save = open(engine);
          for (const gold of [150, 200, 300]) {
            save.data.gold = gold;
            expect(save.flush().ok).toBe(true);
          }
          engine = engine.mock.relaunch();
          engine.mock.failReads({ skip, times: 1 });
          const opened = openSave(hostOf(engine), island, { autosaveMs: 0 });
          expect(opened.ok ? opened.save.data.gold : opened.reason).toBeOneOf([300, 'unavailable']);
          engine.mock.heal();
          expect(open(engine.mock.relaunch()).data.gold).toBe(300);
        }
      },
    );

    test.each(['wx', 'tt', 'alipay', 'taobao', 'taobao-app', 'baidu', 'oppo'] as const)(
      'on %s, a save far over the limit for one key is kept, and its old keys are removed',
      (face) => {
        const engine = start(face, { unit: 'utf8' });
        const save = open(engine);
        for (const char of '珊瑚礁岛海风帆船') {
          save.data.diary = char.repeat(200_000);
          expect(save.flush().ok).toBe(true);
        }
        expect(open(engine.mock.relaunch()).data.diary === '船'.repeat(200_000)).toBe(true);
        expect(engine.mock.used()).toBeLessThan(7 * 600_000);
      },
    );

    test.each(['taobao', 'baidu'] as const)("on %s, '' is a value and a key can be removed", (face) => {
      const engine = start(face);
      const { kv } = hostOf(engine);
      expect([kv.set('a', ''), kv.get('a'), kv.remove('a'), kv.get('a')]).toEqual([true, '', true, null]);
    });

    test.each(['web', 'wx', 'alipay', 'oppo', 'native'] as const)(
      'on %s, hiding saves, and closing leaves no listener',
      (face) => {
        const engine = start(face);
        const save = open(engine);
        save.data.gold = 7;
        engine.mock.hide();
        expect(open(engine.mock.relaunch()).data.gold).toBe(7);
        save.close();
        expect(engine.mock.listeners()).toBe(0);
      },
    );
  },
);

test("storage that is full at launch opens through the host's own calls, though the engine has its stub", () => {
  const full = mockCocos('wx', { entries: { coins: '500' } });
  full.mock.fill();
  const engine = full.mock.relaunch();
  vi.stubGlobal('wx', engine.globals.wx);
  expect(openSave(cocosHost(engine), island)).toMatchObject({ ok: true, save: { data: { gold: 500 } } });
});

test("a web build inside a vendor's app keeps to the page's storage, and hears other tabs", () => {
  const engine = mockCocos('web');
  vi.stubGlobal('window', engine.globals.window);
  vi.stubGlobal('tt', mockCocos('tt').globals.tt);
  const host = cocosHost(engine);
  const keys: (string | null)[] = [];
  host.onStorage?.((key) => keys.push(key));
  host.kv.set('own', '1');
  (engine.globals.window as MockWindow).mock.openTab().localStorage.setItem('other', '1');
  vi.runAllTimers();
  expect([Array.from(engine.mock.entries.keys()), keys]).toEqual([['own', 'other'], ['other']]);
  expect(host.storageId).toBe(engine.globals.window);
});
