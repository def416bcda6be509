import { fileURLToPath } from 'node:url';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle } from './support/bundle';
import { launchChromium } from './support/chromium';
import { type Site, serve } from './support/serve';

// A global of the page, for the functions that run there.
declare const game: typeof import('./engines/racing-tab');

const RACES = 3;
const MOST_TRIES = 12;
const [FIRST_GOLD, SECOND_GOLD] = [100, 200];

let site: Site;
let browser: Browser;

beforeAll(async () => {
  const script = await bundle(fileURLToPath(new URL('./engines/racing-tab.ts', import.meta.url)), 'game');
  site = await serve({ '/': '<script src="/game.js"></script>', '/game.js': script });
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

async function openTab(device: BrowserContext): Promise<Page> {
  const tab = await device.newPage();
  await tab.goto(site.url);
  expect(await tab.evaluate(() => game.open())).toMatch(/new|loaded|recovered/);
  return tab;
}

const goldIn = (tab: Page): Promise<number> => tab.evaluate(() => game.save.data.gold);
const stateOf = (tab: Page): Promise<string> => tab.evaluate(() => game.save.status.state);

/** False if the tabs did not overlap, so that one saw the other's write in time. */
async function race(device: BrowserContext, move: keyof typeof game.moves): Promise<boolean> {
  const first = await openTab(device);
  // Twice, so that today's restore point does not hold the base that the tabs race over.
  await first.evaluate(() => [1, 2].map(game.moves['writes a new base']));
  const second = await openTab(device);
  await expect.poll(() => goldIn(second), { timeout: 30_000 }).toBe(2);

  const start = Date.now();
  const said = await Promise.all([
    second.evaluate(
      ({ start, move, gold }) => {
        game.busyUntil(start + 700);
        return game.moves[move](gold);
      },
      { start, move, gold: SECOND_GOLD },
    ),
    first.evaluate(
      ({ start, gold }) => {
        game.busyUntil(start + 350);
        return game.moves['writes a new base'](gold);
      },
      { start, gold: FIRST_GOLD },
    ),
  ]);
  if (said.includes(false)) return false;

  const third = await openTab(device);
  const states = async () => [await stateOf(first), await stateOf(second)].sort();
  await expect.poll(states, { timeout: 30_000 }).toEqual(['saved', 'stale']);
  const [winner, loser] = (await stateOf(first)) === 'saved' ? [first, second] : [second, first];
  const [won, lost] = [await goldIn(winner), await goldIn(loser)];
  expect([won, lost].sort()).toEqual([FIRST_GOLD, SECOND_GOLD]);
  await expect.poll(() => goldIn(third), { timeout: 30_000 }).toBe(won);
  await expect.poll(() => third.evaluate(() => game.goldInPoints()), { timeout: 30_000 }).toContain(lost);

  const resumed = await loser.evaluate(() => [
    game.save.reload().ok,
    game.save.data.gold,
    game.moves['flushes twice'](300),
  ]);
  expect(resumed).toEqual([true, won, true]);
  await expect.poll(() => goldIn(winner), { timeout: 30_000 }).toBe(300);
  return true;
}

test.each(['flushes twice', 'syncs', 'writes a new base'] as const)(
  'when a tab writes a new base while another, in a long task, %s, the save opens and the loser is told and kept',
  async (move) => {
    let races = 0;
    for (let tries = 0; tries < MOST_TRIES && races < RACES; tries++) {
      const device = await browser.newContext();
      try {
        if (await race(device, move)) races++;
      } finally {
        await device.close();
      }
    }
    expect(races).toBe(RACES);
  },
);
