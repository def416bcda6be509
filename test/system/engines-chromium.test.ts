import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { WebStorage } from '@savekit/core';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { bundleOverBuilt } from './engines/built';
import { launchChromium, launchChromiumProfile } from './support/chromium';
import { type Site, serve } from './support/serve';

// Globals of the page, for the functions that run there.
declare const game: typeof import('./engines/page');
declare const localStorage: WebStorage;

let site: Site;
let browser: Browser;
let device: BrowserContext;

beforeAll(async () => {
  site = await serve({
    '/': '<script src="/game.js"></script>',
    '/game.js': await bundleOverBuilt('./page.ts'),
    '/sandboxed': '<iframe name="game" sandbox="allow-scripts" src="/"></iframe>',
  });
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

beforeEach(async () => {
  device = await browser.newContext();
});

afterEach(() => device.close());

async function openTab(context = device, path = '/'): Promise<Page> {
  const tab = await context.newPage();
  await tab.goto(site.url + path);
  return tab;
}

const storedIn = (tab: Page): Promise<string> =>
  tab.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

/** A write reaches other tabs a moment later. */
async function untilInStep(writer: Page, reader: Page): Promise<void> {
  await expect.poll(() => storedIn(reader), { timeout: 30_000 }).toBe(await storedIn(writer));
}

test('real localStorage passes the contract, which leaves nothing behind', async () => {
  const tab = await openTab();
  const { results } = await tab.evaluate(() => game.runHostContract(game.browserHost()));
  expect(results.map((result) => result.message ?? result.ok)).toEqual(Array(13).fill(true));
  expect(await storedIn(tab)).toBe('[]');
});

test("the mock runs in a browser, and has the real storage's quota and error", async () => {
  const tab = await openTab();
  const [real, mock] = await tab.evaluate(() =>
    [localStorage, game.mockWindow().localStorage].map((storage) => {
      const length = game.fill(storage, 'a');
      try {
        return storage.setItem('b', '');
      } catch (error) {
        const { name, code, message } = error as Error & { code: number };
        return { length, name, code, message };
      }
    }),
  );
  expect(real).toMatchObject({ length: 5_242_879, name: 'QuotaExceededError' });
  expect(mock).toEqual(real);
});

test('on a quota that another program has filled, the game opens and saves again once there is room', async () => {
  const tab = await openTab();
  const filler = await tab.evaluate(() => {
    game.open();
    game.save.data.gold = 500;
    game.save.close();
    return game.fill(localStorage, 'other');
  });
  await tab.reload();
  const whileFull = await tab.evaluate(() => {
    const origin = game.open();
    game.save.data.diary = '岛'.repeat(50_000);
    const flushed = game.save.flush();
    return [
      origin,
      game.save.data.gold,
      flushed,
      game.exportCode(game.save).length > 0,
      localStorage.getItem('other')?.length,
    ];
  });
  expect(whileFull).toMatchObject(['loaded', 500, { ok: false, reason: 'full' }, true, filler]);
  await tab.evaluate(() => localStorage.removeItem('other'));
  expect(await tab.evaluate(() => game.save.flush().ok)).toBe(true);
  await tab.reload();
  expect(await tab.evaluate(() => [game.open(), game.save.data.diary.length])).toEqual(['loaded', 50_000]);
});

test('on a full quota a cache gives way to the save', async () => {
  const tab = await openTab();
  const outcome = await tab.evaluate(() => {
    localStorage.setItem('cache', 'x'.repeat(100_000));
    game.fill(localStorage, 'other');
    const host = game.withQuota(game.browserHost(), {
      priorityOf: (key) => (key === 'cache' ? 1 : undefined),
    });
    game.open(0, host);
    game.save.data.gold = 7;
    return [game.save.flush().ok, host.kv.evicted()];
  });
  expect(outcome).toEqual([true, ['cache']]);
});

test('a tab with unsaved play does not overwrite a newer one, keeps its play, and can reload', async () => {
  const first = await openTab();
  const second = await openTab();
  await first.evaluate(() => game.open() && game.earn(10));
  await untilInStep(first, second);
  expect(await second.evaluate(() => [game.open(), game.save.data.gold++])).toEqual(['loaded', 10]);
  await untilInStep(second, first);
  expect(await first.evaluate(() => game.earn(89))).toBe(true);

  await expect.poll(() => second.evaluate(() => game.save.status.state), { timeout: 30_000 }).toBe('stale');
  expect(await second.evaluate(() => game.save.flush())).toMatchObject({ ok: false, reason: 'other_writer' });
  expect(await second.evaluate(() => game.save.restorePoints().map(({ cause }) => cause))).toContain('tab');
  expect(await second.evaluate(() => [game.save.reload().ok, game.save.data.gold])).toEqual([true, 99]);
  expect(await second.evaluate(() => game.earn(1))).toBe(true);
  const third = await openTab();
  await untilInStep(second, third);
  expect(await third.evaluate(() => [game.open(), game.save.data.gold])).toEqual(['loaded', 100]);
});

test('a tab that flushes twice in a long task, while another writes a new base, leaves a save that opens', async () => {
  const writer = await openTab();
  const busy = await openTab();
  await writer.evaluate(
    () => game.open() && Object.assign(game.save.data, { diary: '珊'.repeat(20_000) }) && game.earn(1),
  );
  await untilInStep(writer, busy);
  await busy.evaluate(() => game.open());
  await untilInStep(busy, writer);

  // A tab sees no other tab's writes until its task ends. Both tasks wait for one moment, so that they overlap.
  const startAt = Date.now() + 2000;
  const flushes = await Promise.all([
    writer.evaluate((at) => {
      while (Date.now() < at);
      game.save.data.diary = '礁'.repeat(20_000);
      return game.earn(100);
    }, startAt),
    busy.evaluate((at) => {
      while (Date.now() < at + 500);
      return game.earn(10) && game.earn(10);
    }, startAt),
  ]);
  expect(flushes).toEqual([true, true]);

  const states = () => Promise.all([writer, busy].map((tab) => tab.evaluate(() => game.save.status.state)));
  await expect.poll(states, { timeout: 30_000 }).toContain('stale');
  const third = await openTab();
  await untilInStep(busy, third);
  await untilInStep(writer, third);
  const opened = await third.evaluate(() => [game.open(), game.save?.data.gold, game.save?.data.diary[0]]);
  expect([
    ['loaded', 101, '礁'],
    ['loaded', 21, '珊'],
  ]).toContainEqual(opened);
  expect(await third.evaluate(() => game.save.restorePoints().map(({ cause }) => cause))).toContain('tab');
});

test('leaving the page saves, with no timer and no flush', async () => {
  const tab = await openTab();
  await tab.evaluate(() => game.open() && Object.assign(game.save.data, { gold: 42 }));
  await tab.reload();
  expect(await tab.evaluate(() => [game.open(), game.save.data.gold])).toEqual(['loaded', 42]);
});

test('in a sandboxed frame storage is unavailable, which is not a new player', async () => {
  const tab = await openTab(device, '/sandboxed');
  const outcome = await tab.frame('game')?.evaluate(() => {
    const { kv } = game.browserHost();
    return [game.open(), kv.set('a', '1'), kv.lastFailure?.(), kv.remove('a')];
  });
  expect(outcome).toEqual(['unavailable', false, 'unavailable', false]);
});

test('a save of a million Chinese characters is there after the browser restarts', async () => {
  const profile = await mkdtemp(join(tmpdir(), 'savekit-profile-'));
  onTestFinished(() => rm(profile, { recursive: true, maxRetries: 5 }));
  let bytesBefore = 0;
  async function isOnDisk() {
    const folder = join(profile, 'Default', 'Local Storage', 'leveldb');
    const sizes = await Promise.all((await readdir(folder)).map((file) => stat(join(folder, file))));
    const bytes = sizes.reduce((sum, { size }) => sum + size, 0);
    const hasSettled = bytes > 100_000 && bytes === bytesBefore;
    bytesBefore = bytes;
    return hasSettled;
  }
  async function inOneRun<Result>(play: () => Result): Promise<Result> {
    const context = await launchChromiumProfile(profile);
    try {
      const tab = await openTab(context);
      const result = await tab.evaluate(play);
      // Chromium writes to disk some seconds later, and can lose a large write if it is closed before then.
      await expect.poll(isOnDisk, { interval: 500, timeout: 60_000 }).toBe(true);
      return result;
    } finally {
      await context.close();
    }
  }
  const first = await inOneRun(() => {
    const origin = game.open();
    game.save.data = { gold: 8600, diary: '珊瑚礁🏠'.repeat(200_000) };
    return [origin, game.save.flush().ok];
  });
  expect(first).toEqual(['new', true]);
  const second = await inOneRun(() => [
    game.open(),
    game.save.data.gold,
    game.save.data.diary === '珊瑚礁🏠'.repeat(200_000),
  ]);
  expect(second).toEqual(['loaded', 8600, true]);
});
