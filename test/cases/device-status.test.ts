import { memoryBackend } from '@savekit/cloud';
import { deleteSlot, exportCode, importCode, previewPoint } from '@savekit/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { pair } from '../cloud/devices';
import { afterSaving, DEVICES, failed, play, succeeded, wechat } from '../players/launch';
import { gameOf, onCopy, reasonsOf, rows, store } from './device';

const game = gameOf({ bag: { sword: 1 } });

const thrower = (thrown: unknown) => () => {
  throw thrown;
};

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe.each([new Error('the view is gone'), 'the view is gone', { errMsg: 'the view is gone' }])(
  'a listener that throws %o',
  (thrown) => {
    it.each([
      ['reset', (save) => save.reset()],
      ['import', (save) => importCode(save, exportCode(play(wechat(), game).save))],
      ['reload', (save) => save.reload()],
    ])('changes no outcome of a %s, stops no other listener, and is reported', (cause, replace) => {
      const { save, problems } = play(wechat(), game);
      const heard = [];
      save.on('replaced', thrower(thrown));
      save.on('replaced', (event) => heard.push(event.cause));
      save.data.gold = 5;
      expect([replace(save).ok, save.data.gold, heard]).toEqual([true, 0, [cause]]);
      expect(problems).toMatchObject([
        { message: expect.stringContaining('the view is gone'), cause: thrown },
      ]);
    });

    it('changes no outcome of a flush, and does not stop autosave', () => {
      vi.useFakeTimers();
      const launch = wechat();
      const { save } = succeeded(launch.tryOpen(game, { autosaveMs: 1000 }));
      const heard = [];
      for (const event of ['problem', 'status']) {
        save.on(event, thrower(thrown));
        save.on(event, ({ state, reason }) => heard.push(state ?? reason));
      }
      store(save, { gold: Number.NaN });
      launch.mock.failWrites();
      save.data.gold = 5;
      expect(save.flush().reason).toBe('write_failed');
      vi.advanceTimersByTime(1000);
      launch.mock.heal();
      vi.advanceTimersByTime(1000);
      expect(heard).toEqual(expect.arrayContaining(['nan', 'write_failed', 'failing', 'saved']));
      expect(onCopy(launch, game).save.data.gold).toBe(5);
    });

    it('changes no outcome of a download', async () => {
      const [first, second] = await pair(memoryBackend());
      second.save.on('replaced', thrower(thrown));
      await first.play({ gold: 300 });
      expect([await second.play(), second.save.data.gold, await second.play()]).toEqual([
        'downloaded',
        300,
        'unchanged',
      ]);
    });
  },
);

describe('a failure has the words and the value that were thrown', () => {
  const denied = Object.assign(new Error('EACCES: permission denied'), { code: 'EACCES' });
  const explained = (reason) => ({ reason, message: expect.stringContaining('EACCES'), cause: denied });

  describe.each(DEVICES)('by %s', (_, device) => {
    it.each([
      ['a flush', (save) => save.flush()],
      ['a flush of a new base', (save) => Object.assign(save.data, { rows: rows(300) }) && save.flush()],
      ['a reset', (save) => save.reset()],
      ['close()', (save) => save.close()],
      ['deleteSlot', (save) => deleteSlot(save.addon.host, game, 'default')],
    ])('in %s', (_name, call) => {
      for (const [fault, reason] of [
        ['failWrites', 'write_failed'],
        ['failReads', 'unavailable'],
      ]) {
        const launch = afterSaving(device(), game, { gold: 1 });
        const { save } = play(launch, game);
        save.data.gold++;
        launch.mock[fault]({ error: denied });
        expect(call(save)).toMatchObject({ ok: false, ...explained(reason) });
      }
    });

    it('in an open, a problem and the status', () => {
      const launch = afterSaving(device(), game, { gold: 1 });
      const { save, problems } = play(launch, game);
      save.data.gold++;
      launch.mock.failWrites({ error: denied });
      launch.mock.hide();
      expect(problems).toMatchObject([explained('write_failed')]);
      expect(save.status).toMatchObject({
        state: 'failing',
        reason: 'write_failed',
        message: expect.stringContaining('EACCES'),
      });
      launch.mock.failReads({ error: denied });
      expect(launch.relaunch().tryOpen(game)).toMatchObject(explained('unavailable'));
    });
  });

  it.each([
    ['a migration', { version: 2, migrations: { 2: thrower(denied) } }, 'migration_failed'],
    ['parse', { parse: thrower(denied) }, 'invalid'],
    ['defaults()', { defaults: thrower(denied) }, 'invalid'],
  ])('by %s in an open', (_, definition, reason) => {
    const launch = afterSaving(wechat(), game, { gold: 1 });
    expect(launch.tryOpen(gameOf({}, definition))).toMatchObject(explained(reason));
  });

  it('by adopt', () => {
    expect(wechat().tryOpen(gameOf({}, { adopt: thrower(denied) }))).toMatchObject(explained('adopt_failed'));
  });

  it('by a getter in the data', () => {
    const { save } = play(wechat(), game);
    Object.defineProperty(save.data.bag, 'worth', { enumerable: true, get: thrower(denied) });
    expect(save.flush()).toMatchObject({ ...explained('bad_value'), path: expect.stringContaining('bag') });
  });

  it('by defaults() after the open, unless the flush has no need of it', () => {
    let isUnloaded = false;
    const defaults = () => (isUnloaded ? thrower(denied)() : { gold: 0, bag: { sword: 1 } });
    const launch = afterSaving(wechat(), game, { gold: 1 });
    const { save } = play(launch, gameOf({}, { defaults }));
    isUnloaded = true;
    delete save.data.bag.sword;
    const result = save.flush();
    if (result.ok) expect(onCopy(launch, game).save.data).toEqual({ gold: 1, bag: {} });
    else expect(result).toMatchObject(explained(expect.not.stringMatching('unavailable')));
  });
});

it('gives a message with every failure and problem that nothing threw for', () => {
  const launch = wechat({ limits: { totalBytes: 20_000 } });
  const { save, problems } = play(launch, gameOf({}, { expendable: ['replays'] }));
  store(save, { gold: Number.NaN, onTap() {}, replays: 'r'.repeat(30_000) });
  const failures = [save.restore('none'), previewPoint(save, 'none'), importCode(save, 'hello')];
  for (const diary of ['d'.repeat(30_000), 'd'.repeat(5_000_000), save.data]) {
    save.data.diary = diary;
    failures.push(save.flush());
  }
  save.close();
  failures.push(save.flush());
  expect(reasonsOf(failures)).toEqual([
    'damaged',
    'damaged',
    'not_a_code',
    'full',
    'too_large',
    'bad_value',
    'closed',
  ]);
  expect(reasonsOf(problems)).toEqual(expect.arrayContaining(['nan', 'lossy_value', 'left_out', 'full']));
  for (const { message } of [...failures, ...problems]) expect(message).toMatch(/\w+ \w+/);
});

describe('status', () => {
  it('tells of each change of state once', () => {
    const launch = wechat();
    const { save } = play(launch, game);
    const heard = [];
    save.on('status', (status) => heard.push([status.state, status.reason, save.status.state]));
    const cancelled = vi.fn();
    save.on('status', cancelled)();
    expect(save.status).toEqual({ state: 'saved' });
    store(save, { gold: 1 });
    launch.mock.fill();
    save.data.rows = rows(300);
    for (let tries = 0; tries < 3; tries++) failed(save.flush());
    launch.mock.heal();
    for (const gold of [2, 3]) store(save, { gold });
    save.close();
    expect(heard.slice(0, 2)).toEqual([
      ['failing', 'full', 'failing'],
      ['saved', undefined, 'saved'],
    ]);
    expect([heard.slice(2).map(([state]) => state), cancelled.mock.calls]).toEqual([['closed'], []]);
  });

  it('is saved again when the game takes back the change that did not fit', () => {
    const launch = wechat();
    const { save } = play(launch, game);
    store(save, { gold: 1 });
    launch.mock.fill();
    save.data.rows = rows(300);
    failed(save.flush());
    delete save.data.rows;
    store(save);
    expect(save.status.state).toBe('saved');
  });

  it("is about the player's data alone, not an add-on's records or a refused code", () => {
    const launch = wechat();
    const { save, problems } = play(launch, game);
    store(save, { gold: 1 });
    launch.mock.fill({ leave: 1000 });
    failed(save.addon.commit({ attachments: { ledger: 'l'.repeat(50_000) } }));
    failed(importCode(save, 'hello'));
    expect([save.status, problems]).toEqual([{ state: 'saved' }, []]);
  });
});

it('health() counts since launch by reason, gives the room in use, and holds no player data', () => {
  const launch = wechat();
  const { save } = play(launch, game);
  store(save, { 'secret-key': Number.NaN, name: 'secret-name', rows: rows(300) });
  const cancel = launch.mock.failWrites({ error: new Error('secret-error') });
  save.data.gold++;
  for (let tries = 0; tries < 3; tries++) failed(save.flush());
  cancel();
  const health = save.health();
  expect(health).toMatchObject({ failures: { write_failed: 3 }, problems: { nan: 1 } });
  expect(health.usedBytes).toBeGreaterThan(JSON.stringify(save.data).length);
  expect(JSON.stringify(health)).not.toMatch(/secret/);
  launch.mock.deny();
  expect(save.health().usedBytes).toBeNull();
  launch.mock.heal();
  expect(play(launch.relaunch(), game).save.health().failures).toEqual({});
});

it('is failing from the start when adopted data cannot be stored, and tells a listener at the next flush', () => {
  const launch = wechat();
  launch.mock.failWrites();
  const { save } = play(launch, gameOf({}, { adopt: () => ({ version: 1, data: { gold: 77 } }) }));
  expect([save.status.state, save.health().failures]).toEqual(['failing', { write_failed: 1 }]);
  const heard = [];
  save.on('status', ({ state }) => heard.push(state));
  save.flush();
  save.flush();
  launch.mock.heal();
  save.flush();
  expect(heard).toEqual(['failing', 'saved']);
});

describe('a value that will not come back as it is', () => {
  class Bag extends Array {}

  it.each([
    [
      'a getter in the defaults',
      () => ({
        hero: {
          xp: 0,
          get level() {
            return 1 + this.xp / 100;
          },
        },
      }),
      {},
      'hero.level',
    ],
    ['a subclass of Array in the defaults', () => ({ bag: Bag.of(1) }), {}, 'bag'],
    ['a subclass of Array in place of a list', () => ({ bag: [1] }), { bag: Bag.of(1, 2) }, 'bag'],
  ])('is reported: %s', (_, defaults, changes, path) => {
    const { save, problems } = play(wechat(), gameOf({}, { defaults }));
    store(save, { gold: 1 });
    store(save, changes);
    expect(problems).toMatchObject([{ reason: 'lossy_value', path }]);
  });
});

it.each([
  ['a new field', {}],
  ['the place of a plain object', { hero: { xp: 0, level: 1 } }],
])('reports a getter in %s', (_, fields) => {
  const { save, problems } = play(wechat(), gameOf(fields));
  store(save, { gold: 1 });
  const hero = {
    xp: 0,
    get level() {
      return 1 + this.xp;
    },
  };
  store(save, { hero });
  expect(problems).toMatchObject([{ reason: 'lossy_value', path: 'hero.level' }]);
});
