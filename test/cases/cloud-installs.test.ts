import { memoryBackend } from '@savekit/cloud';
import { deleteSlot } from '@savekit/core';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { inCloud, phone } from '../cloud/devices';
import { cutKeys, failed, play, succeeded, wechat } from '../players/launch';
import { game, inStep } from './cloud-game';

let cloud = memoryBackend();
beforeEach(() => {
  vi.useFakeTimers();
  cloud = memoryBackend();
});
afterEach(() => {
  vi.useRealTimers();
});

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const definition = game({ gold: 0, level: 1, launches: 0 });
const merge = { gold: 'sum', level: 'max' };
const options = { definition, merge };
const withTimer = { ...options, everyMs: undefined };

describe('a reinstall', () => {
  it.each([
    ['a flag', ({ data }) => (data.gold += data.launches++ === 0 ? 100 : 0)],
    ['once', (save) => save.once('welcome', (data) => (data.gold += 100))],
  ])('does not pay a first-frame gift again, which is guarded by %s', async (_, firstFrame) => {
    for (let install = 0; install < 4; install++) {
      const { save, sync } = phone(cloud, withTimer);
      firstFrame(save);
      await pass(60_000);
      expect([save.data.gold, inCloud(cloud).gold]).toEqual([100, 100]);
      sync.close();
    }
  });

  it.each([0, 600_000])(
    'gets its level back after counting the launch, with no rules and %i ms offline',
    async (offlineMs) => {
      await phone(cloud, options).play({ level: 80, launches: 9 });
      const again = phone(cloud, { ...withTimer, merge: undefined });
      again.network.offline = offlineMs > 0;
      again.save.data.launches++;
      await pass(offlineMs);
      again.network.offline = false;
      await pass(400_000);
      expect([again.save.data.level, again.sync.status.state]).toEqual([80, 'synced']);
    },
  );

  it('keeps what was played after the start-up, and an order that was delivered during it', async () => {
    await phone(cloud, options).play({ gold: 1000 });
    const played = phone(cloud, withTimer);
    played.network.offline = true;
    await pass(20_000);
    played.save.data.gold += 5;
    played.network.offline = false;
    await played.play();
    expect(inCloud(cloud).gold).toBe(1005);

    const paid = phone(cloud, withTimer);
    paid.save.once('order:1', (data) => (data.gold += 600));
    await pass(1000);
    expect([paid.save.data.gold, inCloud(cloud).gold]).toEqual([1605, 1605]);
  });

  it('is counted once among 300 others, whose receipts do not pile up', async () => {
    const early = phone(cloud, options);
    await early.play({ gold: 1 });
    const inDoubt = phone(cloud, options);
    await inDoubt.play();
    inDoubt.network.failNext('push', 'lost_reply');
    expect(await inDoubt.play({ gold: 2 })).toBe('offline');

    const sizes = [];
    for (let install = 0; install < 300; install++) {
      const { launch, sync, play } = phone(cloud, options);
      await play({ gold: 1 });
      sizes.push(launch.mock.used());
      sync.close();
    }
    expect(sizes[299]).toBeLessThan(Math.min(1.1 * sizes[149], 30_000));
    expect(await early.play({ gold: 11 })).toBe('merged');
    expect(await inDoubt.play()).toBe('conflict');
    expect(inCloud(cloud).gold).toBe(312);
  });
});

describe('a save that has never synced', () => {
  it('adds only what the guest earned, though a later build starts with more gold', async () => {
    const launch = wechat();
    const guest = play(launch, game({ gold: 100 })).save;
    guest.data.gold = 150;
    guest.close();
    const richer = { definition: game({ gold: 500 }), merge: { gold: 'sum' } };
    await phone(cloud, richer).play({ gold: 1000 });
    const signedIn = phone(cloud, { ...richer, launch: launch.relaunch() });
    expect([await signedIn.play(), signedIn.save.data.gold]).toEqual(['merged', 1050]);
  });

  it('is not merged with the game that was deleted from its slot', async () => {
    const old = phone(cloud, options);
    await old.play({ gold: 9000, level: 40 });
    old.sync.close();
    old.save.close();
    succeeded(deleteSlot(old.launch.host, definition, 'default'));
    const fresh = phone(cloud, old.next());
    expect(await fresh.play({ gold: 5 })).toBe('conflict');
    await fresh.sync.choose('local');
    expect([fresh.save.data, inCloud(cloud)]).toMatchObject([
      { gold: 5, level: 1 },
      { gold: 5, level: 1 },
    ]);
  });

  it('is not doubled because it was adopted and once left a field out', async () => {
    const adopt = () => ({ version: 1, data: { gold: 1000, replays: [] } });
    const adopting = {
      definition: game({ gold: 0, replays: [] }, { adopt, expendable: ['replays'] }),
      merge: { gold: 'sum', replays: 'union' },
    };
    await phone(cloud, adopting).play();
    const launch = wechat();
    const { save } = play(launch, adopting.definition);
    succeeded(save.flush());
    launch.mock.fill({ leave: 2000 });
    save.data.replays.push('x'.repeat(50_000));
    expect(save.flush()).toMatchObject({ ok: true, leftOut: ['replays'] });
    launch.mock.heal();
    const second = phone(cloud, { ...adopting, launch: launch.relaunch() });
    await second.play();
    expect([second.save.data.gold, inCloud(cloud).gold, second.sync.status.state]).toEqual([
      1000,
      1000,
      'synced',
    ]);
  });
});

describe('on a shared phone, Alice’s save stays out of Bob’s cloud', () => {
  async function alicePlays() {
    const alice = phone(memoryBackend(), { ...options, account: 'alice' });
    await alice.play({ level: 70 });
    return alice;
  }

  it('when Bob declines it and later restores the latest point', async () => {
    const bob = phone(cloud, (await alicePlays()).next({ account: 'bob' }));
    expect(await bob.play()).toBe('other_account');
    await bob.sync.choose('cloud');
    await bob.play({ level: 2 });
    succeeded(bob.save.restore(bob.save.restorePoints().find(({ cause }) => cause === 'conflict').id));
    expect([bob.save.data.level, await bob.play(), inCloud(cloud).level]).toEqual([70, 'other_account', 2]);
  });

  it('when both heads were damaged and a point is opened', async () => {
    const alice = await alicePlays();
    succeeded(alice.save.reset());
    const launch = alice.launch.relaunch();
    cutKeys(launch, /:h\d$/);
    const rescue = failed(launch.tryOpen(definition));
    succeeded(rescue.restore(rescue.restorePoints()[0].id)).save.close();
    const bob = phone(cloud, { ...options, account: 'bob', launch: launch.relaunch() });
    expect([bob.save.data.level, await bob.play(), cloud.history()]).toEqual([70, 'other_account', []]);
  });
});

it('a point that is opened after both heads were damaged syncs as its own player’s', async () => {
  const a = phone(cloud, options);
  await a.play({ level: 70 });
  succeeded(a.save.reset());
  const launch = a.launch.relaunch();
  cutKeys(launch, /:h\d$/);
  const rescue = failed(launch.tryOpen(definition));
  succeeded(rescue.restore(rescue.restorePoints()[0].id)).save.close();
  const rescued = phone(cloud, { ...options, launch: launch.relaunch() });
  await rescued.play();
  await rescued.play({ level: 71 });
  const other = phone(cloud, options);
  expect([await other.play(), other.save.data.level]).toEqual(['downloaded', 71]);
});

describe('storage or a cloud that went back', () => {
  it('is in step with no question after a crash lost the writes around an upload', async () => {
    const a = phone(cloud, options);
    await a.play({ gold: 10 });
    const onDisk = a.launch.stored();
    await a.play({ gold: 20 });
    let again = phone(cloud, { ...options, launch: wechat({ entries: onDisk }) });
    for (const gold of [20, 21, 22]) {
      await again.play();
      expect([again.save.data.gold, again.sync.status.state]).toEqual([gold, 'synced']);
      await again.play({ gold: gold + 1 });
      again = phone(cloud, again.next());
    }
  });

  it('does not count unsynced play twice when the storage is copied while the game runs', async () => {
    const a = phone(cloud, options);
    await a.play({ gold: 100 });
    a.save.data.gold = 110;
    a.save.flush();
    await phone(cloud, { ...options, launch: wechat({ entries: a.launch.stored() }) }).play();
    await a.play();
    expect([a.save.data.gold, inCloud(cloud).gold]).toEqual([110, 110]);
  });

  it('asks nobody when the server comes back empty and the phone that is behind connects first', async () => {
    const { a, b, cloud } = await inStep(options, { gold: 10 });
    await a.play({ gold: 20 });
    cloud.rollBack(99);
    for (const each of [b, a, b]) expect(await each.play()).not.toBe('conflict');
    expect([a.save.data.gold, b.save.data.gold, inCloud(cloud).gold]).toEqual([20, 20, 20]);
  });
});
