import { memoryBackend, syncSave } from '@savekit/cloud';
import { defineSave, exportCode, importCode, saveStorage } from '@savekit/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { launch } from './devices';
import { LIBRARIES, start, summary } from './libraries';

const RICH = {
  gold: 0,
  level: 9,
  bag: { swords: 2 },
  heroes: [
    { id: 'bo', xp: 1 },
    { id: 'mei', xp: 7 },
  ],
};
const RULES = { gold: 'sum', level: 'max', bag: 'sum', heroes: 'either' };

const LAYOUTS = {
  'all the data': { wrap: (state) => state, defaults: start },
  'a field': { field: 'game', wrap: (game) => ({ game }), defaults: () => ({ game: start() }) },
  'a field with no defaults': { field: 'game', wrap: (game) => ({ game }), defaults: () => ({}) },
};

let warnings: unknown[];
beforeEach(() => {
  warnings = [];
  for (const level of ['warn', 'error'])
    vi.spyOn(console, level).mockImplementation((text) => warnings.push(text));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  expect(warnings).toEqual([]);
});

const cases = Object.keys(LIBRARIES).flatMap((library) =>
  Object.keys(LAYOUTS).map((layout) => [library, layout]),
);

describe.each(cases)('%s as %s', (library, layout) => {
  const { field, wrap, defaults } = LAYOUTS[layout];
  const definition = defineSave({ name: 'game', version: 1, defaults });

  function play(phone = launch(definition), first = start(), options = {}) {
    const game = LIBRARIES[library](first);
    const unbind = game.bind(phone.save, { field, ...options });
    const updates = [];
    game.watch((text) => updates.push(text));
    return { ...phone, ...game, unbind, updates, shows: () => summary(game.state()) };
  }

  function codeOf(state) {
    const { save } = launch(definition);
    save.data = wrap(structuredClone(state));
    return exportCode(save);
  }

  it('stores the state alone, and a relaunch reaches a view as one update', () => {
    const game = play();
    importCode(game.save, codeOf(RICH));
    game.earn(5);
    game.wx.mock.hide();
    const next = game.relaunch();
    expect([next.save.data, game.problems]).toEqual([wrap({ ...RICH, gold: 5 }), []]);

    const again = LIBRARIES[library]();
    const updates = [];
    again.watch((text) => text !== summary(start()) && updates.push(text));
    again.bind(next.save, { field });
    expect(updates).toEqual([summary({ ...RICH, gold: 5 })]);
    const { rev } = next.save;
    expect(next.save.flush()).toMatchObject({ ok: true, rev });
  });

  it('shows an import, a reset and a restore, each as one update, and keeps its actions', () => {
    const game = play();
    importCode(game.save, codeOf(RICH));
    game.save.reset();
    game.save.restore(game.save.restorePoints().find(({ cause }) => cause === 'reset').id);
    game.earn(5);
    expect(game.updates).toEqual([RICH, start(), RICH, { ...RICH, gold: 5 }].map(summary));
  });

  it('shows a download and a merge, each as one update, with play that was not yet flushed', async () => {
    const cloud = memoryBackend();
    const [a, b] = [play(), play()];
    const [syncA, syncB] = [a, b].map((game) => game.connect(cloud, wrap(RULES)));
    a.earn(100);
    expect([await syncA(), await syncB()]).toEqual(['uploaded', 'downloaded']);
    a.change((state) => {
      state.gold -= 150;
      state.bag.swords++;
    });
    await syncA();
    b.earn(7);
    expect(await syncB()).toBe('merged');
    const states = [{ gold: 200 }, { gold: 207 }, { gold: 57, bag: { swords: 1 } }];
    expect(b.updates).toEqual(states.map((state) => summary({ ...start(), ...state })));
  });

  it('shows once as one update, and pays once', () => {
    const game = play();
    const deliver = ({ save }) =>
      save.once('order', (data) => {
        const state = field ? data[field] : data;
        state.gold += 600;
        state.heroes.push({ id: 'bo', xp: 0 });
      });
    game.earn(5);
    expect([deliver(game).applied, deliver(game).applied]).toEqual([true, false]);
    const paid = '705 gold, level 1, 0 swords, mei0,bo0';
    expect(game.updates.slice(1)).toEqual([paid]);
    const next = play(game.relaunch());
    expect([deliver(next).applied, next.shows()]).toEqual([false, paid]);
  });

  it("pays once when the change calls the store's own action", () => {
    const game = play();
    game.save.once('order', () => game.earn(600));
    expect([game.state().gold, play(game.relaunch()).state().gold]).toEqual([700, 700]);
  });

  it("undoes the store's own action when the change then throws", () => {
    const game = play();
    const result = game.save.once('order', () => {
      game.earn(600);
      throw new Error('no such item');
    });
    expect([result.reason, game.state().gold]).toEqual(['change_failed', 100]);
  });

  it("takes the cloud's save after a reinstall, and pays an order from start-up once", async () => {
    const cloud = memoryBackend();
    const old = play();
    importCode(old.save, codeOf(RICH));
    await old.connect(cloud)();
    const game = play();
    const sync = syncSave(game.save, { backend: cloud, account: 'ann' });
    game.earn(1);
    game.save.once('order', (data) => {
      (field ? data[field] : data).gold += 600;
    });
    await sync.now();
    sync.close();
    expect(game.shows()).toBe(summary({ ...RICH, gold: 600 }));
  });

  it('stores a whole import though a view flushes in the middle of it', () => {
    const game = play();
    game.watch(() => game.save.flush());
    importCode(game.save, codeOf(RICH));
    expect(game.relaunch().save.data).toEqual(wrap(RICH));
  });

  it('keeps what a view does in answer to an import', () => {
    const game = play();
    game.watch(() => game.state().gold === 0 && game.earn(1));
    importCode(game.save, codeOf(RICH));
    game.save.flush();
    expect(game.relaunch().save.data).toEqual(wrap({ ...RICH, gold: 1 }));
  });

  it('autosaves each change, however long the store was quiet', () => {
    vi.useFakeTimers();
    const game = play(launch(definition, undefined, { autosaveMs: 1000 }));
    const edits = [
      (state) => state.heroes.push({ id: 'bo', xp: 0 }),
      (state) => state.heroes[1].xp++,
      (state) => state.gold++,
      (state) => state.gold--,
    ];
    for (const quietMs of [0, 20_000]) {
      for (const edit of edits) {
        vi.advanceTimersByTime(quietMs);
        const { rev } = game.save;
        game.change(edit);
        vi.advanceTimersByTime(3000);
        expect(game.save.rev).toBe(rev + 1);
      }
    }
    expect(play(game.relaunch()).shows()).toBe(game.shows());
  });

  it("gives a later build's new field its starting value", () => {
    const game = play();
    game.earn(5);
    game.save.flush();
    const next = play(game.relaunch(), { ...start(), gems: 3 });
    expect([next.state().gold, next.state().gems]).toEqual([105, 3]);
  });

  it('neither stores nor replaces an omitted field', () => {
    const game = play(undefined, { ...start(), menu: 'none' }, { omit: ['menu'] });
    game.change((state) => Object.assign(state, { menu: 'shop' }));
    importCode(game.save, codeOf(RICH));
    game.earn(5);
    game.save.flush();
    expect([game.state().menu, game.relaunch().save.data]).toEqual(['shop', wrap({ ...RICH, gold: 5 })]);
  });

  it('shares a save with saveStorage', () => {
    const first = launch(definition);
    saveStorage(first.save).setItem('tips', 1);
    first.save.flush();
    const game = play(first.relaunch());
    saveStorage(game.save).setItem('tips', 2);
    game.earn(5);
    game.save.flush();
    expect(game.relaunch().save.data).toEqual({ ...wrap({ ...start(), gold: 105 }), storage: { tips: '2' } });
  });

  it("starts another slot without the last slot's progress", () => {
    const game = play();
    game.earn(5);
    const other = launch(definition, game.wx, { slot: 'other' });
    game.bind(other.save, { field });
    expect(game.state().gold).toBe(100);
    game.earn(1);
    game.wx.mock.hide();
    expect(game.relaunch().save.data).toEqual(wrap({ ...start(), gold: 105 }));
  });

  it("leaves the game's constants alone", () => {
    const ITEMS = { stick: { name: 'stick', hit: 1 }, axe: { name: 'axe', hit: 5 } };
    const before = structuredClone(ITEMS);
    const game = play(undefined, { ...start(), weapon: ITEMS.stick });
    const sword = { name: 'sword', hit: 9 };
    importCode(game.save, codeOf({ ...RICH, weapon: sword }));
    game.change((state) => Object.assign(state, { weapon: ITEMS.axe }));
    importCode(game.save, codeOf({ ...RICH, weapon: sword }));
    expect([ITEMS, { ...game.state().weapon }]).toEqual([before, sword]);
  });
});
