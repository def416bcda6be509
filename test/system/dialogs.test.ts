import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { bundle } from './support/bundle';
import { launchChromium } from './support/chromium';
import { type Site, serve } from './support/serve';

// A game's page: it hides outlines, restyles buttons, takes every key and forbids inline styles.
const PAGE = `<!doctype html><html lang="en"><title>Game</title><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="/game.css"><button id="play">Play</button><script src="/game.js"></script>`;
const HOSTILE_CSS = '* { outline: none; user-select: none } button, p, h2 { color: #fff; font-size: 6px }';

let browser: Browser;
let site: Site;

beforeAll(async () => {
  browser = await launchChromium();
  const game = await bundle(fileURLToPath(new URL('../ui/page.ts', import.meta.url)), 'kit');
  const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
  site = await serve(
    { '/': PAGE, '/game.js': game, '/axe.js': axe },
    { 'content-security-policy': "style-src 'self'" },
  );
});

afterAll(() => Promise.all([browser?.close(), site?.close()]));

async function gamePage(options = {}) {
  const page = await (await browser.newContext({ locale: 'en', ...options })).newPage();
  await page.route('**/game.css', (route) => route.fulfill({ contentType: 'text/css', body: HOSTILE_CSS }));
  await page.goto(site.url);
  await page.addScriptTag({ url: '/axe.js' });
  await page.focus('#play');
  await page.evaluate(() => {
    window.keysSeen = [];
    addEventListener('keydown', (event) => [keysSeen.push(event.key), event.preventDefault()]);
  });
  return page;
}

async function rescuePage(options) {
  const page = await gamePage(options);
  await page.evaluate(() => {
    kit.playLevels(kit.browserHost(), [20, 30, 40]);
    for (const key of Object.keys(localStorage).filter(kit.isHead)) localStorage.setItem(key, 'damaged');
    const describe = ({ level }) => `<b>Level ${level}</b>`;
    window.opening = kit.openWithRescue(kit.browserHost(), kit.island, { describe });
  });
  return page;
}

const focused = (page) =>
  page.evaluate(() => document.activeElement.textContent || document.activeElement.tagName);
const levelOpened = (page) => page.evaluate(async () => (await opening).save.data.level);
const button = (page, name) => page.getByRole('button', { name });
const violations = (page) =>
  page.evaluate(async () => (await axe.run('dialog')).violations.map(({ id }) => id));

it('rescues a save by keyboard alone, keeps the keys from the game, and gives the focus back', async () => {
  const page = await rescuePage();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return focused(page);
  };
  expect(await page.getByRole('alertdialog', { name: 'Your save did not open' }).count()).toBe(1);
  expect(await violations(page)).toEqual([]);
  expect(await press('Escape')).toBe('Try again');
  expect(await press('Shift+Tab')).toBe('Start over');
  expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).not.toBe('none');
  expect(await press('Enter')).toBe('Back');
  expect(await press('Escape', 'Tab')).toBe('Go back to an earlier save');
  await press('Enter');
  await button(page, '<b>Level 20</b>').focus();
  expect(await press('Enter', 'ArrowUp')).toBe('Use this save');
  expect(await violations(page)).toEqual([]);
  expect([await press('Space'), await levelOpened(page)]).toEqual(['Play', 20]);
  expect(await page.evaluate(() => [keysSeen, document.querySelectorAll('dialog').length])).toEqual([[], 0]);
});

it('copies a support code and takes a pasted one, in Chinese on a phone held sideways', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await rescuePage({ locale: 'zh-CN', viewport: { width: 640, height: 300 }, permissions });
  await button(page, '获取客服码').click();
  await button(page, '复制').click();
  await page.getByRole('status').getByText('已复制').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^SAVEKIT/);
  expect(await violations(page)).toEqual([]);
  await button(page, '返回').click();

  await button(page, '输入存档码').click();
  await page.evaluate(() => {
    const { save } = kit.openSave(kit.memoryHost(), kit.island);
    save.data.level = 50;
    return navigator.clipboard.writeText(kit.exportCode(save));
  });
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('ControlOrMeta+V');
  await button(page, '下一步').click();
  await button(page, '使用').click();
  expect(await levelOpened(page)).toBe(50);
});

it('lets no tap that was meant for the game pick a save', async () => {
  const page = await gamePage({ viewport: { width: 320, height: 568 } });
  const isUnderFinger = await page.evaluate(async () => {
    const saves = { local: { level: 3 }, cloud: { level: 80 }, localSavedAt: 1e12, cloudSavedAt: 1.1e12 };
    window.answer = kit.askWhichSave()(saves);
    while (!document.querySelector('dialog')) await Promise.resolve();
    const first = document.querySelector('dialog button');
    const { x, y } = first.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20) === first;
  });
  expect([isUnderFinger, await violations(page)]).toEqual([false, []]);
  await button(page, 'Keep the cloud save').click();
  await page.getByText('It will take the place').waitFor();
  await button(page, 'Keep the cloud save').click();
  expect(await page.evaluate(() => answer)).toBe('cloud');
});
