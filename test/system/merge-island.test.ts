import { memoryHost, openSave } from '@savekit/core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { serveWorkbench } from '../../examples/merge-island/scripts/workbench';
import islandSave from '../../examples/merge-island/src/save';
import { canvasPlayer, noteCanvasText } from './merge-island/canvas-player';
import { launchChromium } from './support/chromium';

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const SIDEWAYS = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

let browser: Browser;
let workbench: Awaited<ReturnType<typeof serveWorkbench>>;
let pageErrors: Error[];

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

// A server of its own gives each test an empty cloud.
beforeEach(async () => {
  pageErrors = [];
  workbench = await serveWorkbench(0);
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  await workbench.close();
  expect(pageErrors).toEqual([]);
});

/** A browser with empty storage. */
async function visit(path: string, options: BrowserContextOptions = DESKTOP) {
  const context = await browser.newContext({ locale: 'en', ...options });
  context.on('weberror', (error) => pageErrors.push(error.error()));
  await context.addInitScript(noteCanvasText);
  const page = await context.newPage();
  await page.goto(workbench.url + path);
  return { page, context, game: canvasPlayer(page, 'canvas') };
}

const harm = (page: Page, name: string) => page.getByRole('button', { name }).click();

describe('the game', () => {
  it('is played with a mouse, and is still there after a reload', async () => {
    const { page, game } = await visit('play/');
    await game.drag(11, 13);
    await game.drag(6, 13);
    await game.drag(13, 18);
    await game.tap('Deliver');
    await game.sees('LV 2 100/100 46 Saved');
    await page.reload();
    await game.sees('LV 2 100/100 46 Saved');
  });

  it('is played by touch in Chinese', async () => {
    const { page, game } = await visit('play/', { ...PHONE, locale: 'zh-CN' });
    await game.sees('新游戏');
    await game.swipe(11, 13);
    await page.reload();
    await game.sees('100/100 2 已保存');
  });

  it('moves to another browser in a code', async () => {
    const from = await visit('play/');
    await from.game.drag(11, 13);
    await from.game.tap('Save');
    await from.game.tap('Export a code');
    const code = await from.page.getByRole('textbox').inputValue();

    const { page, game } = await visit('play/');
    await game.tap('Save');
    await game.tap('Import a code');
    await page.getByRole('textbox').fill(`"${code}"\n`);
    await page.getByRole('button', { name: 'OK' }).click();
    await game.tap('Import');
    await game.sees('100/100 2 Saved');
  });

  it('follows the tab that is played, and plays on from there', async () => {
    const { context, page, game: first } = await visit('play/');
    await first.drag(11, 13);
    const tab = await context.newPage();
    await tab.goto(`${workbench.url}play/`);
    const second = canvasPlayer(tab, 'canvas');
    await second.drag(6, 13);
    await second.sees('100/100 6 Saved');

    await page.bringToFront();
    await first.sees('100/100 6 Saved');
    await first.drag(13, 18);
    await second.sees('100/100 14 Saved');
  });

  it('is played, and rescued, with the keyboard alone', async () => {
    const { page, game } = await visit('play/');
    const press = async (keys: string) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await game.sees('New game');
    await press('ArrowDown ArrowDown ArrowDown ArrowRight Enter ArrowRight ArrowRight Enter');
    await game.sees('100/100 2 Saved');
    await press('Tab Tab Enter');
    await game.sees('Your save');
    await press('Tab Tab Tab Tab Tab Tab Enter');
    await game.sees('Start a new island?');
    // No button has the focus, so a second Enter confirms nothing.
    await press('Enter Escape Escape');
    await game.sees(/100\/100 2 Saved(?!.*Your save)/);

    await page.addInitScript(() => {
      for (const key of Object.keys(localStorage)) if (/:h[01]$/.test(key)) localStorage[key] += '!';
    });
    await page.reload();
    await game.sees('Your island did not open');
    await press('Shift+Tab Enter');
    await game.sees('Start a new island?');
    await press('Tab Enter');
    await game.sees('100/100 0');
  });

  it('is readable and playable on a phone held sideways, and checks that phone', async () => {
    const { game } = await visit('play/', SIDEWAYS);
    await game.swipe(11, 13);
    await game.sees('100/100 2 Saved');
    await game.tap('Save');
    await game.tap('Device check');
    await game.sees(/ (\d+) of \1 checks passed/);
    expect(await game.smallestText()).toBeGreaterThanOrEqual(10);
  });
});

describe('the panel', () => {
  it.each(['localStorage', 'Mock wx', 'Mock tt'])(
    'does each harm on %s, and the island survives',
    async (host) => {
      const { page, game } = await visit('');
      await page.getByText(host, { exact: true }).last().click();
      // With no cloud to fall back on.
      await page.getByLabel('Offline').first().check();

      await harm(page, 'Load a v1 save');
      await game.sees('LV 18 100/100 8,600 Saved');
      await page.getByText(/^\d\d:\d\d:\d\d.*from version 1 to 3: Level 18 · 8600 gold/).waitFor();
      await page.getByRole('cell', { name: 'h0', exact: true }).waitFor();

      await harm(page, 'Drop writes');
      await game.drag(11, 13);
      await game.sees('8,604 Not saved');
      await harm(page, 'Drop writes');
      await game.sees('8,604 Saved');
      await page.getByText('Saving works again').waitFor();
      await harm(page, 'Kill and relaunch');
      await page.getByText(/Opened the save.* 8604 gold/).waitFor();

      // Damage to the newest copy may cost its one move, and no more.
      await game.tap('Plant');
      await harm(page, 'Damage a copy');
      await page.getByText(/Recovered the save.* 8604 gold/).waitFor();

      await harm(page, 'Damage every copy');
      await game.tap('Restore points');
      await game.tap('Daily copy');
      await game.tap('Restore');
      await game.sees('8,600 Saved');

      await harm(page, 'Fill the storage');
      await page.locator('#used', { hasText: / MB$/ }).waitFor();
      await harm(page, 'Kill and relaunch');
      await game.sees('8,600 Saved');
      await game.drag(11, 13);
      await harm(page, 'Fill the storage');
      await game.sees('8,604 Saved');
      await harm(page, 'Kill and relaunch');
      await game.sees('8,604 Saved');
    },
  );
});

describe('the page', () => {
  it('lets no harm lose the island while online', async () => {
    const { page, game } = await visit('');
    const second = canvasPlayer(page, '#second canvas');
    await game.drag(11, 13);
    await game.sees(' 2 Saved In sync');

    await harm(page, 'Drop writes');
    await game.drag(6, 13);
    await game.sees(/ 6 Not saved (?!In sync)/);
    await harm(page, 'Drop writes');
    await game.sees(' 6 Saved In sync');

    await harm(page, 'Fill the storage');
    await page.locator('#used', { hasText: / MB$/ }).waitFor();
    await harm(page, 'Kill and relaunch');
    await game.sees(' 6 Saved');
    await harm(page, 'Fill the storage');
    await game.drag(13, 18);
    await second.sees(' 14 已保存 已同步');
    await game.sees(' 14 Saved In sync');

    await harm(page, 'Damage a copy');
    await page.getByText('Recovered the save').waitFor();
    await game.sees(' 14 Saved In sync');

    await harm(page, 'Damage every copy');
    await game.sees("The cloud's island Level 2 · 14 gold");
    await expect
      .poll(() => page.locator('#keys .bad').allInnerTexts())
      .toEqual([expect.stringMatching(/^h0\ssave, damaged/), expect.stringMatching(/^h1\ssave, damaged/)]);
    for (const label of ["The cloud's island", 'Download']) await game.tap(label);
    await game.sees(' 14 Saved In sync');

    await harm(page, 'Load a v1 save');
    await game.sees(/This device Level 18 · 8600 gold.*The cloud Level 2 · 14 gold/);
  });

  it('harms the host that it shows after Back, and leaves the real save alone', async () => {
    const { page, game } = await visit('');
    await page.getByLabel('Offline').first().check();
    await game.drag(11, 13);
    await page.getByText('Mock wx', { exact: true }).click();
    await game.tap('Plant');
    await page.getByRole('link', { name: 'Game only' }).click();
    await game.sees('100/100 2 Saved');
    await page.goBack();
    await game.sees('Saved Offline');
    expect(await page.getByLabel('Mock wx').isChecked()).toBe(true);

    await harm(page, 'Damage every copy');
    await game.sees('Your island did not open');
    await page.getByRole('link', { name: 'Game only' }).click();
    await game.sees('100/100 2 Saved');
  });

  it('keeps what the mock phones saved offline through a reload', async () => {
    const { page, game } = await visit('');
    const second = canvasPlayer(page, '#second canvas');
    for (const offline of await page.getByLabel('Offline').all()) await offline.check();
    await page.getByText('Mock tt', { exact: true }).click();
    await game.drag(11, 13);
    await second.drag(11, 13);
    await second.drag(6, 13);
    await second.sees(' 6 已保存');
    await page.reload();
    await game.sees(' 2 Saved Offline');
    await second.sees(' 6 已保存 离线');
  });

  it('syncs again when the server is restarted under it', async () => {
    const { page, game } = await visit('');
    await game.drag(11, 13);
    await game.sees(' 2 Saved In sync');
    await workbench.close();
    await game.drag(6, 13);
    await game.sees(' 6 Saved Offline');
    workbench = await serveWorkbench(Number(new URL(workbench.url).port));
    await game.sees(' 6 Saved In sync');
    await canvasPlayer(page, '#second canvas').sees(' 6 已保存 已同步');
  });

  it('has a way to the panel, and whole key names, at 390 px', async () => {
    const { page, game } = await visit('', PHONE);
    await game.swipe(11, 13);
    await page.getByRole('link', { name: 'Harm panel' }).click();
    await page.getByRole('cell', { name: 'h0', exact: true }).waitFor();
    expect((await page.locator('#harms').boundingBox())?.y).toBeLessThan(PHONE.viewport.height / 2);
    const isCut = (elements: Element[]) => elements.some((each) => each.scrollWidth > each.clientWidth);
    expect(await page.locator('html, .scroll, td').evaluateAll(isCut)).toBe(false);
  });
});

describe('the cloud', () => {
  async function storedIsland(page: Page) {
    const host = memoryHost();
    const entries = await page.evaluate(() => Object.entries<string>(localStorage));
    for (const [key, value] of entries) host.kv.set(key, value);
    const opened = openSave(host, islandSave, { autosaveMs: 0 });
    if (!opened.ok) throw new Error(opened.message);
    return opened.save.data;
  }

  it('brings two browsers that played offline to the same island', async () => {
    const a = await visit('');
    await a.game.drag(11, 13);
    await a.game.sees('100/100 2 Saved In sync');
    const b = await visit('');
    await b.game.sees('100/100 2 Saved In sync');

    for (const { context } of [a, b]) await context.setOffline(true);
    await a.game.drag(6, 13);
    await a.game.sees(' 6 Saved Offline');
    await b.game.tap('Plant');
    await b.game.tap('Plant');
    await b.game.drag(12, 7);
    await b.game.sees(' 4 Saved Offline');
    for (const { context } of [a, b]) await context.setOffline(false);

    for (const { game } of [a, b]) await game.sees(' 8 Saved In sync');
    const [onA, onB] = [await storedIsland(a.page), await storedIsland(b.page)];
    expect(onA).toEqual(onB);
    expect(onA.board.filter(Boolean).sort()).toEqual([2, 3, 3]);
    await canvasPlayer(a.page, '#second canvas').sees(' 8 已保存 已同步');
  });

  it.each([
    { pick: 'This device', winner: 6, loser: 0 },
    { pick: 'The cloud', winner: 0, loser: 6 },
  ])('asks when one device started over while the other played: $pick', async ({ pick, winner, loser }) => {
    const { page, game } = await visit('');
    const second = canvasPlayer(page, '#second canvas');
    await game.drag(11, 13);
    await second.sees('100/100 2 已保存 已同步');

    await page.getByLabel('Offline').first().check();
    await game.drag(6, 13);
    for (const label of ['存档', '重新开始', '重新开始']) await second.tap(label);
    await second.sees('100/100 0 已保存 已同步');
    await page.getByLabel('Offline').first().uncheck();

    await game.sees(/Which island stays\?.*This device Level 1 · 6 gold.*The cloud Level 1 · 0 gold/);
    await game.tap(pick);
    await game.tap('Keep it');
    await game.sees(`100/100 ${winner} Saved In sync`);
    await second.sees(`100/100 ${winner} 已保存 已同步`);

    for (const label of ['Save', 'Restore points', 'The island not picked', 'Restore']) await game.tap(label);
    await game.sees(`100/100 ${loser} Saved`);
  });
});
