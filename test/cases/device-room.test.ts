import { exportCode, importCode, openSave, withQuota } from '@savekit/core';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { afterSaving, browser, cutKeys, failed, play, succeeded, wechat } from '../players/launch';
import { carried, gameOf, onCopy, pointData, reasonsOf, rows, store } from './device';

const game = gameOf();
const later = gameOf({}, { version: 2, migrations: { 2: (old) => old } });
const limits = { totalBytes: 200_000 };
const DAY = 86_400_000;

const text = (letter: string, length = 6000) => letter.repeat(length);

function saveOf(progress: object) {
  const { save } = play(wechat(), game);
  Object.assign(save.data, progress);
  return save;
}

/** Whether a restore point holds `gold`, found by restoring each on a copy with room. */
function isKept(launch, gold: number, definition = game) {
  return onCopy(launch, definition)
    .save.restorePoints()
    .some(({ id }) => {
      const { save } = onCopy(launch, definition);
      return save.restore(id).ok && save.data.gold === gold;
    });
}

afterEach(() => void vi.useRealTimers());

describe.each([false, true])('on nearly full storage (host is silent: %s)', (silent) => {
  const REPLACEMENTS = [
    ['a reset', (save, options) => save.reset(options)],
    [
      'an import',
      (save, options) => importCode(save, exportCode(saveOf({ gold: 2, diary: text('i') })), options),
    ],
    [
      'a lost conflict',
      (save, options) => {
        const snapshot = saveOf({ gold: 2, diary: text('c') }).addon.snapshot();
        return save.addon.commit({ replace: { snapshot, cause: 'cloud', keepAs: 'conflict', ...options } });
      },
    ],
  ];

  describe.each(REPLACEMENTS)('%s', (_, replace) => {
    it.each([
      ['a small save', 300, {}],
      ['a large save', 6000, {}],
      ['a save with play that did not fit', 6000, { more: text('m', 9000) }],
    ])('keeps %s through the next writes, or fails as full', (_name, length, unsaved) => {
      const outcomes = new Set();
      for (const leave of [0, 100, 200, 400, 700, 1000, 2000, 4000, 6500, 7000, 10_000, 13_000, 30_000]) {
        const launch = wechat({ limits });
        const { save, problems } = play(launch, game);
        store(save, { gold: 1, diary: text('o', length) });
        launch.mock.fill({ leave, silent });
        Object.assign(save.data, { gold: 50, ...unsaved });
        const result = replace(save);
        outcomes.add(result.ok || result.reason);
        if (!result.ok) {
          expect([result.reason, save.data.gold], `${leave} left`).toEqual(['full', 50]);
          expect([1, 50]).toContain(onCopy(launch, game).save.data.gold);
          continue;
        }
        expect(isKept(launch, 50), `${leave} left`).toBe(true);
        for (const gold of [3, 4, 5]) {
          save.data.gold = gold;
          save.flush();
        }
        expect(isKept(launch, 50) || reasonsOf(problems).includes('point_lost'), `${leave} left`).toBe(true);
      }
      expect(outcomes).toContain(true);
    });

    it('fails as full when the old state cannot be kept, and goes ahead with discard', () => {
      const launch = wechat({ limits });
      const { save } = play(launch, game);
      store(save, { gold: 1, diary: text('o', 7000) });
      launch.mock.fill({ silent });
      Object.assign(save.data, { gold: 50, more: text('m', 20_000) });
      expect(replace(save)).toMatchObject({ ok: false, reason: 'full', message: expect.any(String) });
      expect(save.data.gold).toBe(50);
      succeeded(replace(save, { discard: true }));
      expect(save.data.more).toBeUndefined();
      expect(onCopy(launch, game).save.data).toEqual(save.data);
    });
  });

  it('a restore fails as full when the old state cannot be kept, and goes ahead with discard', () => {
    const launch = wechat({ limits });
    const { save } = play(launch, game);
    store(save, { gold: 7, diary: text('o') });
    succeeded(save.reset());
    const { id } = save.restorePoints().find(({ cause }) => cause === 'reset');
    launch.mock.fill({ leave: 500, silent });
    Object.assign(save.data, { gold: 50, more: text('m', 20_000) });
    expect([save.restore(id).reason, save.data.gold]).toEqual(['full', 50]);
    succeeded(save.restore(id, { discard: true }));
    expect(onCopy(launch, game).save.data).toEqual({ gold: 7, diary: text('o') });
  });

  it.each([
    ['damaged', (launch) => cutKeys(launch, /:other:h\d$/), game],
    [
      'without its heads',
      (launch) => ['h0', 'h1'].map((head) => launch.mock.entries.delete(`savekit:game:other:${head}`)),
      game,
    ],
    ['from a newer build', () => {}, later],
  ])('another slot is left alone when it is %s', (_, harm, build) => {
    const first = wechat({ limits });
    const other = play(first, build, { slot: 'other' }).save;
    store(other, { gold: 1, diary: text('a') });
    store(other, { gold: 2, diary: text('b') });
    succeeded(other.reset());
    store(other, { gold: 3, diary: text('c') });
    const launch = first.relaunch();
    harm(launch);
    const before = launch.stored();
    const { save } = play(launch, game);
    store(save, { gold: 1 });
    launch.mock.fill({ leave: 500, silent });
    save.data.diary = text('x', 4000);
    expect(save.flush().reason).toBe('full');
    expect(launch.stored()).toMatchObject(before);
  });

  describe.each([
    ['startOver', (screen, options) => screen.startOver(options), 0],
    ['restore', (screen, options) => screen.restore(screen.restorePoints().at(-1).id, options), 1],
    [
      'importCode',
      (screen, options) => importCode(screen, exportCode(saveOf({ gold: 9, diary: text('i') })), options),
      9,
    ],
  ])('%s from a failed open', (_, wayOut, gold) => {
    const refusing = gameOf(
      {},
      {
        parse(data) {
          if (data.gold === 2) throw new Error('two gold');
          return data;
        },
      },
    );

    it.each([
      ['damaged', game, (launch) => cutKeys(launch, /:h\d$/)],
      ['invalid', refusing, () => {}],
    ])('that is %s works or fails as full, and with discard is a way in', (reason, build, harm) => {
      for (const device of [wechat, browser]) {
        const launch = afterSaving(
          afterSaving(device({ limits }), game, { gold: 1, diary: text('a') }),
          game,
          { gold: 2, diary: text('b') },
        );
        harm(launch);
        launch.mock.fill({ silent });
        const screen = failed(launch.tryOpen(build));
        expect(screen.reason).toBe(reason);
        const before = launch.stored();
        let opened = wayOut(screen);
        if (!opened.ok) {
          expect([opened.reason, launch.stored()]).toEqual(['full', before]);
          opened = wayOut(screen, { discard: true });
        }
        expect(succeeded(opened).save.data.gold).toBe(gold);
        store(opened.save, { gold: 30 });
        expect(onCopy(launch, build).save.data.gold).toBe(30);
      }
    });
  });

  it('makes room in order, and reports the loss of replaced progress', () => {
    vi.useFakeTimers();
    const definition = gameOf({ replays: '' }, { expendable: ['replays'] });
    const launch = wechat({ limits });
    const host = withQuota(launch.host, { priorityOf: (key) => (key === 'cache' ? 1 : undefined) });
    const { save } = succeeded(openSave(host, definition, { autosaveMs: 0 }));
    const problems = [];
    save.on('problem', (problem) => problems.push(problem));
    store(save, { gold: 50, diary: text('o') });
    succeeded(save.reset());
    store(save, { gold: 60, diary: text('h') });
    vi.advanceTimersByTime(DAY);
    store(save, { gold: 1, diary: text('d'), replays: text('r', 3000) });
    succeeded(
      save.addon.commit({ attachments: { base: { text: text('s', 3000), expendable: true, spare: false } } }),
    );
    host.kv.set('cache', text('c'));
    launch.mock.fill({ leave: 1000, silent });

    const gone = new Set();
    const copiesOf = (letter) =>
      Object.values(launch.stored()).filter((value) => value.includes(text(letter, 2000))).length;
    for (let step = 0; ; step++) {
      save.data[`page${step}`] = text('p', 300);
      const result = save.flush();
      if (!result.ok) break;
      if (!launch.mock.entries.has('cache')) gone.add('evictable key');
      if (!copiesOf('h')) gone.add('history');
      if (copiesOf('d') < 2 && gone.has('history')) gone.add('spare copy');
      if (!save.addon.attachment('base').text) gone.add("sync's base");
      if (result.leftOut) gone.add('expendable field');
      if (!isKept(launch, 50, definition)) gone.add('replaced progress');
      expect(reasonsOf(problems).includes('point_lost')).toBe(gone.has('replaced progress'));
    }
    expect([...gone]).toEqual([
      'evictable key',
      'history',
      'spare copy',
      "sync's base",
      'expendable field',
      'replaced progress',
    ]);
  });
});

describe('restore points', () => {
  function afterDays(days: number, count = 0) {
    vi.useFakeTimers();
    const launch = wechat();
    const { save, problems } = play(launch, game);
    for (let day = 1; day <= days; day++) {
      store(save, { gold: day, rows: rows(count, day) });
      vi.advanceTimersByTime(DAY);
    }
    store(save, { gold: 500 });
    return { launch, save, problems };
  }

  it.each([0, 100])('keep the state from before a tour of the daily points, with %i rows', (count) => {
    const { launch, save } = afterDays(7, count);
    const tour = save
      .restorePoints()
      .filter(({ cause }) => cause === 'daily')
      .slice(0, 5);
    expect(tour).toHaveLength(5);
    for (const { id } of [...tour, ...tour]) succeeded(save.restore(id));
    expect(isKept(launch, 500)).toBe(true);
  });

  it.each([
    ['resets', (save) => save.reset()],
    ['imports of one code', (save) => importCode(save, exportCode(saveOf({ gold: 2 })))],
  ])('keep the state from before a run of %s with no play between', (_, replace) => {
    const { launch, save } = afterDays(3);
    for (let times = 0; times < 12; times++) succeeded(replace(save));
    expect(isKept(launch, 500)).toBe(true);
  });

  it('keep a restored state whose own point is gone, when another point is restored', () => {
    const { launch, save } = afterDays(3);
    const [third, second] = save.restorePoints().filter(({ cause }) => cause === 'daily');
    succeeded(save.restore(third.id));
    launch.mock.entries.delete(Object.keys(launch.stored()).find((key) => key.includes(`:p.${third.id}.`)));
    succeeded(save.restore(second.id));
    expect(isKept(launch, 3)).toBe(true);
  });

  it('can be previewed, from a save and from a failed open, with nothing changed', () => {
    const { launch, save } = afterDays(3, 100);
    const before = launch.stored();
    const previews = pointData(save, 'daily');
    expect(previews).toEqual([3, 2, 1].map((day) => ({ gold: day, rows: rows(100, day) })));
    previews[0].rows.length = 0;
    expect([launch.stored(), save.data.gold, save.data.rows.length]).toEqual([before, 500, 100]);
    cutKeys(launch, /:h\d$/);
    expect(pointData(failed(launch.relaunch().tryOpen(game)), 'daily').map(({ gold }) => gold)).toEqual([
      3, 2, 1,
    ]);
  });

  it.each([
    ['played at once', () => {}],
    ['flushed before any play', (save) => store(save)],
    ['hidden before any play', (_save, launch) => launch.mock.hide()],
    ['reset before any play', (save) => succeeded(save.reset())],
    ['replaced by an import', (save) => succeeded(importCode(save, exportCode(saveOf({ gold: 1 }))))],
  ])('never offer the untouched new game, when it was %s', (_, begin) => {
    for (const parse of [undefined, (data) => data]) {
      const launch = wechat();
      const { save } = play(launch, gameOf({}, { parse }));
      begin(save, launch);
      for (const gold of [2, 3, 4, 5]) store(save, { gold });
      expect([isKept(launch, 0), carried(save).data.gold]).toEqual([false, 5]);
    }
  });
});

it.each([0, 3000])(
  'reports a point of %i letters that was given up for a write, when the host will not take it back',
  (length) => {
    const outcomes = new Set();
    for (let skip = 0; skip < 16; skip++) {
      for (const times of [2, 3, 20]) {
        const launch = browser({ limits });
        const { save, problems } = play(launch, game);
        store(save, { gold: 13, diary: text('a', length) });
        succeeded(save.reset());
        launch.mock.fill({ leave: 0 });
        const heal = launch.mock.failWrites({ skip, times });
        save.data.diary = text('b', 20_000);
        expect(save.flush().ok).toBe(false);
        heal();
        const isKept = pointData(save, 'reset').length === 1;
        expect(reasonsOf(problems).includes('point_lost')).toBe(!isKept);
        outcomes.add(isKept);
      }
    }
    expect(outcomes.size).toBe(2);
  },
);
