import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebStorage } from '@savekit/core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bundleOverBuilt } from './engines/built';
import { launchChromiumWithWindow, launchFirefox, type RunningBrowser, type Tab } from './support/browsers';
import { type Site, serve } from './support/serve';
import { launchWebKit, showInWebKit } from './support/webkit';

// Globals of the page, for the functions that run there.
declare const game: typeof import('./engines/page');
declare const localStorage: WebStorage;
declare const document: { visibilityState: string };

const SOON = { timeout: 30_000 };
/** A browser writes `localStorage` to disk some time after the call, and tells nobody when. */
const DISK_WRITE_MS = 6000;

let script: string;

beforeAll(async () => {
  script = await bundleOverBuilt('./page.ts');
});

/** Each site has a port of its own, and so starts with empty storage. */
async function newSite(): Promise<Site> {
  const site = await serve({
    '/': '<script src="/game.js"></script>',
    '/visit': '<script src="/game.js"></script><script>fetch("/report?" + game.visit())</script>',
    '/game.js': script,
  });
  onTestFinished(site.close);
  return site;
}

function useBrowser(launch: () => Promise<RunningBrowser>): (site: Site) => Promise<Tab> {
  let browser: RunningBrowser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());
  return async (site) => {
    const tab = await browser.openTab(site.url);
    onTestFinished(tab.close);
    return tab;
  };
}

const goldIn = (tab: Tab) => () => tab.evaluate(() => game.save.data.gold);

describe.each([
  ['Firefox', () => launchFirefox(), 1],
  ['WebKitGTK', launchWebKit, 2],
])('in %s', (_, launch, unitsPerChineseChar) => {
  const openTab = useBrowser(launch);

  test('the device check passes, finds the quota and leaves nothing behind', async () => {
    const tab = await openTab(await newSite());
    const { host, results, limits } = await tab.evaluate(() => game.checkDevice());
    expect([host, results.map((result) => result.message ?? result.ok)]).toEqual([
      'browser',
      Array(14).fill(true),
    ]);
    expect((limits?.longestAscii ?? 0) / 5_242_880).toBeCloseTo(1, 1);
    expect((limits?.longestAscii ?? 0) / (limits?.longestChinese ?? 0)).toBeCloseTo(unitsPerChineseChar, 1);
    expect(limits?.refusals.full).toMatch(/^full/);
    expect(await tab.evaluate(() => localStorage.length)).toBe(0);
  });

  test('a save that grows in Chinese text fails as full, keeps what was confirmed, and saves again once smaller', async () => {
    const tab = await openTab(await newSite());
    const { confirmedChars, reason } = await tab.evaluate(() => {
      game.open();
      for (let confirmedChars = 0; ; confirmedChars += 300_000) {
        game.save.data.diary = String.fromCharCode(0x4e00 + confirmedChars / 1000).repeat(
          confirmedChars + 300_000,
        );
        const flushed = game.save.flush();
        if (!flushed.ok) return { confirmedChars, reason: flushed.reason };
      }
    });
    expect(reason).toBe('full');
    // The old text and the new are both in storage for a moment.
    expect(confirmedChars * unitsPerChineseChar).toBeGreaterThan(2_000_000);
    await tab.reload();
    expect(await tab.evaluate(() => [game.open(), game.save.data.diary.length])).toEqual([
      'loaded',
      confirmedChars,
    ]);
    expect(
      await tab.evaluate(() => Object.assign(game.save.data, { diary: '岛' }) && game.save.flush().ok),
    ).toBe(true);
  });

  test('leaving the page saves, with no timer and no flush', async () => {
    const tab = await openTab(await newSite());
    await tab.evaluate(() => game.open() && Object.assign(game.save.data, { gold: 42 }));
    await tab.reload();
    expect(await tab.evaluate(() => [game.open(), game.save.data.gold])).toEqual(['loaded', 42]);
  });

  test('two tabs follow each other, and both can save', async () => {
    const site = await newSite();
    const first = await openTab(site);
    expect(await first.evaluate(() => game.open(100) && game.earn(10))).toBe(true);
    const second = await openTab(site);
    await second.evaluate(() => game.open(100));
    await expect.poll(goldIn(second), SOON).toBe(10);
    expect(await second.evaluate(() => game.earn(5))).toBe(true);
    await first.bringToFront();
    await expect.poll(goldIn(first), SOON).toBe(15);
    expect(await first.evaluate(() => game.earn(1))).toBe(true);
    await second.bringToFront();
    await expect.poll(goldIn(second), SOON).toBe(16);
  });
});

async function showInFirefox(profile: string, url: string): Promise<() => Promise<void>> {
  const browser = await launchFirefox(profile);
  await browser.openTab(url);
  return browser.close;
}

test.each([
  ['Firefox', showInFirefox],
  ['WebKitGTK', showInWebKit],
])('a save in Chinese is there after %s restarts', async (_, show) => {
  const site = await newSite();
  const profile = await mkdtemp(join(tmpdir(), 'savekit-profile-'));
  onTestFinished(() => rm(profile, { recursive: true, maxRetries: 5 }));
  for (const expected of ['new,0,true', 'loaded,250000,true']) {
    const close = await show(profile, `${site.url}/visit`);
    try {
      await expect.poll(() => site.requests, { timeout: 90_000 }).toContain(`/report?${expected}`);
      await sleep(DISK_WRITE_MS);
    } finally {
      await close();
    }
  }
});

describe('in Chromium with a window', () => {
  const openTab = useBrowser(launchChromiumWithWindow);
  const visibilityOf = (tab: Tab) => () => tab.evaluate(() => document.visibilityState);

  test("switching tabs saves what the game's own handler wrote, and the tab in front carries on from it", async () => {
    const site = await newSite();
    const second = await openTab(site);
    const first = await openTab(site);
    await expect.poll(visibilityOf(second), SOON).toBe('hidden');
    await second.evaluate(() => game.open());
    await first.evaluate(() => {
      game.open();
      game.earnOnHide(900);
      game.save.data.gold = 10;
    });

    await second.bringToFront();
    await expect.poll(visibilityOf(first), SOON).toBe('hidden');
    await expect.poll(goldIn(second), SOON).toBe(910);
    await second.evaluate(() => game.save.data.gold++);

    await first.bringToFront();
    await expect.poll(goldIn(first), SOON).toBe(911);
    expect(await first.evaluate(() => game.earn(1))).toBe(true);
  });

  test('autoHost() is not fooled by the wx of a page inside WeChat, nor by a working stand-in', async () => {
    const tab = await openTab(await newSite());
    const names = await tab.evaluate(() =>
      [{ config() {} }, game.mockWx()].map((wx) => Object.assign(globalThis, { wx }) && game.autoHost().name),
    );
    expect(names).toEqual(['browser', 'browser']);
  });
});
