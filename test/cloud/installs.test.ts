import { memoryBackend, syncSave } from '@savekit/cloud';
import { previewPoint } from '@savekit/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cutKeys, play, wechat } from '../players/launch';
import { inCloud, island, pair, phone, RULES } from './devices';

let cloud = memoryBackend();
beforeEach(() => {
  vi.useFakeTimers();
  cloud = memoryBackend();
});
afterEach(() => vi.useRealTimers());

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const causeOf = (device) => device.sync.status.conflict?.cause;
const pay = (data) => {
  data.gold += 600;
};

describe('a reinstall', () => {
  async function offlineReinstall() {
    await phone(cloud).play({ gold: 5000, level: 80 });
    const device = phone(cloud, { everyMs: undefined });
    device.network.offline = true;
    device.save.data.gold += 100;
    return device;
  }

  it('keeps what it did by itself as a restore point', async () => {
    const { save, network } = await offlineReinstall();
    await pass(60_000);
    network.offline = false;
    await pass(300_000);
    const point = save.restorePoints().find(({ cause }) => cause === 'conflict');
    expect([save.data.gold, previewPoint(save, point.id).data.gold]).toEqual([5000, 200]);
  });

  it("takes the cloud's save in a later launch", async () => {
    const first = await offlineReinstall();
    await pass(11_000);
    const second = phone(cloud, first.next());
    expect([await second.play(), second.save.data.gold]).toEqual(['downloaded', 5000]);
  });

  it('asks about an order that an earlier launch delivered', async () => {
    const first = await offlineReinstall();
    first.save.once('order:1', pay);
    await pass(11_000);
    const second = phone(cloud, first.next());
    expect([await second.play(), causeOf(second), second.save.data.gold]).toEqual(['conflict', 'once', 800]);
  });

  it.each([
    ['while ready waits', 30_000, 5000],
    ['after ready gave up', 15_000, 5107],
  ])('tells start-up from play %s', async (_, timeoutMs, gold) => {
    const { save, sync, network } = await offlineReinstall();
    const { exchange } = network;
    network.exchange = (request) => new Promise((go) => setTimeout(go, 25_000)).then(() => exchange(request));
    network.offline = false;
    void sync.ready({ timeoutMs });
    await pass(20_000);
    save.data.gold += 7;
    await pass(60_000);
    expect(save.data.gold).toBe(gold);
  });

  it.each([
    ['at once', 0, false],
    ['while ready waits', 0, true],
    ['after start-up has ended', 20_000, false],
  ])('merges a move that follows endStartUp %s', async (_, afterMs, isWaiting) => {
    const { save, sync, network } = await offlineReinstall();
    if (isWaiting) void sync.ready();
    if (afterMs) await pass(afterMs);
    for (const amount of [3, 4]) {
      sync.endStartUp();
      save.data.gold += amount;
    }
    sync.endStartUp();
    await pass(15_000);
    network.offline = false;
    await pass(300_000);
    expect(save.data.gold).toBe(5107);
  });

  it('keeps a move after endStartUp when the game starts another sync', async () => {
    const { save, sync } = await offlineReinstall();
    sync.endStartUp();
    save.data.gold += 7;
    sync.close();
    syncSave(save, { backend: cloud, account: 'ann', merge: RULES });
    await pass(60_000);
    expect(save.data.gold).toBe(5107);
  });

  it("still takes the cloud's save when nothing follows endStartUp", async () => {
    const { save, sync, network } = await offlineReinstall();
    sync.endStartUp();
    network.offline = false;
    await pass(300_000);
    expect(save.data.gold).toBe(5000);
  });

  it('counts as played when sync starts late', async () => {
    await phone(cloud).play({ gold: 5000 });
    const { save } = play(wechat(), island);
    await pass(60_000);
    save.data.gold += 7;
    syncSave(save, { backend: cloud, account: 'ann', merge: RULES });
    await pass();
    expect(save.data.gold).toBe(5007);
  });

  it("gets the cloud's save after startOver", async () => {
    const [a] = await pair(cloud);
    const { launch } = a.next();
    cutKeys(launch);
    launch.tryOpen(island).startOver().save.close();
    const again = phone(cloud, { launch: launch.relaunch() });
    expect([await again.play(), again.save.data.gold]).toEqual(['downloaded', 200]);
  });
});

describe('ready', () => {
  it('gives the result of the first sync, which it starts if the timer is off', async () => {
    await pair(cloud);
    const { sync, save } = phone(cloud);
    expect([await sync.ready(), save.data.gold]).toEqual([{ ok: true, outcome: 'downloaded' }, 200]);
    expect([await sync.ready(), vi.getTimerCount()]).toEqual([{ ok: true, outcome: 'downloaded' }, 0]);
  });

  it('says that the time was up, or why the sync failed', async () => {
    const never = () => new Promise(() => {});
    const waiting = phone(cloud, { backend: { pull: never, push: never } }).sync.ready({ timeoutMs: 3000 });
    await pass(3000);
    const offline = phone(cloud);
    offline.network.offline = true;
    expect([await waiting, await offline.sync.ready()]).toMatchObject([
      { reason: 'timeout' },
      { reason: 'offline' },
    ]);
  });
});

describe('an install whose receipt was pruned', () => {
  async function reinstalls(count) {
    for (let made = 0; made < count; made++) await phone(cloud).play({ gold: 101 });
  }

  it('merges its new play once', async () => {
    const [a] = await pair(cloud);
    await reinstalls(25);
    expect([await a.play({ gold: 207 }), inCloud(cloud).gold]).toEqual(['merged', 232]);
  });

  it.each(['lost_reply', 'lost_request'])('is asked about an upload that met a %s', async (fault) => {
    const [a] = await pair(cloud);
    a.network.failNext('push', fault);
    await a.play({ gold: 207 });
    await reinstalls(25);
    expect([await a.play(), causeOf(a)]).toEqual(['conflict', 'no_base']);
  });
});

describe('storage that went back to before an upload', () => {
  const copyOf = (entries) => phone(cloud, { launch: wechat({ entries }) });

  async function afterCrash(playedBefore) {
    const [a] = await pair(cloud);
    a.save.data.gold += playedBefore;
    a.save.flush();
    const stored = a.launch.stored();
    await a.play({ gold: 250 });
    return { a, stored };
  }

  it.each([0, 10])(
    'with %i unsynced gold takes the upload, and adds only later play',
    async (playedBefore) => {
      const { a, stored } = await afterCrash(playedBefore);
      const crashed = copyOf(stored);
      crashed.save.data.gold += 3;
      expect([await crashed.play(), crashed.save.data.gold]).toEqual(['merged', 253]);
      // If it was a clone, the two now sync under different names.
      expect([await a.play({ gold: 251 }), a.save.data.gold]).toEqual(['merged', 254]);
    },
  );

  it('is asked about a copy that was taken of its play while it ran', async () => {
    const [a] = await pair(cloud);
    a.save.data.gold += 10;
    a.save.flush();
    await copyOf(a.launch.stored()).play();
    expect([await a.play(), causeOf(a), inCloud(cloud).gold]).toEqual(['conflict', 'cloned', 210]);
  });

  it('is asked when it was played in between, since nothing shows what the upload holds of that', async () => {
    const { stored } = await afterCrash(10);
    const offline = copyOf(stored);
    offline.save.data.gold += 3;
    offline.save.flush();
    const later = phone(cloud, offline.next());
    expect([await later.play(), causeOf(later)]).toEqual(['conflict', 'cloned']);
    await later.sync.choose('cloud');
    expect([await later.play({ gold: 251 }), inCloud(cloud).gold]).toEqual(['uploaded', 251]);
  });
});

describe('a restore point on a shared phone', () => {
  const as = (player, of) => ({
    account: 'wechat',
    backend: { ...of.connect(), player: async () => player },
  });

  it("is its owner's, also if it was taken before the back end named anyone", async () => {
    const alice = phone(cloud, as('alice', cloud));
    alice.save.data.gold = 900;
    alice.save.addon.keep('daily', alice.save.addon.snapshot());
    await alice.play();
    const bobs = memoryBackend();
    const bob = phone(bobs, alice.next(as('bob', bobs)));
    await bob.play();
    await bob.sync.choose('cloud');
    for (const { id } of bob.save
      .restorePoints()
      .filter((point) => previewPoint(bob.save, point.id).data.gold === 900)) {
      bob.save.restore(id);
      expect([await bob.play(), bobs.history()]).toEqual(['other_account', []]);
    }
    expect(bob.save.data.gold).toBe(900);
  });

  it.each([
    ['alice', 'uploaded'],
    ['bob', 'other_account'],
  ])('that outlived both heads and the ledger is, for %s, %s', async (player, outcome) => {
    const alice = phone(cloud, as('alice', cloud));
    await alice.play({ gold: 900 });
    alice.save.addon.keep('daily', alice.save.addon.snapshot());
    const { launch } = alice.next();
    cutKeys(launch, /:h\d$/);
    const failed = launch.tryOpen(island);
    failed.restore(failed.restorePoints()[0].id).save.close();
    const empty = memoryBackend();
    const again = phone(empty, { ...as(player, empty), launch: launch.relaunch() });
    expect(await again.play()).toBe(outcome);
    expect(await phone(empty, as(player, empty)).play()).toBe(
      player === 'alice' ? 'downloaded' : 'unchanged',
    );
  });

  it("is the new account's when it holds that account's replaced save", async () => {
    const [alice] = await pair(cloud);
    const bobs = memoryBackend();
    await phone(bobs, { account: 'bob' }).play({ gold: 900 });
    const bob = phone(bobs, alice.next({ account: 'bob' }));
    await bob.play();
    await bob.sync.choose('local');
    bob.save.restore(bob.save.restorePoints().find(({ cause }) => cause === 'conflict').id);
    expect([await bob.play(), inCloud(bobs).gold]).toEqual(['uploaded', 900]);
  });
});

it("writes a later download into the objects that a new install's first download made", async () => {
  const cloud = memoryBackend();
  const a = phone(cloud);
  await a.play({ farm: { plots: [{ water: 1 }], shed: {} } });
  const b = phone(cloud);
  await b.play();
  const { plots, shed } = b.save.data.farm;
  const [plot] = plots;
  await a.play({ farm: { plots: [{ water: 2 }, { water: 0 }], shed: { hoe: 1 } } });
  await b.play();
  expect([plots.length, plot, shed]).toEqual([2, { water: 2 }, { hoe: 1 }]);
});
