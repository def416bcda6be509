import { backendError, memoryBackend, syncSave } from '@savekit/cloud';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { play, wechat } from '../players/launch';
import { inCloud, island, once, pair, phone, recorded, slow } from './devices';

let cloud = memoryBackend();
beforeEach(() => {
  vi.useFakeTimers();
  cloud = memoryBackend();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const hanging = { pull: () => new Promise(() => {}), push: () => new Promise(() => {}) };

/** A back end that always fails, and the times of its calls. */
function failing(error = new Error('down')) {
  const times = [];
  const started = Date.now();
  const fail = async () => {
    times.push(Date.now() - started);
    throw error;
  };
  return { times, backend: { pull: fail, push: fail } };
}

describe('the timer', () => {
  it('syncs at once and then every 30 s', async () => {
    const a = phone(cloud, { everyMs: undefined });
    a.save.data.gold = 1;
    await pass();
    a.save.data.gold = 2;
    await pass(29_000);
    expect(inCloud(cloud).gold).toBe(1);
    await pass(1_000);
    expect(inCloud(cloud).gold).toBe(2);
  });

  it('slows while nobody plays, and play, a show or the network wakes it', async () => {
    const { backend, exchanges } = recorded(cloud);
    let online = () => {};
    backend.onOnline = (listener) => {
      online = listener;
    };
    const a = phone(cloud, { backend, everyMs: undefined });
    await pass(3_600_000);
    expect(exchanges).toHaveLength(15);
    const playing = () => ++a.save.data.gold && a.save.flush();
    for (const wake of [playing, () => a.launch.mock.show(), () => online()]) {
      await pass(1_000_000);
      const before = exchanges.length;
      wake();
      await pass(61_000);
      expect(exchanges.length - before).toBeGreaterThanOrEqual(2);
    }
  });

  it.each([500, 200_000])('syncs within a second of a login that takes %i ms', async (loginMs) => {
    await phone(cloud).play({ level: 80 });
    let account = null;
    const a = phone(cloud, { everyMs: undefined, account: () => account });
    a.sync.on('status', () => {});
    await pass(loginMs);
    account = 'ann';
    await pass(1_100);
    expect(a.save.data.level).toBe(80);
  });

  it('lets ready() wait for the first sync after a late login', async () => {
    await phone(cloud).play({ level: 80 });
    let account = null;
    const a = phone(cloud, { everyMs: undefined, account: () => account });
    a.sync.on('status', () => {});
    await pass(300);
    account = 'ann';
    const ready = a.sync.ready();
    await pass(100);
    expect(await ready).toEqual({ ok: true, outcome: 'downloaded' });
  });

  it('keeps the pace that a game has set', async () => {
    const { backend, exchanges } = recorded(cloud);
    phone(cloud, { backend, everyMs: 60_000 });
    await pass(3_600_000);
    expect(exchanges).toHaveLength(61);
  });

  it('is off at 0, retries included', async () => {
    const { backend, times } = failing();
    expect(await phone(cloud, { backend }).play()).toBe('offline');
    await pass();
    expect([vi.getTimerCount(), times.length]).toEqual([0, 1]);
  });

  it('backs off up to five minutes, differently on each device, and now() ignores that', async () => {
    vi.spyOn(Math, 'random').mockReturnValue(0.5);
    const [first, second] = [failing(), failing()];
    const a = phone(cloud, { backend: first.backend, everyMs: 30_000 });
    phone(cloud, { backend: second.backend, everyMs: 30_000 });
    await pass(3_600_000);
    first.times.slice(1).forEach((time, index) => {
      const ceiling = Math.min(10_000 * 2 ** index, 300_000);
      expect(time - first.times[index]).toBeGreaterThanOrEqual(ceiling / 2 - 1);
      expect(time - first.times[index]).toBeLessThanOrEqual(ceiling);
    });
    expect(first.times.length).toBeGreaterThan(12);
    expect(first.times).not.toEqual(second.times);
    await a.play();
    expect(first.times.at(-1)).toBe(3_600_000);
  });

  it('waits as long as the back end asks', async () => {
    const { backend, times } = failing(backendError('rate_limited', 'slow down', 60_000));
    const { save } = phone(cloud, { backend, everyMs: 1_000 });
    await pass(1_000);
    save.data.gold++;
    save.flush();
    await pass(99_000);
    expect(times).toEqual([0, 60_000]);
  });

  it('puts an unanswered question once for each cloud copy', async () => {
    const onConflict = vi.fn();
    const [a, b] = await pair(cloud, { onConflict, everyMs: 1_000 });
    await a.play({ name: 'theirs' });
    b.save.data.name = 'ours';
    await pass(600_000);
    expect([onConflict.mock.calls.length, b.sync.status.state]).toEqual([1, 'conflict']);
    await a.play({ level: 2 });
    await pass(600_000);
    expect(onConflict).toHaveBeenCalledTimes(2);
  });
});

describe('showing and hiding', () => {
  it('syncs on show', async () => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 7 });
    b.launch.mock.show();
    await pass();
    expect(b.save.data.gold).toBe(7);
  });

  it('sends the upload before the hide event returns, as there may be no later tick', async () => {
    const [a] = await pair(cloud);
    a.save.data.gold = 207;
    a.launch.mock.hide();
    expect(inCloud(cloud).gold).toBe(207);
    a.launch.mock.kill();
    await pass();
    await phone(cloud, a.next()).play();
    expect(inCloud(cloud).gold).toBe(207);
  });

  it('sends it while a read is still on its way, and before the first sync of a launch', async () => {
    const [a] = await pair(cloud);
    const again = phone(
      cloud,
      a.next({
        backend: slow(
          cloud,
          once('pull', () => new Promise(() => {})),
        ),
      }),
    );
    void again.play();
    again.save.data.gold = 207;
    again.launch.mock.hide();
    expect(inCloud(cloud).gold).toBe(207);
  });

  it('reads before the first write, and asks nothing, on hide', async () => {
    await phone(cloud).play({ name: 'theirs' });
    const onConflict = vi.fn();
    const b = phone(cloud, { onConflict });
    const push = vi.spyOn(b.network, 'push');
    b.save.data.name = 'ours';
    b.launch.mock.hide();
    await pass();
    expect([push.mock.calls, onConflict.mock.calls, b.sync.status.state]).toEqual([[], [], 'conflict']);
  });
});

describe('now', () => {
  it('shares a sync in flight, and includes changes made since that began', async () => {
    const a = phone(cloud);
    const results = [a.play({ gold: 1 }), a.play({ gold: 2 }), a.play({ gold: 3 })];
    expect(await Promise.all(results)).toEqual(Array(3).fill('uploaded'));
    expect([cloud.history().length, inCloud(cloud).gold]).toEqual([1, 3]);
  });

  it('gives up on a back end that never answers', async () => {
    const result = phone(cloud, { backend: hanging }).play();
    await pass(90_000);
    expect(await result).toBe('offline');
  });

  it('reports a value that cannot be saved', async () => {
    const a = phone(cloud);
    expect(await a.play({ bag: a.save.data })).toBe('bad_value');
  });
});

describe('status', () => {
  it('follows each sync, and survives a listener that throws', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const a = phone(cloud);
    const states = [a.sync.status.state];
    const cancel = a.sync.on('status', () => JSON.parse(''));
    a.sync.on('status', ({ state }) => states.push(state));
    await a.play({ gold: 1 });
    cancel();
    a.network.offline = true;
    await a.play();
    expect(a.sync.status).toEqual({
      state: 'offline',
      reason: 'offline',
      message: 'The device is offline',
      pending: false,
      syncedAt: Date.now(),
    });
    a.sync.close();
    expect(states).toEqual(['idle', 'syncing', 'synced', 'syncing', 'offline', 'closed']);
    expect(warn).toHaveBeenCalledTimes(2);
  });

  it('shows unsynced play as it is stored, and after a relaunch', async () => {
    const [a] = await pair(cloud);
    const shown = [];
    a.sync.on('status', ({ state, pending }) => shown.push([state, pending]));
    for (let count = 0; count < 3; count++) ++a.save.data.gold && a.save.flush();
    expect([shown, phone(cloud, a.next()).sync.status.pending]).toEqual([[['synced', true]], true]);
  });

  it.each([
    [false, 1],
    [true, 0],
  ])('warns once of a sync that cannot go on, unless it has a listener: %s', async (listens, warnings) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    await pair(cloud);
    const { sync } = phone(cloud, { account: 'bob', everyMs: 1_000 });
    if (listens) sync.on('status', () => {});
    await pass(600_000);
    expect(warn.mock.calls).toEqual(Array(warnings).fill([expect.stringContaining('other_account')]));
  });

  it("passes the server's time to the save", () => {
    const a = phone(cloud, { backend: { ...cloud, onServerTime: (listener) => listener(5_000_000) } });
    expect(a.save.now()).toBe(5_000_000);
  });
});

describe('close', () => {
  it('ends a sync in flight, and lets go of timers and hooks', async () => {
    const launch = wechat();
    const { save } = play(launch, island);
    const hooks = launch.mock.listeners();
    const sync = syncSave(save, { backend: hanging, account: 'ann' });
    const result = sync.now();
    sync.close();
    expect([await result, await sync.now()]).toMatchObject([{ reason: 'closed' }, { reason: 'closed' }]);
    expect([vi.getTimerCount(), launch.mock.listeners()]).toEqual([0, hooks]);
  });

  it('drops an answer that comes afterwards', async () => {
    const [a, b] = await pair(cloud, {
      onConflict: () => new Promise((answer) => setTimeout(answer, 10, 'cloud')),
    });
    await a.play({ name: 'theirs' });
    const result = b.play({ name: 'ours' });
    await pass();
    b.sync.close();
    await pass(10);
    expect([await result, b.save.data.name]).toEqual(['closed', 'ours']);
  });

  it('follows from closing the save', async () => {
    const a = phone(cloud);
    a.save.close();
    expect([await a.play(), a.sync.status.state]).toEqual(['closed', 'closed']);
  });
});

it.each([
  [{ backend: { pull() {} } }, /pull\(\) and push\(\)/],
  [{ account: undefined }, /needs an account/],
  [{ account: '' }, /needs an account/],
  [{ everyMs: Number.NaN }, /everyMs must be/],
  [{ merge: { gold: 'add' } }, /merge\.gold/],
])('throws on the mistake in %o', (options, message) => {
  expect(() => phone(cloud, options)).toThrow(message);
});
