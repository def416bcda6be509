import { memoryBackend } from '@savekit/cloud';
import { defineSave, exportCode, importCode, saveStorage } from '@savekit/core';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createJSONStorage, persist } from 'zustand/middleware';
import { createStore } from 'zustand/vanilla';
import { pointData } from '../cases/device';
import { launch } from './devices';

const game = defineSave({ name: 'keys', version: 1, defaults: () => ({}) });

function entriesOf(storage) {
  const entries = new Map();
  for (let index = 0; index < storage.length; index++) {
    entries.set(storage.key(index), storage.getItem(storage.key(index)));
  }
  return entries;
}

it('behaves as a Map of texts, through relaunches', () => {
  const key = fc.constantFrom(
    'gold',
    '',
    '__proto__',
    'toString',
    'length',
    'a.b',
    '$',
    '$t',
    '7',
    '金币',
    'id',
  );
  const step = fc.tuple(
    fc.constantFrom('set', 'set', 'remove', 'clear', 'relaunch'),
    key,
    fc.jsonValue({ maxDepth: 0 }),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 10 }), (steps) => {
      let phone = launch(game);
      let storage = saveStorage(phone.save);
      const model = new Map();
      for (const [kind, name, value] of steps) {
        if (kind === 'relaunch') {
          phone.wx.mock.hide();
          phone = phone.relaunch();
          storage = saveStorage(phone.save);
        }
        if (kind === 'set') [storage.setItem(name, value), model.set(name, String(value))];
        if (kind === 'remove') [storage.removeItem(name), model.delete(name)];
        if (kind === 'clear') [storage.clear(), model.clear()];
        expect(entriesOf(storage)).toEqual(model);
        expect([storage.getItem(name), storage.key(model.size)]).toEqual([model.get(name) ?? null, null]);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('stores all keys or none, wherever the game is killed', () => {
  const seen = new Set();
  for (let call = 1; call < 12; call++) {
    const phone = launch(game);
    const storage = saveStorage(phone.save);
    storage.setItem('gold', 100);
    phone.save.flush();
    storage.setItem('gold', 0);
    storage.setItem('sword', 1);
    phone.wx.mock.killAt(call);
    phone.save.flush();
    seen.add([...entriesOf(saveStorage(phone.relaunch().save))].join());
  }
  expect([...seen]).toEqual(['gold,100', 'gold,0,sword,1']);
});

it('follows a reset and an import, and changes nothing by being read', () => {
  const { save } = launch(game);
  const storage = saveStorage(save, 'keys');
  expect([storage.length, storage.getItem('gold'), save.data]).toEqual([0, null, {}]);
  storage.setItem('gold', 5);
  const code = exportCode(save);
  save.reset();
  expect(storage.length).toBe(0);
  importCode(save, code);
  expect(save.data).toEqual({ keys: { gold: '5' } });
  expect(storage.getItem('gold')).toBe('5');
});

it('refuses what it could not keep', () => {
  const { save } = launch(defineSave({ name: 'keys', version: 1, defaults: () => ({ gold: 5 }) }));
  expect(() => saveStorage(save, 'gold')).toThrow('"gold" must hold a plain object');
  expect(() => Object.assign(saveStorage(save), { gold: 5 })).toThrow(TypeError);
});

it('lists the keys once for a loop over them', () => {
  const storage = saveStorage(launch(game).save);
  for (let index = 0; index < 500; index++) storage.setItem(`key${index}`, index);
  const listing = vi.spyOn(Object, 'keys');
  for (let index = 0; index < storage.length; index++) storage.getItem(storage.key(index));
  const listings = listing.mock.calls.length;
  listing.mockRestore();
  expect(listings).toBeLessThan(5);
});

it('pays once through once', () => {
  const phone = launch(game);
  const pay = ({ save }) => {
    const storage = saveStorage(save);
    save.once('order', () => storage.setItem('gold', Number(storage.getItem('gold')) + 600));
    return storage.getItem('gold');
  };
  expect([pay(phone), pay(phone), pay(phone.relaunch())]).toEqual(['600', '600', '600']);
});

it.each([
  ['as one value with no rule', {}, 'conflict', { gold: '130', level: '2' }],
  ['as one value under either', { storage: 'either' }, 'conflict', { gold: '130', level: '2' }],
  [
    'key by key with rules',
    { 'storage.gold': 'sum', 'storage.level': 'max' },
    'merged',
    { gold: '180', level: '10' },
  ],
])('merges %s', async (_, rules, outcome, storage) => {
  const cloud = memoryBackend();
  const [a, b] = [launch(game), launch(game)];
  const [syncA, syncB] = [a.connect(cloud, rules), b.connect(cloud, rules)];
  const play = ({ save }, gold, level) => {
    saveStorage(save).setItem('gold', gold);
    saveStorage(save).setItem('level', level);
  };
  play(a, 100, 1);
  await syncA();
  await syncB();
  play(a, 150, 10);
  play(b, 130, 2);
  await syncA();
  expect([await syncB(), b.save.data]).toEqual([outcome, { storage }]);
});

it("is the storage of zustand's persist", () => {
  const storeOf = ({ save }) => {
    const storage = createJSONStorage(() => saveStorage(save));
    const store = createStore(persist(() => ({ gold: 0 }), { name: 'wallet', storage }));
    save.on('replaced', () => store.persist.rehydrate());
    return store;
  };
  const phone = launch(game);
  storeOf(phone).setState({ gold: 5 });
  phone.wx.mock.hide();
  const next = phone.relaunch();
  const store = storeOf(next);
  const code = exportCode(next.save);
  expect(store.getState().gold).toBe(5);
  store.setState({ gold: 9 });
  importCode(next.save, code);
  expect(store.getState().gold).toBe(5);
});

describe('a key that the game writes from its own copy, after a download', () => {
  async function afterDownload(onReplaced, run = (change) => change()) {
    const cloud = memoryBackend();
    const [a, b] = [launch(game), launch(game)];
    const [syncA, syncB] = [a.connect(cloud), b.connect(cloud)];
    const storage = createJSONStorage(() => saveStorage(b.save));
    const store = createStore(persist(() => ({ gold: 0 }), { name: 'game', storage }));
    b.save.on('replaced', () => onReplaced(store));
    store.setState({ gold: 1 });
    await syncB();
    await syncA();
    saveStorage(a.save).setItem('game', JSON.stringify({ state: { gold: 500 }, version: 0 }));
    await syncA();
    expect(await syncB()).toBe('downloaded');
    run(() => store.setState(({ gold }) => ({ gold: gold + 1 })), b.save);
    store.setState(({ gold }) => ({ gold: gold + 1 }));
    b.save.flush();
    return { ...b, store, points: pointData(b.save, 'conflict') };
  }

  it.each([
    ['in play', (change) => change()],
    ['inside once', (change, save) => save.once('order', change)],
  ])('is reported %s, and the download is kept as a restore point', async (_, run) => {
    const { problems, points } = await afterDownload(() => {}, run);
    expect(problems).toMatchObject([{ reason: 'stale_reference', path: 'storage.game' }]);
    expect(points.map(({ storage }) => JSON.parse(storage.game).state)).toEqual([{ gold: 500 }]);
  });

  it('is no problem once the game has read it again', async () => {
    const { problems, points, store } = await afterDownload(({ persist }) => persist.rehydrate());
    expect([problems, points, store.getState()]).toEqual([[], [], { gold: 502 }]);
  });
});
