import { browserHost } from '@savekit/browser';
import { memoryBackend, syncSave } from '@savekit/cloud';
import { mockWindow } from '@savekit/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { seeded } from '../bench/random';
import { inCloud, once, phone, slow } from '../cloud/devices';
import { failed, launchOf, play, succeeded, wechat } from '../players/launch';
import { game } from './cloud-game';

let cloud = memoryBackend();
beforeEach(() => {
  vi.useFakeTimers();
  cloud = memoryBackend();
});
afterEach(() => {
  vi.useRealTimers();
});

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const options = { definition: game({ gold: 0, map: [] }), merge: { gold: 'sum', map: 'either' } };

/** Rows of 100 letters that hardly compress. */
function noise(chars, seed) {
  const below = seeded(seed);
  const row = () => Array.from({ length: 100 }, () => String.fromCharCode(0x4e00 + below(2000))).join('');
  return Array.from({ length: chars / 100 }, row);
}

describe('tight storage', () => {
  it('goes on saving, and syncs again, after a failed upload of a save that takes 28% of it', async () => {
    const a = phone(cloud, { ...options, launch: wechat({ limits: { totalBytes: 200_000 } }) });
    expect(await a.play({ map: noise(28_000, 1) })).toBe('uploaded');
    a.network.failNext('push', 'lost_request');
    await a.play({ gold: 1, map: noise(28_000, 2) });
    for (let turn = 2; turn < 8; turn++) {
      Object.assign(a.save.data, { gold: turn, map: noise(28_000, turn + 1) });
      expect(a.save.flush().ok).toBe(true);
    }
    expect([await a.play(), inCloud(cloud).gold]).toEqual(['uploaded', 7]);
  });

  it('is sync’s trouble alone while every move is stored', async () => {
    const launch = wechat();
    const { save } = play(launch, options.definition);
    save.data.map = noise(20_000, 1);
    save.close();
    const a = phone(cloud, { ...options, launch: launch.relaunch() });
    a.launch.mock.failWrites({
      key: /:b\./,
      error: new Error('setStorageSync:fail exceed storage max size 10MB'),
    });
    for (const gold of [1, 2, 3]) {
      expect(await a.play({ gold })).toBe('full');
      expect([a.save.flush().ok, a.save.status.state, a.problems]).toEqual([true, 'saved', []]);
    }
  });
});

describe('the status', () => {
  it('is pending after a move during an upload', async () => {
    const backend = slow(cloud, (call) => call === 'push' && a.save.data.gold++ && a.save.flush());
    const a = phone(cloud, { ...options, backend });
    await a.play({ gold: 1 });
    expect(a.save.data.gold).toBeGreaterThan(inCloud(cloud).gold);
    expect(a.sync.status.pending).toBe(true);
  });

  it('is not pending once the cloud has everything', async () => {
    const a = phone(cloud, {
      ...options,
      backend: slow(
        cloud,
        once('push', () => a.save.data.gold++),
      ),
    });
    await a.play({ gold: 1 });
    await a.play();
    expect([inCloud(cloud).gold, a.sync.status]).toMatchObject([2, { state: 'synced', pending: false }]);
  });

  it('is not synced in a window whose play can no longer be saved', async () => {
    const window = mockWindow();
    const first = phone(cloud, { ...options, launch: launchOf(window, browserHost) });
    await first.play({ gold: 1 });
    const second = phone(cloud, { ...options, launch: launchOf(window.mock.openTab(), browserHost) });
    first.save.data.gold = 50;
    await second.play({ gold: 2 });
    expect(first.save.flush().ok).toBe(false);
    expect(first.sync.status.state).not.toBe('synced');
    expect(await first.play()).toBe('other_writer');
  });

  it.each([
    [new TypeError('db.colection is not a function'), 'db.colection'],
    [{ errMsg: 'request:fail url not in domain list' }, 'not in domain list'],
  ])('has the back end’s own words for %o, and does not call it offline', async (thrown, words) => {
    const fail = () => Promise.reject(thrown);
    const a = phone(cloud, { ...options, backend: { pull: fail, push: fail } });
    a.sync.on('status', () => {});
    await a.play({ gold: 1 });
    expect(a.sync.status).toMatchObject({ state: 'failed', message: expect.stringContaining(words) });
  });
});

describe('after the server was down', () => {
  it.each([100_000, 900_000])('for %i ms, a player who is playing is soon in step', async (downMs) => {
    const a = phone(cloud, { ...options, everyMs: undefined });
    await a.play({ gold: 1 });
    const playFor = async (ms) => {
      for (let played = 0; played < ms; played += 1000) {
        a.save.data.gold++;
        a.save.flush();
        await pass(1000);
      }
    };
    a.network.offline = true;
    await playFor(downMs);
    a.network.offline = false;
    await playFor(35_000);
    expect(inCloud(cloud).gold).toBeGreaterThan(downMs / 1000);
  });
});

describe('a trial build with a later version, on the release’s storage and account', () => {
  const trial = game({ gold: 0, map: [] }, { version: 2, migrations: { 2: (old) => old } });

  it('stays apart in a slot of its own', async () => {
    const clouds = { default: cloud, trial: memoryBackend() };
    const backend = {
      pull: ({ slot }) => clouds[slot].pull(),
      push: (copy, expectedTag, { slot }) => clouds[slot].push(copy, expectedTag),
    };
    const release = phone(cloud, { ...options, backend });
    await release.play({ gold: 1 });
    const launch = release.launch.relaunch();
    const { save } = play(launch, trial, { slot: 'trial' });
    save.data.gold = 999;
    expect((await syncSave(save, { backend, account: 'ann', everyMs: 0 }).now()).outcome).toBe('uploaded');
    const again = phone(cloud, { ...options, backend, launch: launch.relaunch() });
    expect([again.save.data.gold, await again.play({ gold: 2 })]).toEqual([1, 'uploaded']);
  });

  it.each([
    ['rolls the player back', () => cloud.restore(0)],
    ['deletes the cloud’s copy', () => cloud.rollBack(99)],
  ])('can be taken back after it uploaded, if the operator %s', async (_, takeBack) => {
    const release = phone(cloud, options);
    await release.play({ gold: 1 });
    const other = phone(cloud, options);
    await other.play();
    const tester = phone(cloud, release.next({ definition: trial }));
    await tester.play({ gold: 999 });
    expect(await other.play()).toBe('future_version');

    takeBack();
    await other.play();
    const launch = tester.launch.relaunch();
    const rescue = failed(launch.tryOpen(options.definition));
    succeeded(
      rescue.restore(rescue.restorePoints().find(({ cause }) => cause === 'migration').id),
    ).save.close();
    const back = phone(cloud, { ...options, launch: launch.relaunch() });
    await back.play();
    expect([back.save.data.gold, await back.play({ gold: 2 })]).toEqual([1, 'uploaded']);
    expect([await other.play(), other.save.data.gold]).toEqual(['downloaded', 2]);
  });
});
